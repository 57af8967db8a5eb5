// Totals and peaks of the rows' costs, from their squared distances.
import { kernel } from '../gpu/kernel';
import { ADD_TO_TOTAL, forEachIndex, SNAPPED, totalAt, WEIGHTED } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const COST_TOTAL_BYTES = 16;

/**
 * Adds up each cluster's snapped costs; with `rises`, of going from `own` to `squares` where that is further.
 * A trial ceiling may be far too low, so a cost's two words have a total each, and neither can overflow.
 */
export const COST_TOTALS = kernel({
  name: 'cost totals',
  reads: {
    squares: 'array<Float64>',
    own: 'array<Float64>',
    owners: 'array<u32>',
    weights: 'array<Float64>',
  },
  writes: { totals: 'array<atomic<u32>>' },
  params: { rows: 'u32', rises: 'u32', weighted: 'u32', ceiling: 'Float64' },
  code: `${FLOAT64}${WEIGHTED}${SNAPPED}${ADD_TO_TOTAL}${forEachIndex(
    'params.rows',
    /* wgsl */ `
    let start = select(Float64(), own[index], params.rises == 1u);
    if (below(squares[index], start)) { continue; }
    let cost = snapped(weighted(add(squares[index], negated(start)), index));
    addToTotal(2u * owners[index], Long(cost.x, 0u));
    addToTotal(2u * owners[index] + 1u, Long(cost.y, 0u));`,
  )}`,
});

/** One cluster's total. Up to the ceiling it is exact, and past the ceiling it stays past it. */
export function costTotalAt(words: Int32Array, cluster: number, ceiling: number): number {
  return (totalAt(words, 2 * cluster + 1) * 2 ** 32 + totalAt(words, 2 * cluster)) * Number.EPSILON * ceiling;
}

export const PEAK_ROWS = 64;

/** The highest cost in each block of `PEAK_ROWS` rows. */
export const PEAKS = kernel({
  name: 'peaks',
  reads: { own: 'array<Float64>', weights: 'array<Float64>' },
  writes: { peaks: 'array<Float64>' },
  params: { rows: 'u32', blocks: 'u32', weighted: 'u32' },
  code: `${FLOAT64}${WEIGHTED}${forEachIndex(
    'params.blocks',
    /* wgsl */ `
    var peak = Float64();
    for (var row = index * ${PEAK_ROWS}u; row < min((index + 1u) * ${PEAK_ROWS}u, params.rows); row++) {
      let cost = weighted(own[row], row);
      peak = select(peak, cost, below(peak, cost));
    }
    peaks[index] = peak;`,
  )}`,
});
