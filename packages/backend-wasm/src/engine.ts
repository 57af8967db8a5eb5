// One memory, the kernels that work on it, and the threads that help.
import { BLOCK_ROWS, KMeansError } from '@kmeans-kit/core';
import { LONGEST_BLOCK_MS, nextTask } from '@kmeans-kit/core/internal';
import { WORKING_AT } from '../assembly/constants';
import { Heap } from './heap';
import { compileKernels, type Kernels } from './kernels';
import { maySleep, startThread, type Thread } from './threads';

interface Exports {
  runTask(kernel: number, job: number, task: number, thread: number): void;
  publish(kernel: number, job: number, tasks: number, threads: number): void;
  claimTask(thread: number): number;
  finished(maySleep: boolean): number;
}

/** A task should take about this long: enough to hide the cost of claiming it. */
const TASK_NANOSECONDS = 20_000;
/** A thread is worth starting for each this many tasks in one pass. */
const TASKS_PER_NEW_THREAD = 8;
/** After this many tasks the work is likely to go on, and a thread is worth starting for fewer. */
const WARM_TASKS = 1000;
const TASKS_PER_WARM_THREAD = 2;
const MOST_TASKS_PER_THREAD = 64;

export class Engine {
  /** Set once a thread has ended, so that new fits go to a fresh engine. */
  damaged = false;
  readonly mostTasks: number;
  private readonly helpers: Thread[] = [];
  private readonly maySleep = maySleep();
  private tasksSeen = 0;
  private failure?: KMeansError;
  private waiting?: Promise<void>;

  private constructor(
    readonly threads: number,
    readonly heap: Heap,
    private readonly kernels: Kernels,
    private readonly exports: Exports,
  ) {
    this.mostTasks = threads * MOST_TASKS_PER_THREAD;
  }

  static async create(threads: number): Promise<Engine> {
    const kernels = await compileKernels();
    const heap = new Heap();
    const { exports } = await WebAssembly.instantiate(kernels.module, { env: { memory: heap.memory } });
    return new Engine(threads, heap, kernels, exports as unknown as Exports);
  }

  get relaxed(): boolean {
    return this.kernels.relaxed;
  }

  /** The calling thread and the helpers started so far. */
  get activeThreads(): number {
    return this.helpers.length + 1;
  }

  /** How many of `count` items to give each task, as a multiple of `grain`, from a guess at each one's time. */
  taskSize(count: number, nanoseconds: number, grain = BLOCK_ROWS): number {
    const size = Math.max(TASK_NANOSECONDS / nanoseconds, count / this.mostTasks);
    return Math.ceil(size / grain) * grain;
  }

  /** Runs a kernel's tasks, and is done on return unless they take long. `meanwhile` runs while the helpers begin. */
  run(kernel: number, job: number, tasks: number, meanwhile?: () => void): Promise<void> | undefined {
    if (this.waiting) return this.waiting.then(() => this.run(kernel, job, tasks, meanwhile));
    if (this.failure) throw this.failure;
    if (tasks >= 2 * TASKS_PER_WARM_THREAD) {
      this.tasksSeen += tasks;
      this.startHelpers(tasks / (this.tasksSeen < WARM_TASKS ? TASKS_PER_NEW_THREAD : TASKS_PER_WARM_THREAD));
    }
    if (tasks === 1) {
      this.exports.runTask(kernel, job, 0, 0);
      meanwhile?.();
      return undefined;
    }
    this.exports.publish(kernel, job, tasks, this.activeThreads);
    meanwhile?.();
    return this.workAWhile() ? undefined : (this.waiting = this.finishInTurns());
  }

  /** Runs every task on this thread. */
  runAlone(kernel: number, job: number, tasks: number): void {
    for (let task = 0; task < tasks; task++) this.exports.runTask(kernel, job, task, 0);
  }

  /** Takes tasks until the event loop is due a turn, and says whether the pass is done. */
  private workAWhile(): boolean {
    const due = Date.now() + LONGEST_BLOCK_MS;
    while (this.exports.claimTask(0)) if (Date.now() >= due) return false;
    return this.exports.finished(this.maySleep) !== 0;
  }

  /** Only with the event loop turning can a slow thread be told from a dead one. */
  private async finishInTurns(): Promise<void> {
    do await nextTask();
    while (!this.failure && !this.workAWhile());
    this.waiting = undefined;
    if (this.failure) throw this.failure;
  }

  /** Brings the number of threads up to `wanted`, if that many are allowed. */
  startHelpers(wanted: number): void {
    while (!this.damaged && this.helpers.length + 2 <= Math.min(wanted, this.threads)) {
      const thread = this.helpers.length + 1;
      const data = { module: this.kernels.module, memory: this.heap.memory, thread };
      try {
        this.helpers.push(startThread(data, (cause) => this.threadEnded(thread, cause)));
      } catch (cause) {
        this.threadEnded(thread, cause);
      }
    }
  }

  /** The other threads take over from one that ends between tasks, but half a task cannot be done again. */
  private threadEnded(thread: number, cause: unknown): void {
    this.damaged = true;
    if (this.heap.view.getInt32(WORKING_AT + 64 * thread, true) === 0) return;
    this.failure ??= new KMeansError(
      'backend',
      'A thread of the wasm backend stopped midway. Run the fit again.',
      { cause },
    );
  }

  close(): void {
    for (const helper of this.helpers) helper.terminate();
  }
}
