// Decides the rows that the filter left in doubt: by direct differences, and where those are too close, in float64.
import { kernel } from '../gpu/kernel';
import { DIRECT_COST, EXACT_COST } from '../gpu/watchdog';
import { DIRECT_SQUARE, EXACT_SQUARE, FRAME, GROUP_SIZE } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const DOUBT_BYTES = 12;
export const DOUBTS_HEADER_BYTES = 12;
export const DOUBTS = /* wgsl */ `
struct Doubt { index: u32, row: u32, norm: f32 }
// The work of this dispatch so far; how many rows are in doubt; and how many of them have been taken up.
struct Doubts { spent: atomic<u32>, count: atomic<u32>, claimed: atomic<u32>, items: array<Doubt> }`;

/**
 * A workgroup takes one row at a time, and its threads share out the centroids. What a row costs depends on its
 * ties, so the work is counted as it is done, in float32 distances, and rows past `budget` wait for another dispatch.
 */
export const SETTLE = kernel({
  name: 'settle',
  reads: {
    copy: 'array<vec4f>',
    centroidCopy: 'array<vec4f>',
    values: 'array<u32>',
    centroids: 'array<Float64>',
  },
  writes: { labels: 'array<u32>', found: 'array<Bounds>', doubts: 'Doubts' },
  params: { k: 'u32', excluding: 'u32', budget: 'u32' },
  code: /* wgsl */ `${FLOAT64}${FRAME}${DOUBTS}${DIRECT_SQUARE}${EXACT_SQUARE}
const THREADS = ${GROUP_SIZE}u;

struct Verdict { square: Float64, label: u32, tied: u32 }
const NO_VERDICT = Verdict(Float64(NONE, NONE), NONE, 0u);

fn nearer(a: Verdict, b: Verdict) -> Verdict {
  if (below(a.square, b.square)) { return a; }
  if (below(b.square, a.square)) { return b; }
  return Verdict(a.square, min(a.label, b.label), 1u);
}

var<workgroup> allLeaders: array<Leaders, THREADS>;
var<workgroup> verdicts: array<Verdict, THREADS>;

var<workgroup> mostMeasured: atomic<u32>;
var<workgroup> claim: u32;

fn nextDoubt() -> u32 {
  let count = atomicLoad(&doubts.count);
  if (atomicLoad(&doubts.spent) >= params.budget || atomicLoad(&doubts.claimed) >= count) { return NONE; }
  let at = atomicAdd(&doubts.claimed, 1u);
  return select(NONE, at, at < count);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) thread: u32) {
  let busy = min(THREADS, params.k);
  loop {
    if (thread == 0u) { claim = nextDoubt(); }
    let at = workgroupUniformLoad(&claim);
    if (at == NONE) { break; }
    let doubt = doubts.items[at];
    let excluded = select(NONE, labels[doubt.index], params.excluding == 1u);

    var own = Leaders(FAR, FAR, 0u);
    for (var cluster = thread; cluster < params.k; cluster += THREADS) {
      if (cluster != excluded) { own = merged(own, Leaders(directSquare(doubt.row, cluster), FAR, cluster)); }
    }
    allLeaders[thread] = own;
    workgroupBarrier();
    var leaders = allLeaders[0];
    for (var other = 1u; other < busy; other++) { leaders = merged(leaders, allLeaders[other]); }
    var bounds = Bounds(distanceAtMost(leaders.first, doubt.norm), distanceAtLeast(leaders.second, doubt.norm));
    let isClose = bounds.upper >= bounds.lower;

    var verdict = NO_VERDICT;
    if (isClose && distanceAtLeast(own.first, doubt.norm) <= bounds.upper) {
      // Mostly a thread has one contender, and then all threads measure theirs at the same time.
      let alone = distanceAtLeast(own.second, doubt.norm) > bounds.upper;
      let end = select(params.k, own.label + 1u, alone);
      var measured = 0u;
      for (var cluster = select(thread, own.label, alone); cluster < end; cluster += THREADS) {
        if (cluster == excluded || distanceAtLeast(directSquare(doubt.row, cluster), doubt.norm) > bounds.upper) { continue; }
        verdict = nearer(verdict, Verdict(exactSquare(doubt.row, cluster), cluster, 0u));
        measured++;
      }
      atomicMax(&mostMeasured, measured);
    }
    verdicts[thread] = verdict;
    workgroupBarrier();

    if (thread == 0u) {
      if (isClose) {
        for (var other = 1u; other < busy; other++) { verdict = nearer(verdict, verdicts[other]); }
        leaders.label = verdict.label;
        bounds.lower = select(distanceAtLeast(leaders.first, doubt.norm), TIED, verdict.tied == 1u);
      }
      labels[doubt.index] = leaders.label;
      found[doubt.index] = bounds;
      // Every thread waits for the one with the most to measure.
      let exact = atomicExchange(&mostMeasured, 0u) * THREADS * ${EXACT_COST / DIRECT_COST}u;
      atomicAdd(&doubts.spent, max(params.k, THREADS) + exact);
    }
  }
}`,
});
