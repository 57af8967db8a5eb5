// Copies rows or centroids into core's `Float32Frame`, in groups of four columns padded with zeros.
import { kernel } from '../gpu/kernel';
import { forEachIndex, FRAME, VALUE_AT } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

/** Group `quad` of row `row` lies at row × rowStep + quad × quadStep. */
const LAYOUT = { count: 'u32', rowStep: 'u32', quadStep: 'u32' } as const;

export const FRAME_COPY = kernel({
  name: 'frame copy',
  reads: { values: 'array<u32>', origin: 'array<Float64>' },
  writes: { copy: 'array<f32>' },
  params: LAYOUT,
  code: `${FLOAT64}${FRAME}${VALUE_AT}${forEachIndex(
    'params.count * params.quads * 4u',
    /* wgsl */ `
    let row = index / (params.quads * 4u);
    let column = index % (params.quads * 4u);
    var value = 0.0f;
    if (column < params.cols) {
      let centred = add(valueAt(row * params.cols + column), negated(origin[column]));
      value = narrowed(centred, params.unitExponent, LARGEST_EXPONENT);
    }
    copy[(row * params.rowStep + column / 4u * params.quadStep) * 4u + column % 4u] = value;`,
  )}`,
});

/** The squared norm of each row of a copy. */
export const NORMS = kernel({
  name: 'norms',
  reads: { copy: 'array<vec4f>' },
  writes: { norms: 'array<f32>' },
  params: LAYOUT,
  code: forEachIndex(
    'params.count',
    /* wgsl */ `
    var sums = vec4f();
    for (var quad = 0u; quad < params.quads; quad++) {
      let part = copy[index * params.rowStep + quad * params.quadStep];
      sums = fma(part, part, sums);
    }
    norms[index] = (sums.x + sums.z) + (sums.y + sums.w);`,
  ),
});
