// The tiled kernel: a matrix product through workgroup memory, fused with each row's best and second best.
// No distance leaves the workgroup. A row whose two best lie within the error bound goes on to `settle`.
import { type Kernel, kernel } from '../gpu/kernel';
import { FRAME, ROW_AT, unrolled } from '../wgsl/common';
import { DOUBTS } from './settle';

/** A workgroup's threads stand in a grid, and each keeps the products of `TALL` rows and `wide` centroids. */
const [ACROSS, DOWN, TALL] = [8, 16, 8];
const THREADS = ACROSS * DOWN;
export const TILE_ROWS = DOWN * TALL;
/** The two spare places put one row's groups of columns in different banks of workgroup memory. */
const ROW_PITCH = TILE_ROWS + 2;

interface Tiling {
  wide: number;
  /** How many groups of four columns are in workgroup memory at once. */
  deep: number;
  /** Whether `labels` comes in holding a centroid for each row to pass over. */
  excluding: boolean;
}

/** The float32 copy is padded to a multiple of this many groups of four columns. */
export function depthFor(cols: number): number {
  return cols <= 8 ? 1 : 4;
}

/**
 * Turns a row's two least values of ‖c‖² − 2 x·c into bounds. By `Float32Frame`, adding ‖x‖² gives the squared
 * distance to within rounding × (‖X‖ + ‖C‖)². For the best centroid, ‖C‖ is known. Any other is either so far
 * out, ‖C‖ > ‖X‖ + √second, that it is further from the row than √second, or has an error bounded by that norm;
 * and none is further out than the furthest.
 */
const CONCLUDE = /* wgsl */ `
fn errorWithin(norm: f32, centroidLength: f32) -> f32 {
  let reach = sqrt(norm) + centroidLength;
  return params.rounding * WIDER * reach * reach + FLOOR;
}

fn conclude(index: u32, leaders: Leaders, largestNorm: f32) {
  let row = rowAt(index);
  let norm = norms[row];
  let first = max(0.0, leaders.first + norm);
  let second = max(0.0, leaders.second + norm);
  let upper = sqrt(first + errorWithin(norm, sqrt(centroidNorms[leaders.label]))) * WIDER;
  let furthest = min(sqrt(largestNorm), sqrt(norm) + sqrt(second));
  let lower = sqrt(max(0.0, second - errorWithin(norm, furthest))) * NARROWER;
  if (upper < lower && first < SATURATION) {
    labels[index] = leaders.label;
    found[index] = Bounds(upper, lower);
  } else {
    doubts.items[atomicAdd(&doubts.count, 1u)] = Doubt(index, row, norm);
  }
}`;

function source({ wide, deep, excluding }: Tiling): string {
  const tileClusters = ACROSS * wide;
  const clusterLoads = Math.ceil((tileClusters * deep) / THREADS);
  const products = (line: (row: number, cluster: number) => string): string =>
    unrolled(TALL, (row) => unrolled(wide, (cluster) => line(row, cluster)));

  // The next slice of columns is fetched into registers while this one is multiplied.
  const fetch = (base: string, quad: string): string => `
    ${unrolled(deep, (load) => `nextRows[${load}] = copy[starts[${load}] + ${quad}];`)}
    ${unrolled(clusterLoads, (load) => `nextClusters[${load}] = clusterQuad(${base}, ${quad}, thread + ${load * THREADS}u);`)}`;
  const share = `
    ${unrolled(deep, (load) => `tile[thread % DEEP * ${ROW_PITCH}u + thread / DEEP + ${(load * THREADS) / deep}u] = nextRows[${load}];`)}
    ${unrolled(clusterLoads, (load) => `tile[CLUSTERS_AT + thread + ${load * THREADS}u] = nextClusters[${load}];`)}`;
  const multiply = `
    ${unrolled(wide, (cluster) => `let c${cluster} = tile[CLUSTERS_AT + layer * TILE_CLUSTERS + across + ${cluster * ACROSS}u];`)}
    ${unrolled(TALL, (row) => `let x${row} = tile[layer * ${ROW_PITCH}u + down + ${row * DOWN}u];`)}
    ${products((row, cluster) => `dots[${row}][${cluster}] = dotted(x${row}, c${cluster}, dots[${row}][${cluster}]);`)}`;
  const rank = unrolled(
    wide,
    (cluster) => `{
      let cluster = base + across + ${cluster * ACROSS}u;
      let norm = centroidNorms[min(cluster, params.k - 1u)];
      largestNorm = max(largestNorm, norm);
      let offset = select(FAR, norm, cluster < params.k);
      ${unrolled(TALL, (row) => {
        const offset = excluding ? `select(offset, FAR, cluster == excluded[${row}])` : 'offset';
        return `leaders[${row}] = ranked(leaders[${row}], fma(-2.0, dots[${row}][${cluster}], ${offset}), cluster);`;
      })}
    }`,
  );

  return /* wgsl */ `${FRAME}${ROW_AT}${DOUBTS}${CONCLUDE}
const DEEP = ${deep}u;
const TILE_CLUSTERS = ${tileClusters}u;
const CLUSTERS_AT = DEEP * ${ROW_PITCH}u;

// A slice of the rows and one of the centroids; at the end, every thread's leaders.
var<workgroup> tile: array<vec4f, ${THREADS * TALL}>;

// Places past the last centroid or row repeat it, and are never ranked.
fn clusterQuad(base: u32, quad: u32, place: u32) -> vec4f {
  let cluster = min(base + place % TILE_CLUSTERS, params.k - 1u);
  return centroidCopy[(quad + place / TILE_CLUSTERS % DEEP) * params.k + cluster];
}

fn dotted(x: vec4f, c: vec4f, sum: f32) -> f32 {
  return fma(x.w, c.w, fma(x.z, c.z, fma(x.y, c.y, fma(x.x, c.x, sum))));
}

fn ranked(old: Leaders, value: f32, cluster: u32) -> Leaders {
  let second = min(old.second, max(old.first, value));
  return Leaders(min(old.first, value), second, select(old.label, cluster, value < old.first));
}

@compute @workgroup_size(${THREADS})
fn main(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
  let top = params.start + group.x * ${TILE_ROWS}u;
  if (top >= list.count) { return; }
  let last = list.count - 1u;
  let across = thread % ${ACROSS}u;
  let down = thread / ${ACROSS}u;

  var starts: array<u32, DEEP>;
  ${unrolled(deep, (load) => `starts[${load}] = rowAt(min(top + thread / DEEP + ${(load * THREADS) / deep}u, last)) * params.quads + thread % DEEP;`)}
  var excluded: array<u32, ${TALL}>;
  ${excluding ? unrolled(TALL, (row) => `excluded[${row}] = labels[min(top + down + ${row * DOWN}u, last)];`) : ''}
  var leaders = array(${unrolled(TALL, () => 'Leaders(FAR, FAR, 0u),')});
  var largestNorm = 0.0f;
  var nextRows: array<vec4f, DEEP>;
  var nextClusters: array<vec4f, ${clusterLoads}>;

  ${fetch('0u', '0u')}
  for (var base = 0u; base < params.k; base += TILE_CLUSTERS) {
    var dots = array<array<f32, ${wide}>, ${TALL}>();
    for (var quad = DEEP; quad <= params.quads; quad += DEEP) {
      ${share}
      workgroupBarrier();
      let isLast = quad == params.quads;
      let nextBase = select(base, base + TILE_CLUSTERS, isLast);
      let nextQuad = select(quad, 0u, isLast);
      ${fetch('nextBase', 'nextQuad')}
      ${unrolled(deep, (layer) => `{ const layer = ${layer}u; ${multiply} }`)}
      workgroupBarrier();
    }
    ${rank}
  }

  ${unrolled(TALL, (row) => `tile[across * ${TILE_ROWS}u + down + ${row * DOWN}u] = vec4f(leaders[${row}].first, leaders[${row}].second, f32(leaders[${row}].label), largestNorm);`)}
  workgroupBarrier();
  var overall = Leaders(FAR, FAR, 0u);
  for (var other = 0u; other < ${ACROSS}u; other++) {
    let theirs = tile[other * ${TILE_ROWS}u + thread];
    overall = merged(overall, Leaders(theirs.x, theirs.y, u32(theirs.z)));
    largestNorm = max(largestNorm, theirs.w);
  }
  if (top + thread <= last) { conclude(top + thread, overall, largestNorm); }
}`;
}

const BUFFERS = {
  reads: {
    list: 'Rows',
    copy: 'array<vec4f>',
    norms: 'array<f32>',
    centroidCopy: 'array<vec4f>',
    centroidNorms: 'array<f32>',
  },
  writes: { labels: 'array<u32>', found: 'array<Bounds>', doubts: 'Doubts' },
};

type Filter = Kernel<keyof typeof BUFFERS.reads | keyof typeof BUFFERS.writes, 'k' | 'start'>;

const variants = new Map<string, Filter>();

/** A workgroup takes `TILE_ROWS` of the list's rows, from `start`. Results are by place in the list. */
export function filterKernel(cols: number, k: number, excluding: boolean): Filter {
  const tiling = { wide: k <= 4 * ACROSS ? 2 : 8, deep: depthFor(cols), excluding };
  const name = `filter ${Object.values(tiling).join(' ')}`;
  const variant =
    variants.get(name) ??
    kernel({ name, ...BUFFERS, params: { k: 'u32', start: 'u32' }, code: source(tiling) });
  variants.set(name, variant);
  return variant;
}
