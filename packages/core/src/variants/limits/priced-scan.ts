// Gives each row the cluster where its cost plus the cluster's price is least, and queues the close calls.
import { squaredDistance } from '../../exact/distance';
import type { Moves } from './moves';
import type { Placement } from './placement';

/** For each cluster, from `starts[cluster]`: the others, by how far out a row must lie for them to be a close call. */
interface Neighbours {
  starts: number[];
  clusters: number[];
  /** Squared, and ascending. */
  reaches: number[];
}

export class PricedScan {
  private readonly lightest: number;
  private readonly heaviest: number;

  constructor(
    private readonly placement: Placement,
    private readonly moves: Moves,
    private readonly prices: Float64Array,
  ) {
    this.lightest = placement.weights?.reduce((a, b) => Math.min(a, b)) ?? 1;
    this.heaviest = placement.weights?.reduce((a, b) => Math.max(a, b)) ?? 1;
  }

  /** A move is a close call if, with prices, it costs less than `window`. */
  run(centroids: Float64Array, window: number): void {
    const { placement, moves, prices } = this;
    const { labels, squares, k } = placement;
    moves.reset();
    const { starts, clusters, reaches } = this.findNeighbours(placement.measure(centroids), window);
    for (let row = 0; row < labels.length; row++) {
      const from = labels[row];
      let best = from;
      let least = prices[from];
      for (let at = starts[from], end = starts[from + 1]; at < end && reaches[at] <= squares[row]; at++) {
        const to = clusters[at];
        const cost = placement.moveCost(row, to);
        if (cost + prices[to] < least) {
          least = cost + prices[to];
          best = to;
        } else moves.offer(from * k + to, row, cost);
      }
      if (best !== from) moves.move(row, best);
    }
  }

  /**
   * Also sets the horizons. A row at r from its centroid is at least D − r from one that is D away, so its
   * squared distance would rise by D² − 2 r D or more.
   */
  private findNeighbours(radii: Float64Array, window: number): Neighbours {
    const { moves, prices, lightest, heaviest } = this;
    const { k, centroids, matrix } = this.placement;
    const neighbours: Neighbours = { starts: [0], clusters: [], reaches: [] };
    const reaches = new Float64Array(k);
    for (let from = 0; from < k; from++) {
      const near: number[] = [];
      for (let to = 0; to < k; to++) {
        if (to === from) continue;
        const square = squaredDistance(
          centroids,
          from * matrix.cols,
          centroids,
          to * matrix.cols,
          matrix.cols,
        );
        const span = 2 * Math.sqrt(square);
        const leastRise = square - radii[from] * span;
        const leastCost = leastRise * (leastRise > 0 ? lightest : heaviest);
        const closeCall = window + prices[from] - prices[to];
        moves.setHorizon(from * k + to, Math.max(closeCall, leastCost));
        if (leastCost >= closeCall) continue;
        const reach = (square - closeCall / (closeCall > 0 ? lightest : heaviest)) / span;
        reaches[to] = reach > 0 && span > 0 ? reach * reach : 0;
        near.push(to);
      }
      for (const to of near.sort((a, b) => reaches[a] - reaches[b])) {
        neighbours.clusters.push(to);
        neighbours.reaches.push(reaches[to]);
      }
      neighbours.starts.push(neighbours.clusters.length);
    }
    return neighbours;
  }
}
