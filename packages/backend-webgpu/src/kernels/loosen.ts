// Loosens each row's two bounds by how far the centroids moved, and lists the rows whose bounds then overlap.
// The bounds are those of Hamerly, "Making k-means even faster" (2010).
import { kernel } from '../gpu/kernel';
import { DIRECT_BOUNDS, DIRECT_SQUARE, forEachIndex, FRAME, ROW_LIST } from '../wgsl/common';

export const DRIFTS_HEADER_BYTES = 8;

/** Bounds each centroid's drift, and finds the two largest. A float that is not negative is ordered as its bits are. */
export const DRIFTS = kernel({
  name: 'drifts',
  reads: { formerCopy: 'array<vec4f>', centroidCopy: 'array<vec4f>', centroidNorms: 'array<f32>' },
  writes: { drifts: 'Drifts' },
  params: { k: 'u32', formerK: 'u32' },
  code: /* wgsl */ `${FRAME}${DIRECT_BOUNDS}
struct Drifts { most: atomic<u32>, next: atomic<u32>, each: array<f32> }
${forEachIndex(
  'params.k',
  /* wgsl */ `
    var drift = FAR;
    if (index < params.formerK && centroidNorms[index] < SATURATION) {
      var sums = vec4f();
      for (var quad = 0u; quad < params.quads; quad++) {
        let gaps = centroidCopy[quad * params.k + index] - formerCopy[quad * params.formerK + index];
        sums = fma(gaps, gaps, sums);
      }
      drift = distanceAtMost(dot(sums, vec4f(1.0)), centroidNorms[index]);
    }
    drifts.each[index] = drift;
    let bits = bitcast<u32>(drift);
    atomicMax(&drifts.next, min(bits, atomicMax(&drifts.most, bits)));`,
)}`,
});

export const LOOSEN = kernel({
  name: 'loosen',
  reads: {
    drifts: 'Drifts',
    owners: 'array<u32>',
    copy: 'array<vec4f>',
    norms: 'array<f32>',
    centroidCopy: 'array<vec4f>',
  },
  writes: { bounds: 'array<Bounds>', pending: 'GrowingRows' },
  params: { rows: 'u32', k: 'u32' },
  code: /* wgsl */ `${FRAME}${ROW_LIST}${DIRECT_SQUARE}
struct Drifts { most: f32, next: f32, each: array<f32> }
${forEachIndex(
  'params.rows',
  /* wgsl */ `
    let label = owners[index];
    if (label < params.k) {
      let own = drifts.each[label];
      var upper = (bounds[index].upper + own) * WIDER;
      let lower = (bounds[index].lower - select(drifts.most, drifts.next, own == drifts.most)) * NARROWER;
      if (upper >= lower && lower > 0.0) { upper = distanceAtMost(directSquare(index, label), norms[index]); }
      if (upper < lower) {
        bounds[index] = Bounds(upper, lower);
        continue;
      }
    }
    pending.items[atomicAdd(&pending.count, 1u)] = index;`,
)}`,
});
