// How a job tells the page what it is doing.
import type { Progress } from 'kmeans-kit';

const INTERVAL_MS = 60;

const PHASES: Record<string, (iteration: number) => string> = {
  seeding: (count) => `seeding centroid ${count}`,
  lloyd: (count) => `iteration ${count}`,
  refining: (count) => `searching, step ${count}`,
  sweep: (k) => `trying K = ${k}`,
};

export interface JobProgress {
  text: string;
  /** How much is done, where that is known. */
  fraction?: number;
}

let lastSent = 0;

/** Sends progress to the page, no more often than it can be read unless it starts a new stage. */
export function reportProgress(progress: JobProgress, newStage = false): void {
  if (!newStage && performance.now() - lastSent < INTERVAL_MS) return;
  lastSent = performance.now();
  postMessage({ progress });
}

/** The `onProgress` of a fit. */
export function onProgress({ phase, iteration }: Progress): void {
  reportProgress({ text: PHASES[phase]?.(iteration) ?? phase });
}
