// For the silhouette: the weighted sum of the distances from each probe to each segment of the rows.
import { kernel } from '../gpu/kernel';
import { DIRECT_SQUARE, EXACT_SQUARE, forEachIndex, FRAME, WEIGHTED } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

/** The probes take the place of centroids. `order` has the segments' starts, one more for the end, then the rows. */
export const DISTANCE_SUMS = kernel({
  name: 'distance sums',
  reads: {
    order: 'array<u32>',
    copy: 'array<vec4f>',
    norms: 'array<f32>',
    centroidCopy: 'array<vec4f>',
    values: 'array<u32>',
    weights: 'array<Float64>',
    centroids: 'array<Float64>',
  },
  writes: { sums: 'array<Float64>' },
  params: { k: 'u32', segments: 'u32', weighted: 'u32' },
  code: /* wgsl */ `${FLOAT64}${FRAME}${DIRECT_SQUARE}${EXACT_SQUARE}${WEIGHTED}
// √square × 2^exponent, to float32's precision. A GPU's own root may lean one way, so it gets a step of Newton's.
fn scaledRoot(square: f32, exponent: i32) -> Float64 {
  let guess = sqrt(square);
  let root = widened(bitcast<u32>(guess + fma(-guess, guess, square) / (2.0 * guess)));
  return Float64(root.x, root.y + (bitcast<u32>(exponent) << 20u));
}

fn distanceTo(row: u32, probe: u32) -> Float64 {
  var square = directSquare(row, probe);
  var exponent = params.unitExponent;
  // Copying's error grows with the row's norm, so the copies serve only for a distance not far below that.
  if (square < norms[row] / 16.0 + FLOOR * 0x1p30f || square >= SATURATION) {
    let exact = exactSquare(row, probe);
    if ((exact.y >> 20u) == 0u) { return Float64(); }
    exponent = (lastPlace(exact) + 52) >> 1u;
    square = narrowed(exact, 2 * exponent, LARGEST_EXPONENT);
  }
  return scaledRoot(square, exponent);
}
${forEachIndex(
  'params.segments * params.k',
  /* wgsl */ `
    let segment = index / params.k;
    var sum = Float64();
    for (var at = order[segment]; at < order[segment + 1u]; at++) {
      let row = order[params.segments + 1u + at];
      sum = add(sum, weighted(distanceTo(row, index % params.k), row));
    }
    sums[index] = sum;`,
)}`,
});
