// The cheapest assignment that keeps every cluster's size within limits. It is a minimum-cost flow (Bradley,
// Bennett and Demiriz, 2000), solved here by successive shortest paths on a graph of the clusters alone.
import FlatQueue from 'flatqueue';
import { Moves } from './moves';
import type { Placement } from './placement';
import { PricedScan } from './priced-scan';
import { Shortlist } from './shortlist';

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
  private readonly shortlist: Shortlist;
  /** How many places each cluster holds. */
  private readonly quotas: Int32Array;
  /** Places held, less the number of rows. */
  private surplus = 0;
  private readonly distances: Float64Array;
  private readonly parents: Int32Array;
  /** What the step between each node and its parent was thought to cost. */
  private readonly steps: Float64Array;
  private readonly frontier = new FlatQueue<number>();
  /** How many far ends a search may find. */
  private wanted = 0;
  /** 1 if paths run from parents to children, and −1 if they run the other way. */
  private sign = 1;

  /** The k + 1 prices are changed in place. Any will do as a start. */
  constructor(
    private readonly placement: Placement,
    private readonly limits: Limits,
    private readonly prices: Float64Array,
    /** Moves that cost less than this, with prices, are queued in advance. It only affects the time. */
    public window: number,
  ) {
    const { k } = placement;
    this.moves = new Moves(placement);
    this.scan = new PricedScan(placement, this.moves, prices);
    this.shortlist = new Shortlist(k, this.moves.bounds, prices);
    this.quotas = new Int32Array(k);
    this.distances = new Float64Array(k + 1);
    this.parents = new Int32Array(k + 1);
    this.steps = new Float64Array(k + 1);
  }

  /** `pause` is awaited now and then. */
  async assign(centroids: Float64Array, pause: () => Promise<void> | undefined): Promise<void> {
    const { placement, prices, quotas, moves, shortlist } = this;
    const { k, sizes, labels } = placement;
    const { min, max } = this.limits;
    this.scan.run(centroids, this.window);
    const closeCalls = moves.queued;
    this.surplus = -labels.length;
    for (let cluster = 0; cluster < k; cluster++) {
      const wanted = prices[cluster] > 0 ? max : prices[cluster] < 0 ? min : sizes[cluster];
      this.surplus += quotas[cluster] = Math.min(Math.max(wanted, min), max);
    }
    const scale = placement.cost() / labels.length;
    let paths = 0;
    shortlist.slack = 0;
    for (let stuck = false; this.chooseDirection(); await pause()) {
      if (shortlist.slack <= 0) shortlist.rebuild(stuck, scale);
      const ends = this.growForest();
      stuck = ends.length === 0;
      for (const end of ends) while (this.push(end)) paths++;
    }
    for (let node = 0; node <= k; node++) {
      prices[node] = quotas[node] > min && quotas[node] < max ? 0 : prices[node] - prices[k];
    }
    // Enough close calls that few queues run dry, and no more.
    const growth = Math.min((labels.length / 32 + 4 * paths) / closeCalls, 4);
    this.window = this.window * growth || scale / 32;
  }

  private excess(node: number): number {
    return node === this.placement.k ? this.surplus : this.placement.sizes[node] - this.quotas[node];
  }

  /** No more than what it costs to pass a row, or a place, from one node to another. */
  private bound(from: number, to: number): number {
    const { k } = this.placement;
    if (from === k) return this.quotas[to] > this.limits.min ? 0 : Infinity;
    if (to === k) return this.quotas[from] < this.limits.max ? 0 : Infinity;
    return this.moves.bounds[from * k + to];
  }

  /** Searching from the side with fewer nodes gives more paths. False once no node is over or short. */
  private chooseDirection(): boolean {
    let over = 0;
    let short = 0;
    for (let node = 0; node <= this.placement.k; node++) {
      if (this.excess(node) > 0) over++;
      else if (this.excess(node) < 0) short++;
    }
    this.sign = short >= over ? 1 : -1;
    this.wanted = Math.max(over, short);
    return this.wanted > 0;
  }

  /**
   * Dijkstra's search between the nodes that are over and those that are short, as far as the shortlist holds.
   * Prices then change so that every path costs nothing. Gives the paths' far ends.
   */
  private growForest(): number[] {
    const { prices, distances, parents, frontier, shortlist, sign } = this;
    const neighbours = sign > 0 ? shortlist.outward : shortlist.inward;
    frontier.clear();
    parents.fill(-1);
    distances.fill(Infinity);
    for (let node = 0; node < distances.length; node++)
      if (sign * this.excess(node) > 0) frontier.push(node, (distances[node] = 0));
    const ends: number[] = [];
    let reached = 0;
    while (ends.length < this.wanted) {
      reached = Math.min(frontier.peekValue() ?? Infinity, shortlist.slack);
      if (reached === shortlist.slack) break;
      const node = frontier.pop() as number;
      if (reached > distances[node]) continue;
      this.tighten(node);
      if (sign * this.excess(node) < 0) ends.push(node);
      this.relax(node, reached, neighbours[node]);
    }
    for (let node = 0; node < distances.length; node++)
      if (distances[node] < reached) prices[node] += sign * (reached - distances[node]);
    shortlist.spend(reached);
    return ends;
  }

  /** Makes the step to the node exact for the next search, which would otherwise find the same unsound paths. */
  private tighten(node: number): void {
    const parent = this.parents[node];
    if (parent < 0 || Math.max(parent, node) === this.placement.k) return;
    if (this.sign > 0) this.moves.cheapest(parent, node);
    else this.moves.cheapest(node, parent);
  }

  /** Offers each of the node's neighbours a path through it. */
  private relax(node: number, reached: number, neighbours: number[]): void {
    const { prices, distances, parents, steps, frontier, sign } = this;
    const { bounds } = this.moves;
    const { k } = this.placement;
    const first = sign > 0 ? node * k : node;
    const stride = sign > 0 ? 1 : k;
    const base = reached - sign * prices[node];
    const { slack } = this.shortlist;
    for (let at = 0; at < neighbours.length; at++) {
      const next = neighbours[at];
      const known = distances[next];
      if (known <= reached) continue;
      const isPool = next === k || node === k;
      const step = !isPool
        ? bounds[first + next * stride]
        : sign > 0
          ? this.bound(node, next)
          : this.bound(next, node);
      const distance = base + sign * prices[next] + step;
      if (distance >= known || distance >= slack) continue;
      frontier.push(next, (distances[next] = Math.max(distance, reached)));
      parents[next] = node;
      steps[next] = step;
    }
  }

  /** Passes one row or place along a path, unless it is no longer needed or a step costs more than was thought. */
  private push(end: number): boolean {
    const { moves, parents, steps, quotas, sign } = this;
    const { k } = this.placement;
    if (this.excess(end) === 0) return false;
    let sound = true;
    let node = end;
    for (; parents[node] >= 0; node = parents[node]) {
      const from = sign > 0 ? parents[node] : node;
      const to = sign > 0 ? node : parents[node];
      if (from < k && to < k) moves.cheapest(from, to);
      sound &&= this.bound(from, to) <= steps[node];
    }
    if (!sound || this.excess(node) === 0) return false;
    for (node = end; parents[node] >= 0; node = parents[node]) {
      const from = sign > 0 ? parents[node] : node;
      const to = sign > 0 ? node : parents[node];
      if (from === k || to === k) {
        quotas[from === k ? to : from] += from === k ? -1 : 1;
        this.surplus += from === k ? -1 : 1;
      } else {
        moves.move(moves.cheapest(from, to) as number, to);
        moves.cheapest(from, to);
        this.shortlist.review(to);
      }
    }
    return true;
  }
}
