// Distances from one point to a few centroids, between their int16 copies.
import { gather, int, setFour, totals } from './lanes';
import { candidateList, candidateLower } from './scratch';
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

/** Makes every centroid a candidate. */
export function listAll(k: i32): void {
  let clusters = i32x4(0, 1, 2, 3);
  for (let index = 0; index < k; index += 4, clusters = i32x4.add(clusters, i32x4.splat(4)))
    setFour(candidateList, index, clusters);
}

/** Fills the candidates out to a multiple of four with a centroid that is further than any other. */
// @inline
export function padCandidates(centroids: Centroids, count: i32): void {
  setFour(candidateList, count, i32x4.splat(centroids.k));
}

/**
 * The distances from a copy to those of four centroids. A row's copy may be shorter than a centroid's; what is
 * read past its end meets the centroid's zeros.
 */
// @inline
export function distancesToFour(
  centroids: Centroids,
  copy: usize,
  norm: i32,
  a: i32,
  b: i32,
  c: i32,
  d: i32,
): v128 {
  const bytes = centroids.copyBytes;
  const bothNorms = i32x4.add(i32x4.splat(norm), gather(centroids.norms, a, b, c, d));
  const copyA = centroidCopy(centroids, a);
  const copyB = centroidCopy(centroids, b);
  const copyC = centroidCopy(centroids, c);
  const copyD = centroidCopy(centroids, d);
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
  return copyDistances(bothNorms, totals(dotA, dotB, dotC, dotD));
}

/** Fills `candidateLower` with lower bounds on the distances from one of `others` to every centroid. */
export function boundGaps(centroids: Centroids, others: Centroids, other: i32): void {
  const copy = centroidCopy(others, other);
  const norm = int(others.norms, other);
  const error = f32x4.splat(centroids.ownError + others.ownError);
  for (let next = 0; next < centroids.k; next += 4) {
    const distances = distancesToFour(centroids, copy, norm, next, next + 1, next + 2, next + 3);
    setFour(candidateLower, next, f32x4.sub(distances, error));
  }
}
