// Sorts centroids into groups of neighbours, each of which gets one lower bound per row.
import { pickRows } from '../data/matrix';

/** A group that has grown to this many times its first size is worth sorting all of them again. */
const MOST_GROWTH = 3;

function widestColumn(clusters: number[], centroids: Float64Array, cols: number): number {
  let widest = 0;
  let widestSpan = 0;
  for (let column = 0; column < cols; column++) {
    let [low, high] = [Infinity, -Infinity];
    for (const cluster of clusters) {
      low = Math.min(low, centroids[cluster * cols + column]);
      high = Math.max(high, centroids[cluster * cols + column]);
    }
    if (high - low > widestSpan) [widest, widestSpan] = [column, high - low];
  }
  return widest;
}

/** The leaves of a k-d tree. All but the last have `size` members. */
function split(clusters: number[], size: number, centroids: Float64Array, cols: number): number[][] {
  if (clusters.length <= size) return [clusters];
  const column = widestColumn(clusters, centroids, cols);
  clusters.sort((a, b) => centroids[a * cols + column] - centroids[b * cols + column]);
  const middle = size * Math.round(clusters.length / size / 2);
  return [clusters.slice(0, middle), clusters.slice(middle)].flatMap((half) =>
    split(half, size, centroids, cols),
  );
}

export class CentroidGroups {
  /** The clusters of each group. */
  members: number[][] = [];
  /** The group of each cluster. */
  groupOf = new Int32Array(0);
  /** The centroids of each group, in the order of its members. */
  values: Float64Array[] = [];

  constructor(
    private readonly cols: number,
    private readonly leastSize: number,
    private readonly mostGroups: number,
  ) {}

  /** Takes on these centroids, and tells whether the groups were made anew. If not, new clusters join one group. */
  update(centroids: Float64Array): boolean {
    const { cols, leastSize } = this;
    const k = centroids.length / cols;
    let isAnew = false;
    if (k !== this.groupOf.length) {
      const size = Math.min(k, leastSize * Math.max(1, Math.ceil(k / this.mostGroups / leastSize)));
      const members = this.members.map((group) => group.filter((cluster) => cluster < k));
      const smallest = members.reduce(
        (least, group) => (group.length < least.length ? group : least),
        members[0] ?? [],
      );
      for (let cluster = this.groupOf.length; cluster < k; cluster++) smallest.push(cluster);
      isAnew = members.length === 0 || smallest.length > MOST_GROWTH * size;
      this.members = isAnew
        ? split(
            Array.from({ length: k }, (_, cluster) => cluster),
            size,
            centroids,
            cols,
          )
        : members;
      this.groupOf = new Int32Array(k);
      this.members.forEach((clusters, group) =>
        clusters.forEach((cluster) => (this.groupOf[cluster] = group)),
      );
    }
    this.values = this.members.map((clusters) => pickRows(centroids, cols, clusters));
    return isAnew;
  }
}
