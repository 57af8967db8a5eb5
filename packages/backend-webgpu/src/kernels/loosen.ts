// Loosens each row's two bounds by how far the centroids moved, and lists the rows whose bounds then overlap.
// The bounds are those of Hamerly, "Making k-means even faster" (2010).
import { kernel } from '../gpu/kernel';
import { DIRECT_SQUARE, forEachIndex, FRAME, ROW_LIST } from '../wgsl/common';

/** For each cluster, `drifts` holds how far its centroid moved, and the furthest that any other did. */
export const LOOSEN = kernel({
  name: 'loosen',
  reads: {
    drifts: 'array<vec2f>',
    owners: 'array<u32>',
    copy: 'array<vec4f>',
    norms: 'array<f32>',
    centroidCopy: 'array<vec4f>',
  },
  writes: { bounds: 'array<Bounds>', pending: 'GrowingRows' },
  params: { rows: 'u32', k: 'u32' },
  code: `${FRAME}${ROW_LIST}${DIRECT_SQUARE}${forEachIndex(
    'params.rows',
    /* wgsl */ `
    let label = owners[index];
    if (label < params.k) {
      var upper = (bounds[index].upper + drifts[label].x) * WIDER;
      let lower = (bounds[index].lower - drifts[label].y) * NARROWER;
      if (upper >= lower && lower > 0.0) { upper = distanceAtMost(directSquare(index, label), norms[index]); }
      if (upper < lower) {
        bounds[index] = Bounds(upper, lower);
        continue;
      }
    }
    pending.items[atomicAdd(&pending.count, 1u)] = index;`,
  )}`,
});
