// The page's side of a worker.
import { type Remote, wrap } from 'comlink';
import { KMeansError } from 'kmeans-kit';
import type { JobProgress } from './progress';
import type { JobGroups, RunJob } from './worker';

/** Runs one group's jobs in a worker, which it starts when it needs one. */
export class JobRunner {
  #worker?: { thread: Worker; runJob: Remote<RunJob> };
  #reject?: (reason: Error) => void;

  constructor(
    private readonly group: keyof JobGroups,
    private readonly onProgress: (progress: JobProgress) => void,
  ) {}

  /** Runs a job. The caller waits for one before it starts the next. */
  run(job: string, input: unknown): Promise<unknown> {
    const { runJob } = (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      runJob(this.group, job, input).then(
        ({ value, fault }) =>
          fault ? reject(new KMeansError(fault.code, fault.phrase, fault)) : resolve(value),
        // A worker remembers a failed download of its code, so the next job gets a new one.
        (error: Error) => this.stop(error),
      );
    });
  }

  /** Ends the worker and rejects its job. Unlike an abort signal, this stops even a parser or a busy kernel. */
  stop(reason = new Error('The job was stopped.')): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    this.#reject?.(reason);
  }

  #start(): { thread: Worker; runJob: Remote<RunJob> } {
    const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    thread.addEventListener('message', ({ data }) => data.progress && this.onProgress(data.progress));
    thread.addEventListener('error', ({ message }) =>
      this.stop(new Error(message ?? 'The worker did not load.')),
    );
    return { thread, runJob: wrap<RunJob>(thread) };
  }
}
