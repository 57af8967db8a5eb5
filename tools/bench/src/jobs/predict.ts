// Times `predict`, with a workload's starting centroids as the model.
import { kmeans, predict } from 'kmeans-kit';
import { inertiaOf } from '../data/inertia.js';
import { loadPoints, loadStart, type Workload } from '../data/matrix.js';
import { timeMedian } from '../timing.js';

export interface Prediction {
  seconds: number;
  inertia: number;
}

export default async function timePredict(workload: Workload): Promise<Prediction> {
  const [points, centroids] = [loadPoints(workload), loadStart(workload)];
  // Fitted on the centroids alone, each cluster is one of them.
  const { model } = await kmeans(centroids, { k: workload.k, init: centroids });
  const { seconds, result: labels } = await timeMedian(() => predict(model, points), { seconds: 0.5 });
  return { seconds, inertia: inertiaOf(points, centroids, labels) };
}
