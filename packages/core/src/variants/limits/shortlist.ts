// The pairs of clusters between which a move is nearly free. Searches follow only these, which keeps them
// in step with k and not its square.

/** About how many pairs to list for each cluster. */
const PAIRS_PER_CLUSTER = 32;
/** A list is too long with this many times those pairs, and this many times the slack that a search needed. */
const TOO_LONG = 4;

export class Shortlist {
  /** For each node, those that it can pass to, and those that can pass to it. The pool is on every list. */
  outward: number[][] = [];
  inward: number[][] = [];
  /** No move off the list costs less than this, with prices. */
  slack = 0;
  private width = 0;
  private count = 0;
  private readonly listed: Uint8Array;

  constructor(
    private readonly k: number,
    private readonly bounds: Float64Array,
    private readonly prices: Float64Array,
  ) {
    this.listed = new Uint8Array(k * k);
  }

  /** `stuck` says that the last list led nowhere. `scale` is a typical cost, for a start. */
  rebuild(stuck: boolean, scale: number): void {
    const { k } = this;
    const growth = stuck ? 8 : this.count > PAIRS_PER_CLUSTER * k ? 0.5 : 1.5;
    this.slack = this.width = Math.max(this.width * growth, scale / 64, Number.MIN_VALUE);
    const lists = (): number[][] => [...Array.from({ length: k }, () => [k]), [...Array(k).keys()]];
    this.outward = lists();
    this.inward = lists();
    this.listed.fill(0);
    this.count = 0;
    for (let from = 0; from < k; from++) this.review(from);
  }

  /** Takes a change of prices off the slack. A long list that reaches far beyond it is given up for a shorter one. */
  spend(change: number): void {
    this.slack -= change;
    if (this.count < TOO_LONG * PAIRS_PER_CLUSTER * this.k || this.slack < TOO_LONG * change) return;
    this.width = Math.min(this.width, TOO_LONG * change);
    this.slack = 0;
  }

  /** Call it when a cluster gains a row, which may be cheap to move to a new neighbour. */
  review(from: number): void {
    const { k, bounds, prices, listed } = this;
    const limit = this.slack + prices[from];
    for (let to = 0, pair = from * k; to < k; to++, pair++) {
      if (bounds[pair] + prices[to] > limit || listed[pair] || to === from) continue;
      listed[pair] = 1;
      this.outward[from].push(to);
      this.inward[to].push(from);
      this.count++;
    }
  }
}
