// Tries out seeding candidates: float32 rules out most pairs of a row and a candidate, and float64 measures the rest.
import { MOST_CANDIDATES } from '@kmeans-kit/core';
import { kernel } from '../gpu/kernel';
import {
  ADD_TO_TOTAL,
  DIRECT_SQUARE,
  EXACT_SQUARE,
  forEachIndex,
  FRAME,
  listOf,
  SNAPPED,
  WEIGHTED,
} from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const PAIR_BYTES_PER_ROW = 4 * MOST_CANDIDATES;
const PAIRS = /* wgsl */ `
// row × k + candidate
alias Pair = u32;
${listOf('Pair')}`;

/** Lists the pairs in which the candidate may be nearer than the row's centre. */
export const SCREEN = kernel({
  name: 'screen',
  reads: {
    squares: 'array<Float64>',
    copy: 'array<vec4f>',
    norms: 'array<f32>',
    centroidCopy: 'array<vec4f>',
  },
  writes: { pairs: 'GrowingPairs' },
  params: { rows: 'u32', k: 'u32' },
  code: `${FLOAT64}${FRAME}${PAIRS}${DIRECT_SQUARE}${forEachIndex(
    'params.rows * params.k',
    /* wgsl */ `
    let row = index / params.k;
    if (isZero(squares[row])) { continue; }
    let current = sqrt(narrowed(squares[row], 2 * params.unitExponent, 126)) * WIDER;
    if (distanceAtLeast(directSquare(row, index % params.k), norms[row]) > current) { continue; }
    pairs.items[atomicAdd(&pairs.count, 1u)] = index;`,
  )}`,
});

/** `totals` has two numbers for each candidate: its gain, and how many rows it would win. It takes the pairs from `start` to `end`. */
export const WEIGH = kernel({
  name: 'weigh',
  reads: {
    pairs: 'Pairs',
    squares: 'array<Float64>',
    values: 'array<u32>',
    weights: 'array<Float64>',
    centroids: 'array<Float64>',
  },
  writes: { totals: 'array<atomic<u32>>' },
  params: { k: 'u32', weighted: 'u32', ceiling: 'Float64', start: 'u32', end: 'u32' },
  code: `${FLOAT64}${PAIRS}${EXACT_SQUARE}${WEIGHTED}${SNAPPED}${ADD_TO_TOTAL}${forEachIndex(
    'clamp(pairs.count, params.start, params.end) - params.start',
    /* wgsl */ `
    let row = pairs.items[params.start + index] / params.k;
    let candidate = pairs.items[params.start + index] % params.k;
    let square = exactSquare(row, candidate);
    if (!below(square, squares[row])) { continue; }
    addToTotal(2u * candidate, minus(snapped(weighted(squares[row], row)), snapped(weighted(square, row))));
    addToTotal(2u * candidate + 1u, Long(1u, 0u));`,
  )}`,
});

export const WIN_BYTES = 16;

/** Gives one candidate its rows, and lists them with their new squares. */
export const ADOPT = kernel({
  name: 'adopt',
  reads: { pairs: 'Pairs', values: 'array<u32>', centroids: 'array<Float64>' },
  writes: { squares: 'array<Float64>', wins: 'GrowingWins' },
  params: { k: 'u32', candidate: 'u32' },
  code: /* wgsl */ `${FLOAT64}${PAIRS}${EXACT_SQUARE}
struct Win { square: Float64, row: u32 }
${listOf('Win')}
${forEachIndex(
  'pairs.count',
  /* wgsl */ `
    if (pairs.items[index] % params.k != params.candidate) { continue; }
    let row = pairs.items[index] / params.k;
    let square = exactSquare(row, params.candidate);
    if (!below(square, squares[row])) { continue; }
    squares[row] = square;
    wins.items[atomicAdd(&wins.count, 1u)] = Win(square, row);`,
)}`,
});
