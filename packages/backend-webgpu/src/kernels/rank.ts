// Finds the `count` nearest in each row's pool of centroids, for a batch of `rows` rows from `first` in a list.
// Float32 keeps `capacity` entries for each row, a few more than are wanted, and float64 decides among them.
// Slot s of the batch's row i is entry s × rows + i, so that neighbouring threads touch neighbouring memory.
import { type Kernel, kernel } from '../gpu/kernel';
import {
  DIRECT_BOUNDS,
  DIRECT_SQUARE,
  EXACT_SQUARE,
  forEachIndex,
  FRAME,
  listOf,
  ROW_AT,
  unrolled,
} from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';
import type { Pool } from './pools';

/** A thread measures this many centroids at once, for one reading of its row. */
export const BLOCK = 8;
export const CONTENDER_BYTES = 12;

/** Each kernel does the part of its work from `start` to `end`. */
const PARAMS = {
  k: 'u32',
  weighted: 'u32',
  first: 'u32',
  rows: 'u32',
  capacity: 'u32',
  count: 'u32',
  measured: 'u32',
  start: 'u32',
  end: 'u32',
} as const;

const ENTRIES = /* wgsl */ `${FLOAT64}${FRAME}
struct Entry { square: f32, cluster: u32 }
struct Contender { entry: u32, row: u32, cluster: u32 }
${listOf('Contender')}
// The key of an entry that is empty, or surely not among the nearest.
const OUT = Float64(NONE, NONE);`;

type PoolKernel<Buffers extends string> = Kernel<Buffers, keyof typeof PARAMS>;

/**
 * A thread takes a row through some places of its pool. The row's entries are a heap with the furthest in slot 0.
 * Neighbouring threads read the same centroids if their rows are of one cluster.
 */
export function scanKernel<Buffers extends string>(
  pool: Pool<Buffers>,
): PoolKernel<Buffers | 'list' | 'copy' | 'centroidCopy' | 'entries'> {
  const each = (line: (at: number) => string): string => unrolled(BLOCK, line);
  return kernel({
    name: `scan ${pool.name}`,
    reads: { ...pool.reads, list: 'Rows', copy: 'array<vec4f>', centroidCopy: 'array<vec4f>' },
    writes: { entries: 'array<Entry>' },
    params: PARAMS,
    code: /* wgsl */ `${ENTRIES}${ROW_AT}${DIRECT_SQUARE}${pool.code}
fn replaceFurthest(index: u32, entry: Entry) {
  var slot = 0u;
  for (var child = 1u; child < params.capacity; child = 2u * slot + 1u) {
    let sibling = min(child + 1u, params.capacity - 1u);
    let left = entries[child * params.rows + index];
    let right = entries[sibling * params.rows + index];
    if (max(left.square, right.square) <= entry.square) { break; }
    let isRight = right.square > left.square;
    entries[slot * params.rows + index] = Entry(max(left.square, right.square), select(left.cluster, right.cluster, isRight));
    slot = select(child, sibling, isRight);
  }
  entries[slot * params.rows + index] = entry;
}
${forEachIndex(
  'params.rows',
  /* wgsl */ `
    let row = rowAt(params.first + index);
    for (var slot = 0u; params.start == 0u && slot < params.capacity; slot++) {
      entries[slot * params.rows + index] = Entry(FAR, NONE);
    }
    var furthest = entries[index].square;
    let end = min(params.end, poolSize(row));
    for (var base = params.start; base < end; base += ${BLOCK}u) {
      let clusters = array(${each((at) => `candidateAt(row, min(base + ${at}u, end - 1u)),`)});
      var sums = array<vec4f, ${BLOCK}>();
      for (var quad = 0u; quad < params.quads; quad++) {
        ${each((at) => `sums[${at}] += squaredGaps(row, min(clusters[${at}], params.k - 1u), quad);`)}
      }
      let squares = array(${each((at) => `dot(sums[${at}], vec4f(1.0)),`)});
      for (var at = 0u; at < min(${BLOCK}u, end - base); at++) {
        let cluster = clusters[at];
        if (cluster >= params.k) { continue; }
        // Direct bounds have room for this factor and its two roundings.
        let square = squares[at] * narrowed(correction(row, cluster), 0, 1);
        if (square >= furthest || isPassedOver(row, base + at, cluster)) { continue; }
        replaceFurthest(index, Entry(square, cluster));
        furthest = entries[index].square;
      }
    }`,
)}`,
  });
}

/**
 * A thread takes an entry. One that is surely out, or surely in and not to be `measured`, gets a key that says so,
 * and any other is a contender. If even a row's furthest is not out, the scan may have dropped one that is in,
 * and the row is `crowded`.
 */
export const SIFT = kernel({
  name: 'sift',
  reads: { list: 'Rows', norms: 'array<f32>', entries: 'array<Entry>' },
  writes: { keys: 'array<Float64>', contenders: 'GrowingContenders', crowded: 'GrowingRows' },
  params: PARAMS,
  code: `${ENTRIES}${ROW_AT}${DIRECT_BOUNDS}${forEachIndex(
    'params.end - params.start',
    /* wgsl */ `
    let entry = params.start + index;
    let own = entries[entry];
    keys[entry] = OUT;
    if (own.cluster == NONE) { continue; }
    let row = rowAt(params.first + entry % params.rows);
    let norm = norms[row];
    let bounds = Bounds(distanceAtMost(own.square, norm), distanceAtLeast(own.square, norm));
    var surelyNearer = 0u;
    var noFurther = 0u;
    for (var other = entry % params.rows; other < params.capacity * params.rows; other += params.rows) {
      surelyNearer += u32(distanceAtMost(entries[other].square, norm) < bounds.lower);
      noFurther += u32(distanceAtLeast(entries[other].square, norm) <= bounds.upper);
    }
    if (surelyNearer >= params.count) { continue; }
    keys[entry] = Float64();
    if (entry < params.rows) {
      crowded.items[atomicAdd(&crowded.count, 1u)] = row;
    } else if (noFurther > params.count || params.measured == 1u) {
      contenders.items[atomicAdd(&contenders.count, 1u)] = Contender(entry, row, own.cluster);
    }`,
  )}`,
});

/** Gives each contender its float64 square as its key. They are listed so that no thread idles beside one. */
export function contendKernel<Buffers extends string>(
  pool: Pool<Buffers>,
): PoolKernel<Buffers | 'contenders' | 'values' | 'centroids' | 'keys'> {
  return kernel({
    name: `contend ${pool.name}`,
    reads: { ...pool.reads, contenders: 'Contenders', values: 'array<u32>', centroids: 'array<Float64>' },
    writes: { keys: 'array<Float64>' },
    params: PARAMS,
    code: `${ENTRIES}${EXACT_SQUARE}${pool.code}${forEachIndex(
      'clamp(contenders.count, params.start, params.end) - params.start',
      /* wgsl */ `
    let own = contenders.items[params.start + index];
    keys[own.entry] = multiply(exactSquare(own.row, own.cluster), correction(own.row, own.cluster));`,
    )}`,
  });
}

/**
 * A thread takes an entry, and counts those before it. Each row from `firstRow` has `width` places in `labels`, and
 * if `measured` in `squares`; those left over get no label and 0. A crowded row's are left as they were.
 */
export const PLACE = kernel({
  name: 'place',
  reads: { list: 'Rows', entries: 'array<Entry>', keys: 'array<Float64>' },
  writes: { labels: 'array<u32>', squares: 'array<Float64>' },
  params: { ...PARAMS, firstRow: 'u32', width: 'u32' },
  code: `${ENTRIES}${ROW_AT}${forEachIndex(
    'params.end - params.start',
    /* wgsl */ `
    let entry = params.start + index;
    let furthest = entry % params.rows;
    if (any(keys[furthest] != OUT)) { continue; }
    let key = keys[entry];
    let cluster = entries[entry].cluster;
    var rank = 0u;
    for (var other = furthest; other < params.capacity * params.rows && rank < params.width; other += params.rows) {
      if (any(keys[other] != key)) {
        rank += u32(below(keys[other], key));
      } else {
        // Empty entries share a cluster.
        rank += u32(below(Long(other, entries[other].cluster), Long(entry, cluster)));
      }
    }
    if (rank >= params.width) { continue; }
    let at = (rowAt(params.first + furthest) - params.firstRow) * params.width + rank;
    let isFilled = rank < params.count && cluster != NONE;
    labels[at] = select(NONE, cluster, isFilled);
    if (params.measured == 1u) { squares[at] = select(Float64(), key, isFilled); }`,
  )}`,
});
