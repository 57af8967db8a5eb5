// Runs in a browser's worker: times kmeans-kit and ml-kmeans on the same rows, from the same centroids.
import { kmeans, score } from 'kmeans-kit';
import { kmeans as mlKmeans } from 'ml-kmeans';
import { timeMedian } from '../timing.js';

export interface BrowserRace {
  cols: number;
  iterations: number;
  /** Calls per timing, for fits too short for a browser's clock. */
  calls: number;
  peer: boolean;
}

export interface Lap {
  seconds: number;
  inertia: number;
}

async function fetchRows(path: string, cols: number): Promise<number[][]> {
  const values = new Float32Array(await (await fetch(path)).arrayBuffer());
  return Array.from({ length: values.length / cols }, (_, row) => [
    ...values.subarray(row * cols, (row + 1) * cols),
  ]);
}

async function race({ cols, iterations, calls, peer }: BrowserRace): Promise<{ ours: Lap; peer?: Lap }> {
  const [points, init] = await Promise.all([fetchRows('/points', cols), fetchRows('/start', cols)]);
  const limits = { maxIterations: iterations, tolerance: 0 };
  const repeated =
    <Result>(fit: () => Result | Promise<Result>) =>
    async (): Promise<Result> => {
      for (let call = 1; call < calls; call++) await fit();
      return fit();
    };

  const timed = await timeMedian(repeated(() => kmeans(points, { k: init.length, init, ...limits })));
  const ours = { seconds: timed.seconds / calls, inertia: timed.result.inertia };
  if (!peer) return { ours };

  const { seconds, result } = await timeMedian(
    repeated(() => mlKmeans(points, init.length, { initialization: init, ...limits })),
    { least: 1 },
  );
  const inertia = await score({ ...timed.result.model, centroids: result.centroids }, points);
  return { ours, peer: { seconds: seconds / calls, inertia } };
}

onmessage = ({ data }) => race(data).then(postMessage, reportError);
