// Numbers clusters from the largest down.
import { pickRows } from './data/matrix';
import type { Clustering } from './lloyd/clustering';

/** Labelled rows, with everything about them that depends on the clusters' numbers. */
export interface Labelling {
  centroids: Float64Array;
  labels: Int32Array;
  sizes: number[];
}

/** The clusters by falling size, and those of equal size by their first row. */
export function orderBySize({ labels, sizes }: Labelling): number[] {
  const firstRows = sizes.map(() => -1);
  for (let row = 0, unseen = sizes.length; unseen > 0 && row < labels.length; row++) {
    if (firstRows[labels[row]] >= 0) continue;
    firstRows[labels[row]] = row;
    unseen--;
  }
  return sizes
    .map((_, cluster) => cluster)
    .sort((a, b) => sizes[b] - sizes[a] || firstRows[a] - firstRows[b]);
}

/** Gives cluster `order[i]` the number i. The labels are rewritten in place. */
export function renumber({ centroids, labels, sizes }: Labelling, order: number[]): Labelling {
  const numbers = new Int32Array(order.length);
  order.forEach((cluster, number) => (numbers[cluster] = number));
  for (let row = 0; row < labels.length; row++) labels[row] = numbers[labels[row]];
  return {
    centroids: pickRows(centroids, centroids.length / order.length, order),
    labels,
    sizes: order.map((cluster) => sizes[cluster]),
  };
}

export async function labellingOf(clustering: Clustering): Promise<Labelling> {
  const sizes: number[] = [];
  for (let cluster = 0; cluster < clustering.k; cluster++) sizes.push(clustering.size(cluster));
  return { centroids: clustering.centroids, labels: await clustering.run.labels(), sizes };
}

/** Ties go to the lower number, which is the larger cluster, so the order settles within a few rounds. */
const MOST_ROUNDS = 10;

/** A tied row's label depends on the numbering, so with any tie the rows are assigned again. */
export async function numberBySize(clustering: Clustering): Promise<Labelling> {
  for (let round = 0; ; round++) {
    const labelling = await labellingOf(clustering);
    const order = orderBySize(labelling);
    if (round === MOST_ROUNDS || order.every((cluster, number) => cluster === number)) return labelling;
    const renumbered = renumber(labelling, order);
    if (!clustering.assignment.tied) return renumbered;
    await clustering.place(renumbered.centroids);
  }
}
