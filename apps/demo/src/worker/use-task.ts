// A view's background work, as state: the newest task wins, and any can be cancelled.
import { useMemo, useState } from 'preact/hooks';
import { JobRunner } from './job-runner';
import type { JobProgress } from './progress';
import type { JobGroups } from './worker';

/** A replaced job gets this long to finish, since a warm worker is quicker than a new one. */
const GRACE_MS = 400;

export type TaskState =
  | { status: 'idle' }
  | { status: 'running'; label: string; progress?: JobProgress }
  | { status: 'cancelled'; retry: () => void }
  | { status: 'failed'; message: string };

/** Calls the worker's jobs. It rejects once its task is cancelled or replaced, so a stale result is never used. */
export type Work<Jobs> = (jobs: Jobs) => Promise<void>;

export interface Task<Jobs = never> {
  state: TaskState;
  /** Replaces the running task, if there is one. */
  start(label: string, work: Work<Jobs>): void;
  /** Stops at once, and offers to run again. */
  cancel(): void;
  /** Drops the running task or the last one's message, for when the input has changed. */
  clear(): void;
}

function createTask<Jobs>(
  group: keyof JobGroups,
  setState: (update: TaskState | ((state: TaskState) => TaskState)) => void,
): Omit<Task<Jobs>, 'state'> {
  const runner = new JobRunner(group, (progress) =>
    setState((state) => (state.status === 'running' ? { ...state, progress } : state)),
  );
  let newest: { label: string; work: Work<Jobs> } | undefined;
  let queue = Promise.resolve();

  function clear(): void {
    newest = undefined;
    setState({ status: 'idle' });
    const timer = setTimeout(() => runner.stop(), GRACE_MS);
    queue = queue.then(() => clearTimeout(timer));
  }

  function start(label: string, work: Work<Jobs>): void {
    clear();
    const task = (newest = { label, work });
    const call = (job: string) => async (input: unknown) => {
      const result = await runner.run(job, input);
      if (newest !== task) throw new Error('The task was replaced.');
      return result;
    };
    setState({ status: 'running', label });
    queue = queue.then(async () => {
      if (newest !== task) return;
      const outcome = await work(new Proxy({}, { get: (_, job: string) => call(job) }) as Jobs).then(
        (): TaskState => ({ status: 'idle' }),
        (error: Error): TaskState => ({ status: 'failed', message: error.message }),
      );
      if (newest === task) setState(outcome);
    });
  }

  function cancel(): void {
    if (!newest) return;
    const { label, work } = newest;
    newest = undefined;
    runner.stop();
    setState({ status: 'cancelled', retry: () => start(label, work) });
  }

  return { start, cancel, clear };
}

/** Gives a view a worker of its own for the jobs of `group`. */
export function useTask<Group extends keyof JobGroups>(group: Group): Task<JobGroups[Group]> {
  const [state, setState] = useState<TaskState>({ status: 'idle' });
  return { state, ...useMemo(() => createTask<JobGroups[Group]>(group, setState), [group]) };
}
