// Lloyd from a workload's starting centroids, ours and the native peers'.
// Several suites need the same runs, so each is made once per command.
import { least } from 'd3-array';
import type { Workload } from './data/matrix.js';
import type fit from './jobs/fit.js';
import type { Fit, FitInput } from './jobs/fit.js';
import { runJob } from './node-job.js';
import { runPython } from './python.js';
import { settings } from './settings.js';
import type { Repeats } from './timing.js';

export const MAX_ITERATIONS = 50;

export interface PeerFit extends Fit {
  name: string;
}

export interface PeerRuns {
  /** For each workload, each peer's run; none under `--no-peers`. */
  output: PeerFit[][];
  versions: Record<string, string>;
}

const finished = new Map<string, unknown>();

async function once<Result>(key: unknown[], measure: () => Promise<Result>): Promise<Result> {
  const text = JSON.stringify(key);
  if (!finished.has(text)) finished.set(text, await measure());
  return finished.get(text) as Result;
}

export function ourLloyd(workload: Workload, changes: Partial<FitInput> = {}, node?: string): Promise<Fit> {
  const options = { tolerance: 0, maxIterations: MAX_ITERATIONS, ...changes.options };
  const input = { workload, fromStart: true, ...changes, options };
  return once([input, node], () => runJob<typeof fit>('fit', input, { node }));
}

export async function peersLloyd(
  workloads: Workload[],
  maxIterations = MAX_ITERATIONS,
  repeats: Omit<Repeats, 'warmUp'> = {},
): Promise<PeerRuns> {
  if (!settings.peers) return { output: workloads.map(() => []), versions: {} };
  const input = { workloads, maxIterations, repeats };
  return once([input], () => runPython<PeerFit[][]>('lloyd', input));
}

export function fastest<Run extends { seconds: number }>(runs: Run[]): Run | undefined {
  return least(runs, ({ seconds }) => seconds);
}

/** How many times sooner we finish than the fastest of `peers`; NaN where there is none. */
export function speedUp(ours: { seconds: number }, peers: { seconds: number }[]): number {
  return (fastest(peers)?.seconds ?? NaN) / ours.seconds;
}

export function perIteration(fit?: Fit): number {
  return fit ? fit.seconds / fit.iterations : NaN;
}
