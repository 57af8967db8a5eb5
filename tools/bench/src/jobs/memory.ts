// Measures the memory that one fit needs beyond the caller's data. Node must run with --expose-gc.
import { setTimeout } from 'node:timers/promises';
import { loadPoints, toRows, type Matrix, type Workload } from '../data/matrix.js';
import { extraPeakBytes } from '../peak-memory.js';
import type { KMeansOptions } from './fit.js';

interface Input {
  workload: Workload;
  options: KMeansOptions;
  asRows: boolean;
}

const SWEEPING_MS = 200;

function load({ workload, asRows }: Input): Matrix | number[][] {
  return asRows ? toRows(loadPoints(workload)) : loadPoints(workload);
}

export default async function memory(input: Input): Promise<number> {
  const points = load(input);
  // Garbage from loading, if freed during the fit, would hide as much of the fit's own use.
  globalThis.gc?.();
  await setTimeout(SWEEPING_MS);
  return extraPeakBytes(async () => (await import('kmeans-kit')).kmeans(points, input.options));
}
