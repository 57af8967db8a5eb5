// Scores eight rows against every centroid. Each lane holds a row, so no step works across lanes.
//
// A score is x·c − ⌊‖c‖² / 2⌋, so the highest is the nearest, and ‖x‖² − 2 × score is the squared distance
// between the copies, or one less.
import { addDot, centroidCopy, rowCopy } from './filter';
import { gather, highHalves, int, lowHalves, zipHigh, zipLow } from './lanes';
import { scores, tile } from './scratch';
import { Centroids, Rows } from './structs';

/** Two vectors, for eight rows: the size of a pair of columns in the tile, and of a centroid's scores. */
export const EIGHT_LANES: usize = 32;

/** Interleaves four copies, four bytes at a time, into one half of the tile. */
// @inline
export function transposeFour(
  copyA: usize,
  copyB: usize,
  copyC: usize,
  copyD: usize,
  bytes: usize,
  target: usize,
): void {
  let at: usize = 0;
  let to = target;
  do {
    const a = v128.load(copyA + at);
    const b = v128.load(copyB + at);
    const c = v128.load(copyC + at);
    const d = v128.load(copyD + at);
    v128.store(to, lowHalves(zipLow(a, b), zipLow(c, d)));
    v128.store(to, highHalves(zipLow(a, b), zipLow(c, d)), 32);
    v128.store(to, lowHalves(zipHigh(a, b), zipHigh(c, d)), 64);
    v128.store(to, highHalves(zipHigh(a, b), zipHigh(c, d)), 96);
    at += 16;
    to += 4 * EIGHT_LANES;
  } while (at < bytes);
}

// @inline
function transposeRows(rows: Rows, list: usize, target: usize): void {
  const a = rowCopy(rows, int(list, 0));
  const b = rowCopy(rows, int(list, 1));
  transposeFour(a, b, rowCopy(rows, int(list, 2)), rowCopy(rows, int(list, 3)), rows.copyBytes, target);
}

/** Stores the scores of four centroids. */
// @inline
export function storeBlock(
  to: usize,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  e: v128,
  f: v128,
  g: v128,
  h: v128,
): void {
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
  v128.store(to, e, 64);
  v128.store(to, f, 80);
  v128.store(to, g, 96);
  v128.store(to, h, 112);
}

/** Up to four columns: the rows stay in registers. */
// @inline
function scoreNarrow(centroids: Centroids): void {
  const topLeft = v128.load(tile);
  const lowLeft = v128.load(tile, 16);
  const topRight = v128.load(tile, 32);
  const lowRight = v128.load(tile, 48);
  let copy = centroids.copies;
  let bias = centroids.biases;
  let to = scores;
  const end = to + (((centroids.k + 3) & ~3) as usize) * EIGHT_LANES;
  if (centroids.rows.cols <= 2) {
    do {
      const start = v128.load32_splat(bias);
      const pair = v128.load32_splat(copy);
      v128.store(to, addDot(start, topLeft, pair));
      v128.store(to, addDot(start, lowLeft, pair), 16);
      copy += 16;
      bias += 4;
      to += EIGHT_LANES;
    } while (to < end);
    return;
  }
  do {
    const start = v128.load32_splat(bias);
    const left = v128.load32_splat(copy);
    const right = v128.load32_splat(copy, 4);
    v128.store(to, addDot(addDot(start, topLeft, left), topRight, right));
    v128.store(to, addDot(addDot(start, lowLeft, left), lowRight, right), 16);
    copy += 16;
    bias += 4;
    to += EIGHT_LANES;
  } while (to < end);
}

/** Scores four centroids, which fills the registers with eight sums. Their copies are the steps apart from the first. */
// @inline
function scoreFour(
  tileStart: usize,
  tileEnd: usize,
  biases: v128,
  first: usize,
  step1: usize,
  step2: usize,
  step3: usize,
  to: usize,
): void {
  let top0 = v128.shuffle<i32>(biases, biases, 0, 0, 0, 0);
  let top1 = v128.shuffle<i32>(biases, biases, 1, 1, 1, 1);
  let top2 = v128.shuffle<i32>(biases, biases, 2, 2, 2, 2);
  let top3 = v128.shuffle<i32>(biases, biases, 3, 3, 3, 3);
  let low0 = top0;
  let low1 = top1;
  let low2 = top2;
  let low3 = top3;
  let copy = first;
  let at = tileStart;
  do {
    const top = v128.load(at);
    const low = v128.load(at, 16);
    const pair0 = v128.load32_splat(copy);
    top0 = addDot(top0, top, pair0);
    low0 = addDot(low0, low, pair0);
    const pair1 = v128.load32_splat(copy + step1);
    top1 = addDot(top1, top, pair1);
    low1 = addDot(low1, low, pair1);
    const pair2 = v128.load32_splat(copy + step2);
    top2 = addDot(top2, top, pair2);
    low2 = addDot(low2, low, pair2);
    const pair3 = v128.load32_splat(copy + step3);
    top3 = addDot(top3, top, pair3);
    low3 = addDot(low3, low, pair3);
    copy += 4;
    at += EIGHT_LANES;
  } while (at < tileEnd);
  storeBlock(to, top0, low0, top1, low1, top2, low2, top3, low3);
}

// @inline
function endOfTile(rows: Rows): usize {
  return tile + ((rows.cols + 1) >> 1) * EIGHT_LANES;
}

// @inline
function scoreWide(centroids: Centroids): void {
  const tileStart = tile;
  const tileEnd = endOfTile(centroids.rows);
  const bytes = centroids.copyBytes;
  let block = centroids.copies;
  let bias = centroids.biases;
  let to = scores;
  const end = to + (centroids.k as usize) * EIGHT_LANES;
  do {
    scoreFour(tileStart, tileEnd, v128.load(bias), block, bytes, 2 * bytes, 3 * bytes, to);
    block += 4 * bytes;
    bias += 16;
    to += 4 * EIGHT_LANES;
  } while (to < end);
}

// @inline
function transposeEight(rows: Rows, list: usize): void {
  transposeRows(rows, list, tile);
  transposeRows(rows, list + 16, tile + 16);
}

/** Fills `scores` for the eight rows at `list`, padded to a multiple of four centroids. */
export function scoreEight(centroids: Centroids, list: usize): void {
  transposeEight(centroids.rows, list);
  if (centroids.rows.cols <= 4) scoreNarrow(centroids);
  else scoreWide(centroids);
}

/** As `scoreEight`, for the `count` centroids listed at `offered`, in that order. */
export function scoreOffered(centroids: Centroids, list: usize, offered: usize, count: i32): void {
  transposeEight(centroids.rows, list);
  for (let entry = 0, last = count - 1; entry < count; entry += 4) {
    const a = int(offered, entry);
    const b = int(offered, min(entry + 1, last));
    const c = int(offered, min(entry + 2, last));
    const d = int(offered, min(entry + 3, last));
    const first = centroidCopy(centroids, a);
    scoreFour(
      tile,
      endOfTile(centroids.rows),
      gather(centroids.biases, a, b, c, d),
      first,
      centroidCopy(centroids, b) - first,
      centroidCopy(centroids, c) - first,
      centroidCopy(centroids, d) - first,
      scores + (entry as usize) * EIGHT_LANES,
    );
  }
}

/** No more than the distance between the copies. */
// @inline
export function scoreDistances(norms: v128, score: v128): v128 {
  return f32x4.sqrt(
    f32x4.convert_i32x4_s(i32x4.max_s(i32x4.sub(norms, i32x4.add(score, score)), i32x4.splat(0))),
  );
}
