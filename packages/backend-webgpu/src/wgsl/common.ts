// WGSL that several kernels share. Each piece names the buffers that it needs.
import { FLOAT32_FLOOR, FLOAT32_LARGEST, FLOAT32_SATURATION } from '@kmeans-kit/core/internal';

export const GROUP_SIZE = 64;

/** A kernel that runs `body` for each `index` below `count`, however many workgroups it is given. */
export function forEachIndex(count: string, body: string): string {
  return /* wgsl */ `
@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  for (var index = id.x; index < ${count}; index += groups.x * ${GROUP_SIZE}u) {${body}
  }
}`;
}

/** Compilers keep an array in registers only if every index is a constant, so loops over them are written out. */
export function unrolled(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join('\n');
}

export const LIST_HEADER_BYTES = 8;

/** A list as one kernel appends to it, and as the next reads it. With `every`, item i is simply i. */
export function listOf(item: string): string {
  return /* wgsl */ `
struct Growing${item}s { count: atomic<u32>, every: u32, items: array<${item}> }
struct ${item}s { count: u32, every: u32, items: array<${item}> }`;
}

export const ROW_LIST = /* wgsl */ `
alias Row = u32;
${listOf('Row')}`;

/** Needs `list`. */
export const ROW_AT = /* wgsl */ `${ROW_LIST}
fn rowAt(index: u32) -> u32 {
  if (list.every == 1u) { return index; }
  return list.items[index];
}`;

/** Needs `values`: the caller's own, as float32 or float64. */
export const VALUE_AT = /* wgsl */ `
fn valueAt(at: u32) -> Float64 {
  if (params.wide == 1u) { return Float64(values[2u * at], values[2u * at + 1u]); }
  return widened(values[at]);
}`;

/** Core's `squaredDistance`. Needs `values` and `centroids`. */
export const EXACT_SQUARE = /* wgsl */ `${VALUE_AT}
fn exactSquare(row: u32, cluster: u32) -> Float64 {
  // The four lanes take turns at the front. Joining opposite ones gives the same wherever the turns end.
  var lanes: array<Float64, 4>;
  for (var column = 0u; column < params.cols; column++) {
    let gap = add(valueAt(row * params.cols + column), negated(centroids[cluster * params.cols + column]));
    lanes = array(lanes[1], lanes[2], lanes[3], add(lanes[0], multiply(gap, gap)));
  }
  return add(add(lanes[0], lanes[2]), add(lanes[1], lanes[3]));
}`;

/** Needs `weights` and the parameter `weighted`. */
export const WEIGHTED = /* wgsl */ `
fn weighted(value: Float64, row: u32) -> Float64 {
  if (params.weighted == 0u) { return value; }
  return multiply(weights[row], value);
}`;

/** Core's `snap`, as a count of the ceiling's last places. Needs the parameter `ceiling`. */
export const SNAPPED = /* wgsl */ `
fn snapped(cost: Float64) -> Long {
  return minus(add(cost, params.ceiling), params.ceiling);
}`;

/** Adds to the signed 64-bit integers of `totals`, an array of atomic words. No order of adding can change them. */
export const ADD_TO_TOTAL = /* wgsl */ `
fn addToTotal(at: u32, amount: Long) {
  var high = amount.y;
  if (amount.x != 0u) { high += u32(atomicAdd(&totals[2u * at], amount.x) > ~amount.x); }
  if (high != 0u) { atomicAdd(&totals[2u * at + 1u], high); }
}`;

/** One of those totals, on the host. It is exact below 2^53. */
export function totalAt(words: Int32Array, at: number): number {
  return words[2 * at + 1] * 0x100000000 + (words[2 * at] >>> 0);
}

/** The limits of core's `Float32Frame`. Distances and norms in kernels are in its units. */
export const FRAME = /* wgsl */ `
const FLOOR = 0x1p${Math.log2(FLOAT32_FLOOR)}f;
const LARGEST_EXPONENT = ${Math.log2(FLOAT32_LARGEST)};
const SATURATION = 0x1p${Math.log2(FLOAT32_SATURATION)}f;
// WGSL has no infinity.
const FAR = 0x1p126f;
// Factors that outweigh the error of a square root and a few more operations.
const WIDER = 1.0f + 0x1p-19f;
const NARROWER = 1.0f - 0x1p-19f;
// No label.
const NONE = 0xffffffffu;

// On a row's distance to its own centroid, and to every other. A tie is marked by a lower bound of TIED.
struct Bounds { upper: f32, lower: f32 }
const TIED = -1.0f;

// The two least of some values, and where the least was.
struct Leaders { first: f32, second: f32, label: u32 }

fn merged(a: Leaders, b: Leaders) -> Leaders {
  let second = min(min(a.second, b.second), max(a.first, b.first));
  return Leaders(min(a.first, b.first), second, select(a.label, b.label, b.first < a.first));
}`;

/**
 * Bounds on a distance, from the sum of the squared differences of the float32 copies. They are far closer than
 * the filter's.
 *
 * With X and C the points in the frame, D their distance and u = 2^−23, copying moves them by at most
 * u (‖X‖ + ‖C‖) ≤ 2u‖X‖ + uD. No term of the square is negative and each is rounded at most cols + 2 times, so
 * the root is within (cols + 2) u / 2 of the copies' distance, relatively. The frame's `rounding` covers that,
 * the uD, and the arithmetic below; 4u‖X‖ covers the rest even though the norm is rounded too.
 */
export const DIRECT_BOUNDS = /* wgsl */ `
// \`norm\` is the row's squared norm.
fn copyingError(norm: f32) -> f32 {
  return 0x1p-21f * sqrt(norm) + sqrt(FLOOR);
}

fn distanceAtMost(square: f32, norm: f32) -> f32 {
  return select(FAR, sqrt(square) * (1.0 + params.rounding) + copyingError(norm), square < SATURATION);
}

fn distanceAtLeast(square: f32, norm: f32) -> f32 {
  return max(0.0, sqrt(square) * (1.0 - params.rounding) - copyingError(norm));
}`;

/** That sum, and its bounds. Needs `copy`, `centroidCopy` and the parameter `k`. */
export const DIRECT_SQUARE = /* wgsl */ `${DIRECT_BOUNDS}
fn squaredGaps(row: u32, cluster: u32, quad: u32) -> vec4f {
  let gaps = copy[row * params.quads + quad] - centroidCopy[quad * params.k + cluster];
  return gaps * gaps;
}

fn directSquare(row: u32, cluster: u32) -> f32 {
  var sums = vec4f();
  var quad = 0u;
  // Four at a time, so that their loads overlap.
  for (; quad + 3u < params.quads; quad += 4u) {
    sums += squaredGaps(row, cluster, quad) + squaredGaps(row, cluster, quad + 1u)
      + squaredGaps(row, cluster, quad + 2u) + squaredGaps(row, cluster, quad + 3u);
  }
  for (; quad < params.quads; quad++) { sums += squaredGaps(row, cluster, quad); }
  return (sums.x + sums.z) + (sums.y + sums.w);
}`;
