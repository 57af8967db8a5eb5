// Decides the rows that the filter left in doubt: by direct differences, and where those are too close, in float64.
import { kernel } from '../gpu/kernel';
import { DIRECT_SQUARE, EXACT_SQUARE, FRAME, GROUP_SIZE, listOf } from '../wgsl/common';
import { FLOAT64 } from '../wgsl/float64';

export const DOUBT_BYTES = 12;
export const DOUBTS = /* wgsl */ `
struct Doubt { index: u32, row: u32, norm: f32 }
${listOf('Doubt')}`;

/** A workgroup takes one row at a time, and its threads share out the centroids. */
export const SETTLE = kernel({
  name: 'settle',
  reads: {
    doubts: 'Doubts',
    copy: 'array<vec4f>',
    centroidCopy: 'array<vec4f>',
    values: 'array<u32>',
    centroids: 'array<Float64>',
  },
  writes: { labels: 'array<u32>', found: 'array<Bounds>' },
  params: { k: 'u32', excluding: 'u32' },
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

@compute @workgroup_size(THREADS)
fn main(
  @builtin(local_invocation_index) thread: u32,
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  let busy = min(THREADS, params.k);
  for (var at = group.x; at < doubts.count; at += groups.x) {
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
      for (var cluster = select(thread, own.label, alone); cluster < end; cluster += THREADS) {
        if (cluster == excluded || distanceAtLeast(directSquare(doubt.row, cluster), doubt.norm) > bounds.upper) { continue; }
        verdict = nearer(verdict, Verdict(exactSquare(doubt.row, cluster), cluster, 0u));
      }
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
    }
  }
}`,
});
