// One fit of a sweep.
import { type Clustering, isSparse } from '@kmeans-kit/core/internal';

export interface Fit {
  readonly k: number;
  readonly centroids: Float64Array;
  readonly labels: Int32Array;
  /** The total of weight × squared distance. */
  readonly cost: number;
}

/** Keeps only the non-zeros, and gives a way to get all the values back. */
function pack(values: Float64Array): () => Float64Array {
  const { length } = values;
  let count = 0;
  for (let at = 0; at < length; at++) count += Number(values[at] !== 0);
  const places = new Int32Array(count);
  for (let at = 0, next = 0; at < length; at++) if (values[at] !== 0) places[next++] = at;
  return unpacker(
    length,
    places,
    Float64Array.from(places, (at) => values[at]),
  );
}

/** Apart from `pack`, whose scope would keep the dense values alive. */
function unpacker(length: number, places: Int32Array, kept: Float64Array): () => Float64Array {
  return () => {
    const values = new Float64Array(length);
    for (let index = 0; index < places.length; index++) values[places[index]] = kept[index];
    return values;
  };
}

/** A sweep keeps a fit for every K. Between them, one fit's centroids have no more non-zeros than sparse rows do. */
export async function snapshotOf(clustering: Clustering): Promise<Fit> {
  const { k, run, dataset } = clustering;
  const fit = { k, cost: (await clustering.audit()).total, labels: await run.labels() };
  const isWorthPacking =
    isSparse(dataset.matrix) && clustering.centroids.length > 1.5 * dataset.matrix.data.length;
  if (!isWorthPacking) return { ...fit, centroids: clustering.centroids };
  return Object.defineProperty(fit, 'centroids', { get: pack(clustering.centroids) }) as Fit;
}
