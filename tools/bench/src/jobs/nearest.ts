// Times `nearest` and `transform` beside `predict`, and the longest that each holds up the event loop.
import { type KMeansModel, nearest, predict, transform } from 'kmeans-kit';
import { loadPoints, loadStart, type Workload } from '../data/matrix.js';
import { timeMedian } from '../timing.js';

export interface Timing {
  seconds: number;
  longestBlock: number;
}

async function time(call: () => Promise<unknown>): Promise<Timing> {
  const { seconds } = await timeMedian(call, { seconds: 0.5 });
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick);
  await call();
  tick();
  clearInterval(timer);
  return { seconds, longestBlock: longest / 1000 };
}

interface Input {
  workload: Workload;
  transformRows: number;
}

export default async function timeNearest({
  workload,
  transformRows,
}: Input): Promise<Record<'predict' | 'nearest' | 'transform', Timing>> {
  const points = loadPoints(workload);
  const model: KMeansModel = {
    kind: 'kmeans',
    version: 1,
    metric: 'euclidean',
    centroids: loadStart(workload),
  };
  const first = {
    ...points,
    data: points.data.subarray(0, transformRows * points.cols),
    rows: transformRows,
  };
  return {
    predict: await time(() => predict(model, points)),
    nearest: await time(() => nearest(model, points, { count: 8 })),
    transform: await time(() => transform(model, first)),
  };
}
