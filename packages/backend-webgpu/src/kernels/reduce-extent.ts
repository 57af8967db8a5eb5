// A parallel reduction: each workgroup gives four values with the same `Extent` as all that it read.
import { kernel } from '../gpu/kernel';
import { GROUP_SIZE, VALUE_AT } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

/** A workgroup's partial result: its largest, its smallest above zero, a fraction, and a value that float32 cannot hold. */
export const PARTIAL_BYTES = 4 * 8;

export const REDUCE_EXTENT = kernel({
  name: 'reduce extent',
  reads: { values: 'array<u32>' },
  writes: { partials: 'array<Extremes>' },
  params: { count: 'u32' },
  code: /* wgsl */ `${FLOAT64}${VALUE_AT}
// Magnitudes, with zero for none.
struct Extremes { largest: Float64, smallest: Float64, fraction: Float64, tooFine: Float64 }

fn joined(a: Extremes, b: Extremes) -> Extremes {
  let isSmaller = isZero(a.smallest) || (!isZero(b.smallest) && below(b.smallest, a.smallest));
  return Extremes(
    select(a.largest, b.largest, below(a.largest, b.largest)),
    select(a.smallest, b.smallest, isSmaller),
    select(a.fraction, b.fraction, isZero(a.fraction)),
    select(a.tooFine, b.tooFine, isZero(a.tooFine)));
}

fn extremesOf(size: Float64) -> Extremes {
  let digits = significand(size);
  let trailing = select(countTrailingZeros(digits.x), 32u + countTrailingZeros(digits.y), digits.x == 0u);
  let lowestBit = lastPlace(size) + i32(trailing);
  let highestBit = lastPlace(size) + 63 - i32(leadingZeros(digits));
  let fitsFloat32 = highestBit < 128 && lowestBit >= max(highestBit - 23, -149);
  return Extremes(size, size, select(size, Float64(), lowestBit >= 0), select(size, Float64(), fitsFloat32));
}

var<workgroup> gathered: array<Extremes, ${GROUP_SIZE}>;

@compute @workgroup_size(${GROUP_SIZE})
fn main(
  @builtin(local_invocation_index) thread: u32,
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  var own = Extremes();
  for (var at = group.x * ${GROUP_SIZE}u + thread; at < params.count; at += groups.x * ${GROUP_SIZE}u) {
    own = joined(own, extremesOf(magnitude(valueAt(at))));
  }
  gathered[thread] = own;
  workgroupBarrier();
  if (thread > 0u) { return; }
  for (var other = 1u; other < ${GROUP_SIZE}u; other++) { own = joined(own, gathered[other]); }
  partials[group.x] = own;
}`,
});
