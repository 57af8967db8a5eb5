// How the answers of several shards combine. Every sum here is exact, so their order does not matter.
import type { CostTotal } from '../exact/cost';

/** Waits for every shard, so that none is still at work when a failure reaches the caller. */
export async function everyShard<T, R>(
  shards: T[],
  ask: (shard: T, index: number) => Promise<R>,
): Promise<R[]> {
  const outcomes = await Promise.allSettled(shards.map(ask));
  return outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  });
}

export function addTables(tables: Float64Array[]): Float64Array {
  const sum = tables[0].slice();
  for (const table of tables.slice(1)) {
    for (let at = 0; at < sum.length; at++) sum[at] += table[at];
  }
  return sum;
}

export function addTotals(totals: CostTotal[]): CostTotal {
  return totals.reduce((a, b) => ({ total: a.total + b.total, peak: Math.max(a.peak, b.peak) }));
}

/** Where each length starts when they are laid end to end, and then where the last one ends. */
export function startsOf(lengths: number[]): number[] {
  const starts = [0];
  for (const length of lengths) starts.push(starts[starts.length - 1] + length);
  return starts;
}

export function joinLabels(parts: Int32Array[]): Int32Array {
  const starts = startsOf(parts.map((part) => part.length));
  const labels = new Int32Array(starts[parts.length]);
  parts.forEach((part, index) => labels.set(part, starts[index]));
  return labels;
}

/** The positions that fall in one shard: where they stood in the request, and their offsets in the shard. */
export interface Share {
  shard: number;
  places: number[];
  offsets: number[];
}

/** Deals positions out to the shards whose ranges hold them. A shard with none is left out. */
export function deal(positions: ArrayLike<number>, starts: number[]): Share[] {
  const shares: Share[] = starts.slice(1).map((_, shard) => ({ shard, places: [], offsets: [] }));
  for (let place = 0; place < positions.length; place++) {
    let shard = 0;
    while (positions[place] >= starts[shard + 1]) shard++;
    shares[shard].places.push(place);
    shares[shard].offsets.push(positions[place] - starts[shard]);
  }
  return shares.filter((share) => share.places.length > 0);
}
