// What follows a search in a run: new labels and bounds, then the gain and the exact sums of the rows that moved.
import { kernel } from '../gpu/kernel';
import {
  ADD_TO_TOTAL,
  EXACT_SQUARE,
  forEachIndex,
  FRAME,
  listOf,
  ROW_AT,
  SNAPPED,
  VALUE_AT,
  WEIGHTED,
} from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const MOVE_BYTES = 12;
const MOVES = /* wgsl */ `
struct Move { row: u32, left: u32, joined: u32 }
${listOf('Move')}`;

export const CHANGES_HEADER_BYTES = 16;

/**
 * `changes` tells of a tie and lists the clusters that gained or lost a row, which `marks` keeps from repeating.
 * It comes in with the search's progress, and nothing is committed while a row is left to settle.
 * `alsoKeep` runs for each `row`, whether it moves or not.
 */
function commitCode(alsoKeep = ''): string {
  return /* wgsl */ `${FRAME}${ROW_AT}${MOVES}
struct Changes { doubts: u32, claimed: u32, count: atomic<u32>, tied: atomic<u32>, clusters: array<u32> }

fn noteChange(cluster: u32) {
  if (atomicExchange(&marks[cluster], 1u) == 0u) { changes.clusters[atomicAdd(&changes.count, 1u)] = cluster; }
}
${forEachIndex(
  'select(0u, list.count, changes.claimed >= changes.doubts)',
  /* wgsl */ `
    let row = rowAt(index);${alsoKeep}
    let left = select(owners[row], NONE, params.isFirst == 1u);
    let joined = labels[index];
    if (left == joined) { continue; }
    owners[row] = joined;
    moves.items[atomicAdd(&moves.count, 1u)] = Move(row, left, joined);
    noteChange(joined);
    if (left < params.k) { noteChange(left); }`,
)}`;
}

const COMMITTED = {
  reads: { list: 'Rows', labels: 'array<u32>' },
  writes: { owners: 'array<u32>', moves: 'GrowingMoves', marks: 'array<atomic<u32>>', changes: 'Changes' },
  params: { k: 'u32', isFirst: 'u32' },
} as const;

export const COMMIT = kernel({ name: 'commit', ...COMMITTED, code: commitCode() });

export const COMMIT_WITH_BOUNDS = kernel({
  name: 'commit with bounds',
  reads: { ...COMMITTED.reads, found: 'array<Bounds>' },
  writes: { ...COMMITTED.writes, bounds: 'array<Bounds>' },
  params: COMMITTED.params,
  code: commitCode(/* wgsl */ `
    bounds[row] = found[index];
    if (found[index].lower == TIED) { atomicStore(&changes.tied, 1u); }`),
});

/** `totals` holds one number: the `gain` of an `Assignment`. */
export const GAIN = kernel({
  name: 'gain',
  reads: { moves: 'Moves', values: 'array<u32>', weights: 'array<Float64>', centroids: 'array<Float64>' },
  writes: { totals: 'array<atomic<u32>>' },
  params: { k: 'u32', weighted: 'u32', ceiling: 'Float64' },
  code: `${FLOAT64}${MOVES}${EXACT_SQUARE}${WEIGHTED}${SNAPPED}${ADD_TO_TOTAL}${forEachIndex(
    '2u * moves.count',
    /* wgsl */ `
    let moved = moves.items[index / 2u];
    if (moved.left >= params.k) { continue; }
    let isNew = index % 2u == 1u;
    let cost = snapped(weighted(exactSquare(moved.row, select(moved.left, moved.joined, isNew)), moved.row));
    addToTotal(0u, select(cost, minus(Long(), cost), isNew));`,
  )}`,
});

/**
 * Core's `SumLayout.add`, on integers. Adding a splitter rounds a value to the splitter's last place, so the
 * difference of their bits counts those places. `splitters` has one for each part of a weight, then of a value.
 */
export const SUMS = kernel({
  name: 'sums',
  reads: { moves: 'Moves', values: 'array<u32>', weights: 'array<Float64>', splitters: 'array<Float64>' },
  writes: { totals: 'array<atomic<u32>>' },
  params: { weighted: 'u32', weightParts: 'u32', stride: 'u32' },
  code: /* wgsl */ `${FLOAT64}${FRAME}${MOVES}${VALUE_AT}${WEIGHTED}${ADD_TO_TOTAL}
fn transfer(moved: Move, place: u32, amount: Long) {
  addToTotal(moved.joined * params.stride + place, amount);
  if (moved.left != NONE) { addToTotal(moved.left * params.stride + place, minus(Long(), amount)); }
}
${forEachIndex(
  'moves.count * (params.cols + 1u)',
  /* wgsl */ `
    let moved = moves.items[index / (params.cols + 1u)];
    let column = index % (params.cols + 1u);
    // The place past the last column stands for the row's count and weight.
    let isWeight = column == params.cols;
    var rest = ONE;
    if (isWeight) { transfer(moved, 0u, Long(1u, 0u)); } else { rest = valueAt(moved.row * params.cols + column); }
    rest = weighted(rest, moved.row);
    var part = select(params.weightParts, 0u, isWeight);
    var place = select(1u + params.weightParts + column, 1u, isWeight);
    let end = select(params.stride, 1u + params.weightParts, isWeight);
    while (place < end && !isZero(rest)) {
      let raised = add(rest, splitters[part]);
      transfer(moved, place, minus(raised, splitters[part]));
      rest = add(rest, add(splitters[part], negated(raised)));
      part++;
      place += select(params.cols, 1u, isWeight);
    }`,
)}`,
});

/** Packs the sums of the changed clusters, as float64. `places` has the exponent of 1 at each place of a cluster's. */
export const PACK_SUMS = kernel({
  name: 'pack sums',
  reads: { changes: 'Changes', totals: 'array<Long>', places: 'array<i32>' },
  writes: { packed: 'array<Float64>' },
  params: { stride: 'u32' },
  code: /* wgsl */ `${FLOAT64}
struct Changes { doubts: u32, claimed: u32, count: u32, tied: u32, clusters: array<u32> }
${forEachIndex(
  'changes.count * params.stride',
  /* wgsl */ `
    let place = index % params.stride;
    let total = totals[changes.clusters[index / params.stride] * params.stride + place];
    let signBit = total.y & SIGN;
    packed[index] = rounded(signBit, select(total, minus(Long(), total), signBit != 0u), places[place]);`,
)}`,
});
