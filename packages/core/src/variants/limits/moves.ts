// For each pair of clusters, the row that it costs least to move from the first to the second.
import FlatQueue from 'flatqueue';
import type { Placement } from './placement';

/** A queue that has run dry is refilled with at least this many rows. */
const LEAST_REFILL = 32;

/**
 * Pair (a, b) has index a × k + b. Its queue holds every row of a that costs less than its horizon to move, and
 * the rest are looked at only if they come to matter. Rows that have left a are dropped when they surface.
 */
export class Moves {
  /** For each pair, no more than its cheapest move. */
  readonly bounds: Float64Array;
  /** Entries added since `reset`. */
  queued = 0;
  private readonly horizons: Float64Array;
  private readonly queues = new Map<number, FlatQueue<number>>();
  private readonly refills = new Map<number, number>();
  private readonly spare = new FlatQueue<number>();

  constructor(private readonly placement: Placement) {
    this.bounds = new Float64Array(placement.k ** 2);
    this.horizons = new Float64Array(placement.k ** 2);
  }

  /** Empties the queues. Then give each pair a horizon, and offer it the rows that may be under that. */
  reset(): void {
    for (const queue of this.queues.values()) queue.clear();
    this.refills.clear();
    this.queued = 0;
  }

  setHorizon(pair: number, horizon: number): void {
    this.bounds[pair] = this.horizons[pair] = horizon;
  }

  offer(pair: number, row: number, cost: number): void {
    if (cost >= this.horizons[pair]) return;
    if (cost < this.bounds[pair]) this.bounds[pair] = cost;
    // With many ties, every row could otherwise be queued for every cluster.
    if (this.queued > 4 * this.placement.labels.length) this.horizons[pair] = cost;
    else this.enqueue(pair, row, cost);
  }

  /** Moves a row, and offers it on from there. */
  move(row: number, to: number): void {
    const { placement } = this;
    placement.move(row, to);
    for (let other = 0, { k } = placement; other < k; other++) {
      if (other !== to) this.offer(to * k + other, row, placement.moveCost(row, other));
    }
  }

  /** Makes the pair's bound exact, and gives the row that meets it, if the cluster has any. */
  cheapest(from: number, to: number): number | undefined {
    const pair = from * this.placement.k + to;
    const queue = this.queueOf(pair);
    while (queue.length > 0 && this.placement.labels[queue.ids[0]] !== from) queue.pop();
    if ((queue.peekValue() ?? Infinity) > this.horizons[pair]) this.refill(from, to);
    this.bounds[pair] = queue.peekValue() ?? Infinity;
    return queue.peek();
  }

  private queueOf(pair: number): FlatQueue<number> {
    let queue = this.queues.get(pair);
    if (!queue) this.queues.set(pair, (queue = new FlatQueue()));
    return queue;
  }

  private enqueue(pair: number, row: number, cost: number): void {
    this.queueOf(pair).push(row, cost);
    this.queued++;
  }

  /** Each refill of a pair takes more rows than the last, so a cluster is read only a few times for it. */
  private refill(from: number, to: number): void {
    const { placement, spare: dearestFirst } = this;
    const pair = from * placement.k + to;
    const count = this.refills.get(pair) ?? LEAST_REFILL;
    this.refills.set(pair, 4 * count);
    let horizon = Infinity;
    for (let row = placement.firstRows[from]; row >= 0; row = placement.nextRows[row]) {
      const cost = placement.moveCost(row, to);
      if (cost >= horizon) continue;
      dearestFirst.push(row, -cost);
      if (dearestFirst.length <= count) continue;
      horizon = -dearestFirst.values[0];
      dearestFirst.pop();
    }
    this.horizons[pair] = horizon;
    this.queueOf(pair).clear();
    for (; dearestFirst.length > 0; dearestFirst.pop())
      this.enqueue(pair, dearestFirst.ids[0], -dearestFirst.values[0]);
  }
}
