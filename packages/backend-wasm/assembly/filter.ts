// Lower bounds on the distances from one point to a shortlist of centroids, from their int16 copies.
import { gather, int, setFour, totals } from './lanes';
import { shortlist, shortlistLower } from './scratch';
import { Centroids, Rows } from './structs';

// @inline
export function rowCopy(rows: Rows, row: i32): usize {
  return rows.copies + (row as usize) * rows.copyBytes;
}

// @inline
export function centroidCopy(centroids: Centroids, cluster: i32): usize {
  return centroids.copies + (cluster as usize) * centroids.copyBytes;
}

// @inline
export function addDot(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

/** Four parts of the dot product of two copies. */
// @inline
export function dotOf(a: usize, b: usize, bytes: usize): v128 {
  let dot = i32x4.dot_i16x8_s(v128.load(a), v128.load(b));
  for (let at: usize = 16; at < bytes; at += 16) dot = addDot(dot, v128.load(a + at), v128.load(b + at));
  return dot;
}

/** The distance between copies: ‖a − b‖² = ‖a‖² + ‖b‖² − 2 a·b, which is exact in integers. */
// @inline
export function copyDistances(norms: v128, dots: v128): v128 {
  return f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.sub(norms, i32x4.add(dots, dots))));
}

/** Puts every centroid on the shortlist. */
export function listAll(k: i32): void {
  let clusters = i32x4(0, 1, 2, 3);
  for (let index = 0; index < k; index += 4, clusters = i32x4.add(clusters, i32x4.splat(4)))
    setFour(shortlist, index, clusters);
}

/**
 * Fills `shortlistLower`, four centroids at a time, padding the list to suit; `margin` is the two rounding
 * errors. A row's copy may be shorter
 * than a centroid's; what is read past its end meets the centroid's zeros.
 */
// @inline
export function filterShortlist(centroids: Centroids, copy: usize, norm: i32, margin: f32, count: i32): void {
  const list = shortlist;
  const lowers = shortlistLower;
  const copies = centroids.copies;
  const bytes = centroids.copyBytes;
  const norms = centroids.norms;
  const error = f32x4.splat(margin);
  const ownNorm = i32x4.splat(norm);
  setFour(list, count, i32x4.splat(centroids.k));
  for (let index = 0; index < count; index += 4) {
    const a = int(list, index);
    const b = int(list, index + 1);
    const c = int(list, index + 2);
    const d = int(list, index + 3);
    const bothNorms = i32x4.add(ownNorm, gather(norms, a, b, c, d));
    const copyA = copies + (a as usize) * bytes;
    const copyB = copies + (b as usize) * bytes;
    const copyC = copies + (c as usize) * bytes;
    const copyD = copies + (d as usize) * bytes;
    let dotA = i32x4.splat(0);
    let dotB = dotA;
    let dotC = dotA;
    let dotD = dotA;
    let at: usize = 0;
    do {
      const point = v128.load(copy + at);
      dotA = addDot(dotA, point, v128.load(copyA + at));
      dotB = addDot(dotB, point, v128.load(copyB + at));
      dotC = addDot(dotC, point, v128.load(copyC + at));
      dotD = addDot(dotD, point, v128.load(copyD + at));
      at += 16;
    } while (at < bytes);
    setFour(lowers, index, f32x4.sub(copyDistances(bothNorms, totals(dotA, dotB, dotC, dotD)), error));
  }
}

export function filterRow(centroids: Centroids, row: i32, count: i32): void {
  const rows = centroids.rows;
  filterShortlist(centroids, rowCopy(rows, row), int(rows.norms, row), centroids.error, count);
}
