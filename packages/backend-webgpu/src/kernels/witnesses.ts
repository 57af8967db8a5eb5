// Boils the values down to a few that have the same `Extent` as all of them.
import { kernel } from '../gpu/kernel';
import { GROUP_SIZE, VALUE_AT } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

/** Each workgroup gives its largest, its smallest above zero, a fraction, and a value that float32 cannot hold. */
export const WITNESS_BYTES = 4 * 8;

export const WITNESSES = kernel({
  name: 'witnesses',
  reads: { values: 'array<u32>' },
  writes: { witnesses: 'array<Witnesses>' },
  params: { count: 'u32' },
  code: /* wgsl */ `${FLOAT64}${VALUE_AT}
// Magnitudes, with zero for none.
struct Witnesses { largest: Float64, smallest: Float64, fraction: Float64, tooFine: Float64 }

fn joined(a: Witnesses, b: Witnesses) -> Witnesses {
  let isSmaller = isZero(a.smallest) || (!isZero(b.smallest) && below(b.smallest, a.smallest));
  return Witnesses(
    select(a.largest, b.largest, below(a.largest, b.largest)),
    select(a.smallest, b.smallest, isSmaller),
    select(a.fraction, b.fraction, isZero(a.fraction)),
    select(a.tooFine, b.tooFine, isZero(a.tooFine)));
}

fn witnessesOf(size: Float64) -> Witnesses {
  let digits = significand(size);
  let trailing = select(countTrailingZeros(digits.x), 32u + countTrailingZeros(digits.y), digits.x == 0u);
  let lowestBit = lastPlace(size) + i32(trailing);
  let highestBit = lastPlace(size) + 63 - i32(leadingZeros(digits));
  let fitsFloat32 = highestBit < 128 && lowestBit >= max(highestBit - 23, -149);
  return Witnesses(size, size, select(size, Float64(), lowestBit >= 0), select(size, Float64(), fitsFloat32));
}

var<workgroup> gathered: array<Witnesses, ${GROUP_SIZE}>;

@compute @workgroup_size(${GROUP_SIZE})
fn main(
  @builtin(local_invocation_index) thread: u32,
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  var own = Witnesses();
  for (var at = group.x * ${GROUP_SIZE}u + thread; at < params.count; at += groups.x * ${GROUP_SIZE}u) {
    own = joined(own, witnessesOf(magnitude(valueAt(at))));
  }
  gathered[thread] = own;
  workgroupBarrier();
  if (thread > 0u) { return; }
  for (var other = 1u; other < ${GROUP_SIZE}u; other++) { own = joined(own, gathered[other]); }
  witnesses[group.x] = own;
}`,
});
