// A view's background work. Tasks run in turn, and one ends another only by taking its slot.
import { JobRunner } from './job-runner';
import type { JobProgress } from './progress';
import type { JobGroups } from './worker';

/** A replaced job gets this long to finish, since a warm worker is quicker than a new one. */
const GRACE_MS = 400;

export interface Task<Jobs = never> {
  label: string;
  /** A later task of the same slot replaces this one. One with no slot, such as a download, is never replaced. */
  slot?: string;
  /** Whether it needs a worker that has loaded and run nothing. */
  fresh?: boolean;
  /** A call to `jobs` rejects once the task is cancelled or replaced, so a stale result is never used. */
  work(jobs: Jobs): Promise<void>;
}

export type TaskState =
  | { status: 'pending'; progress?: JobProgress }
  | { status: 'cancelled' }
  | { status: 'failed'; error: Error };

export class TaskQueue<Jobs = never> {
  /** In the order of their turns. A task that has finished well is gone. */
  readonly states = new Map<Task<Jobs>, TaskState>();
  readonly #runner: JobRunner;
  #running?: Task<Jobs>;
  #grace?: ReturnType<typeof setTimeout>;

  constructor(
    group: keyof JobGroups,
    private readonly onChange: () => void,
  ) {
    this.#runner = new JobRunner(group, (progress) =>
      this.#update(this.#running, { status: 'pending', progress }),
    );
  }

  add(task: Task<Jobs>): void {
    // An interrupted download is on offer until it is asked for again, or until the settings move on.
    const isOutdated = (other: Task<Jobs>): boolean => !!task.slot || other.label === task.label;
    this.drop((other, { status }) =>
      other.slot ? other.slot === task.slot : status !== 'pending' && isOutdated(other),
    );
    // A copy, so that a task that is run again is not mistaken for its cancelled self.
    this.states.set({ ...task }, { status: 'pending' });
    void this.#runNext();
  }

  /** Forgets tasks, with their messages, for when their input has changed. */
  drop(matches: (task: Task<Jobs>, state: TaskState) => boolean = () => true): void {
    for (const [task, state] of this.states) {
      if (!matches(task, state)) continue;
      this.states.delete(task);
      if (task === this.#running) this.#grace = setTimeout(() => this.#runner.stop(), GRACE_MS);
    }
    this.onChange();
  }

  /** Stops all that is running or waiting. Each can then be run again. */
  cancel(): void {
    for (const task of this.states.keys()) this.#update(task, { status: 'cancelled' });
    this.#runner.stop();
  }

  /** Whether a task was cancelled or has failed: in `slot`, or else in any. */
  isInterrupted(slot?: string): boolean {
    return [...this.states].some(
      ([task, { status }]) => status !== 'pending' && (!slot || task.slot === slot),
    );
  }

  #isPending(task: Task<Jobs>): boolean {
    return this.states.get(task)?.status === 'pending';
  }

  #update(task: Task<Jobs> | undefined, state: TaskState): void {
    if (!task || !this.#isPending(task)) return;
    this.states.set(task, state);
    this.onChange();
  }

  async #runNext(): Promise<void> {
    const task = [...this.states.keys()].find((candidate) => this.#isPending(candidate));
    if (!task || this.#running) return;
    this.#running = task;
    if (task.fresh) this.#runner.stop();
    const call = (job: string) => async (input: unknown) => {
      const result = await this.#runner.run(job, input);
      if (!this.#isPending(task)) throw new Error('The task was replaced.');
      return result;
    };
    try {
      await task.work(new Proxy({}, { get: (_, job: string) => call(job) }) as Jobs);
      this.states.delete(task);
    } catch (error) {
      this.#update(task, { status: 'failed', error: error as Error });
    }
    clearTimeout(this.#grace);
    this.#running = undefined;
    this.onChange();
    return this.#runNext();
  }
}
