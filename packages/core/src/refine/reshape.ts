// Adds centroids where the error is largest, and drops those that help least.
// Most centroids keep their index either way, which keeps a backend's bounds warm.
import type { Dataset } from '../data/dataset';
import { concatenate } from '../data/matrix';
import { normalize } from '../data/metric';
import { clearlyLess } from '../exact/cost';
import { squaredDistance } from '../exact/distance';
import type { Clustering } from '../lloyd/clustering';
import type { Random } from '../random';

/** How far a twin starts from its centroid, in units of the cluster's radius. */
const TWIN_OFFSET = 0.02;
/** A row lies far out at this many times the mean cost: fewer with more columns, where a cluster's costs are more alike. */
const FAR_OUT = { most: 25, least: 2, overColumns: 48 };

/** Indices by rising value. Values are compared to seven digits, so that a last bit does not decide. */
export function risingOrder(values: Float64Array): number[] {
  const largest = values.reduce((most, value) => Math.max(most, value), Number.MIN_VALUE);
  const rounded = values.map((value) => Math.fround(value / largest));
  return Array.from(values.keys()).sort((a, b) => rounded[a] - rounded[b] || a - b);
}

/** A point beside a centroid, given the mean squared distance of its rows. */
export function twinOf(
  { cols, metric }: Dataset,
  centroids: Float64Array,
  cluster: number,
  meanSquare: number,
  random: Random,
): Float64Array {
  const spread = Math.sqrt(meanSquare / cols);
  const twin = centroids.slice(cluster * cols, (cluster + 1) * cols);
  for (let column = 0; column < cols; column++) twin[column] += (2 * random() - 1) * TWIN_OFFSET * spread;
  if (metric === 'cosine') normalize(twin, 0, cols, twin);
  return twin;
}

/** Whether a row of this cost lies far out, among rows whose costs come to `total`. */
export function isFarOut(cost: number, total: number, { rows, cols }: Dataset): boolean {
  const times = Math.min(FAR_OUT.most, FAR_OUT.least + FAR_OUT.overColumns / cols);
  return clearlyLess(times * (total / rows), cost);
}

/** Gives a twin to each of the `count` clusters of largest error; to fewer if fewer have any error. */
export async function addTwins(clustering: Clustering, count: number, random: Random): Promise<void> {
  const { errors } = await clustering.audit();
  const { centroids, dataset } = clustering;
  const worst = risingOrder(errors)
    .reverse()
    .slice(0, count)
    .filter((cluster) => errors[cluster] > 0);
  const twins = worst.map((cluster) =>
    twinOf(dataset, centroids, cluster, errors[cluster] / clustering.weight(cluster), random),
  );
  await clustering.place(concatenate([centroids, ...twins]));
}

/** Puts a new centroid on the costliest row, if that lies far out. Says whether it did. */
export async function addOnFarRow(clustering: Clustering): Promise<boolean> {
  const { dataset } = clustering;
  const [costliest] = await clustering.run.farthest(1);
  if (!costliest || !isFarOut(costliest.score, clustering.cost, dataset)) return false;
  await clustering.place(concatenate([clustering.centroids, await dataset.tensor.gather([costliest.row])]));
  return true;
}

function nearestOther(centroids: Float64Array, cols: number, cluster: number): number {
  let nearest = -1;
  let least = Infinity;
  for (let other = 0; other * cols < centroids.length; other++) {
    const square = squaredDistance(centroids, cluster * cols, centroids, other * cols, cols);
    if (other !== cluster && square < least) [nearest, least] = [other, square];
  }
  return nearest;
}

/** Drops the `count` centroids whose removal costs least, from `among` the first so many. */
export async function dropCheapest(
  clustering: Clustering,
  count: number,
  among = clustering.k,
): Promise<void> {
  const { cols } = clustering.dataset;
  const order = risingOrder((await clustering.audit(true)).removalCosts.subarray(0, among));
  const { centroids } = clustering;
  const dropped = new Set<number>();
  // Two close centroids are each cheap to remove only while the other stays.
  const spared = new Set<number>();
  for (const cluster of order) {
    if (dropped.size === count) break;
    if (spared.has(cluster)) continue;
    dropped.add(cluster);
    spared.add(nearestOther(centroids, cols, cluster));
  }
  for (const cluster of order) if (dropped.size < count) dropped.add(cluster);

  const next = centroids.slice();
  let end = next.length;
  for (const cluster of [...dropped].sort((a, b) => b - a)) {
    end -= cols;
    next.copyWithin(cluster * cols, end, end + cols);
  }
  await clustering.place(next.slice(0, end));
}
