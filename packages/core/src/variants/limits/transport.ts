// The cheapest assignment that keeps every cluster's size within limits. It is a minimum-cost flow (Bradley,
// Bennett and Demiriz, 2000), solved here by successive shortest paths on a graph of the clusters alone.
import { Moves } from './moves';
import type { Placement } from './placement';
import { PricedScan } from './priced-scan';

export interface Limits {
  min: number;
  max: number;
}

/**
 * Each cluster has a price, and each row stays where cost plus price is least. That proves the assignment optimal
 * once every dear cluster is full, every cheap one is at its minimum, and the rest are within the limits.
 * Prices are kept from one assignment to the next, so only a few rows have to be moved by hand.
 *
 * Node k is a pool of places: a cluster may take one from it or give one back, at no cost, within its limits.
 */
export class Transport {
  private readonly moves: Moves;
  private readonly scan: PricedScan;
  /** How many places each cluster holds. */
  private readonly quotas: Int32Array;
  /** Places held, less the number of rows. */
  private surplus = 0;
  private window = 0;
  private readonly distances: Float64Array;
  private readonly parents: Int32Array;
  private readonly order: Int32Array;

  /** The k + 1 prices are changed in place. Any will do as a start. */
  constructor(
    private readonly placement: Placement,
    private readonly limits: Limits,
    private readonly prices: Float64Array,
  ) {
    const { k } = placement;
    this.moves = new Moves(placement);
    this.scan = new PricedScan(placement, this.moves, prices);
    this.quotas = new Int32Array(k);
    this.distances = new Float64Array(k + 1);
    this.parents = new Int32Array(k + 1);
    this.order = new Int32Array(k + 1);
  }

  /** `pause` is awaited now and then. */
  async assign(centroids: Float64Array, pause: () => Promise<void> | undefined): Promise<void> {
    const { placement, prices, quotas, moves } = this;
    const { k, sizes, labels } = placement;
    const { min, max } = this.limits;
    this.scan.run(centroids, this.window);
    const closeCalls = moves.queued;
    this.surplus = -labels.length;
    for (let cluster = 0; cluster < k; cluster++) {
      const wanted = prices[cluster] > 0 ? max : prices[cluster] < 0 ? min : sizes[cluster];
      this.surplus += quotas[cluster] = Math.min(Math.max(wanted, min), max);
    }
    let paths = 0;
    for (let source = 0; source <= k; source++) {
      while (this.excess(source) > 0) {
        this.push(source, this.findPath(source));
        if (++paths % 256 === 0) await pause();
      }
    }
    for (let node = 0; node <= k; node++) {
      prices[node] = quotas[node] > min && quotas[node] < max ? 0 : prices[node] - prices[k];
    }
    // Enough close calls that few queues run dry, and no more.
    const growth = Math.min((labels.length / 32 + 4 * paths) / closeCalls, 4);
    this.window = this.window * growth || placement.cost() / labels.length / 32;
  }

  private excess(node: number): number {
    return node === this.placement.k ? this.surplus : this.placement.sizes[node] - this.quotas[node];
  }

  /** Dijkstra's search for the nearest node that is short. Prices then rise so that the path to it costs nothing. */
  private findPath(source: number): number {
    const { prices, quotas, distances, parents, order } = this;
    const { k } = this.placement;
    const { min, max } = this.limits;
    const { bounds } = this.moves;
    for (let node = 0; node <= k; node++) order[node] = node;
    distances.fill(Infinity)[source] = 0;
    let settled = 0;
    for (let nearest = source; ; settled++) {
      const from = order[nearest];
      order[nearest] = order[settled];
      order[settled] = from;
      if (this.excess(from) < 0) break;
      const reached = distances[from];
      const base = reached - prices[from];
      let least = Infinity;
      for (let at = (nearest = settled + 1); at <= k; at++) {
        const to = order[at];
        const cost =
          from === k
            ? quotas[to] > min
              ? 0
              : Infinity
            : to < k
              ? bounds[from * k + to]
              : quotas[from] < max
                ? 0
                : Infinity;
        const distance = base + prices[to] + cost;
        if (distance < distances[to]) {
          distances[to] = distance > reached ? distance : reached;
          parents[to] = from;
        }
        if (distances[to] < least) {
          least = distances[to];
          nearest = at;
        }
      }
    }
    const sink = order[settled];
    for (let at = 0; at < settled; at++) prices[order[at]] += distances[sink] - distances[order[at]];
    return sink;
  }

  /** Passes one row or place along the path, unless a step of it turns out to cost more than its bound. */
  private push(source: number, sink: number): void {
    const { moves, parents, quotas } = this;
    const { k } = this.placement;
    let sound = true;
    for (let to = sink; to !== source; to = parents[to]) {
      const from = parents[to];
      if (from === k || to === k) continue;
      const bound = moves.bounds[from * k + to];
      moves.cheapest(from, to);
      sound &&= moves.bounds[from * k + to] <= bound;
    }
    if (!sound) return;
    // From the far end, so that each cluster gives a row away before it gets one.
    for (let to = sink; to !== source; to = parents[to]) {
      const from = parents[to];
      if (from === k || to === k) {
        quotas[from === k ? to : from] += from === k ? -1 : 1;
        this.surplus += from === k ? -1 : 1;
      } else {
        moves.move(moves.cheapest(from, to) as number, to);
        moves.cheapest(from, to);
      }
    }
  }
}
