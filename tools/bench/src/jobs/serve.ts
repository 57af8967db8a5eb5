// Times the ways to answer for one point, with a workload's starting centroids as the model and its rows as queries.
import { createPredictor, type KMeansModel, predict } from 'kmeans-kit';
import { loadPoints, loadStart, type Workload } from '../data/matrix.js';
import { timeMedian } from '../timing.js';

export interface Serving {
  /** Per query. */
  seconds: Record<'one' | 'eight' | 'predict' | 'loop', number>;
  labels: number[];
}

function plainLoop(centroids: number[][], point: ArrayLike<number>): number {
  let [best, least] = [0, Infinity];
  for (let cluster = 0; cluster < centroids.length; cluster++) {
    const centroid = centroids[cluster];
    let square = 0;
    for (let column = 0; column < centroid.length; column++) {
      const gap = point[column] - centroid[column];
      square += gap * gap;
    }
    if (square < least) [best, least] = [cluster, square];
  }
  return best;
}

export default async function serve({
  workload,
  queries,
}: {
  workload: Workload;
  queries: number;
}): Promise<Serving> {
  const { data, rows, cols } = loadPoints(workload);
  const model: KMeansModel = {
    kind: 'kmeans',
    version: 1,
    metric: 'euclidean',
    centroids: loadStart(workload),
  };
  const points = Array.from({ length: queries }, (_, index) =>
    data.subarray((rows - index - 1) * cols, (rows - index) * cols),
  );
  const few = points.slice(0, 20);
  const predictor = createPredictor(model);
  const time = async (count: number, pass: () => unknown): Promise<number> =>
    (await timeMedian(pass, { most: 200, seconds: 0.15 })).seconds / count;
  const seconds = {
    one: await time(queries, () => points.map((point) => predictor.predict(point))),
    eight: await time(queries, () => points.map((point) => predictor.nearest(point, 8))),
    predict: await time(few.length, async () => {
      for (const point of few) await predict(model, [point]);
    }),
    loop: await time(few.length, () => few.map((point) => plainLoop(model.centroids, point))),
  };
  return { seconds, labels: points.map((point) => predictor.predict(point)) };
}
