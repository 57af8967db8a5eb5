// Shapes and kinds of data beyond the workloads, to expose cliffs.
import { pairs } from 'd3-array';
import type { Workload } from '../data/matrix.js';
import { generate, SWEEPS, type Shape } from '../data/sweep-shapes.js';
import { customWorkload } from '../data/workloads.js';
import type { Fit } from '../jobs/fit.js';
import { fastest, ourLloyd, peersLloyd, perIteration, type PeerFit } from '../lloyd-runs.js';
import { formatNumber, formatPercent, formatRatio, formatSeconds, formatShape } from '../report/format.js';
import { atMost, type Target } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite, Table } from '../suite.js';

const ITERATIONS = 20;
const REPEATS = { least: 1, most: 9, seconds: 0.2 };
/** Past this many rows × k, the slower peers take tens of seconds. */
const PEERS_UP_TO_PAIRS = 2e7;
const TENFOLD_LIMIT = 13;
const CAPTIONS = { d: 'Columns:', k: 'Clusters:', n: 'Rows:', kind: 'Kinds of data:' };

interface Run {
  shape: Shape;
  ours: Fit;
  peer?: PeerFit;
}

async function measure(shapes: Shape[]): Promise<{ runs: Run[]; versions: Record<string, string> }> {
  const made: Workload[] = [];
  for (const shape of shapes) {
    const { kind, rows, cols, k } = shape;
    made.push(await customWorkload(`sweep-${kind}-${rows}x${cols}-${k}`, { k, make: () => generate(shape) }));
  }
  const affordable = made.filter(({ rows, k }) => rows * k <= PEERS_UP_TO_PAIRS);
  const { output: peers, versions } = await peersLloyd(affordable, ITERATIONS, REPEATS);
  const runs: Run[] = [];
  for (const [index, workload] of made.entries()) {
    const ours = await ourLloyd(workload, { repeats: REPEATS, options: { maxIterations: ITERATIONS } });
    runs.push({ shape: shapes[index], ours, peer: fastest(peers[affordable.indexOf(workload)] ?? []) });
  }
  return { runs, versions };
}

function tabulate(caption: string, runs: Run[]): Table {
  return {
    caption,
    columns: ['Data', 'Iterations', 'Per iteration', 'Fastest peer', 'Per iteration', 'Inertia', 'Speed-up'],
    rows: runs.map(({ shape, ours, peer }) => [
      `${shape.kind}, ${formatShape(shape)}`,
      ours.iterations,
      formatSeconds(perIteration(ours)),
      peer?.name ?? '–',
      formatSeconds(perIteration(peer)),
      formatPercent(peer && ours.inertia / peer.inertia - 1),
      formatRatio(perIteration(peer) / perIteration(ours)),
    ]),
  };
}

function growthTargets(runs: Run[]): Target[] {
  return pairs(runs).map(([fewer, more]) =>
    atMost(
      `Time per iteration, ${formatNumber(more.shape.rows)} rows over ${formatNumber(fewer.shape.rows)}`,
      perIteration(more.ours) / perIteration(fewer.ours),
      TENFOLD_LIMIT,
    ),
  );
}

export default {
  title: 'Other shapes and kinds of data',
  method: `Lloyd from the same centroids for at most ${ITERATIONS} iterations, on generated data. Times are the whole call over
its iterations. The native peers run where rows × k is at most ${formatNumber(PEERS_UP_TO_PAIRS)}. The inertia column is ours relative to the
fastest peer's; it is shown and not enforced, because ties, empty clusters and float32 rounding send the peers down
other paths on some of this data. Ten times the rows may cost up to ${TENFOLD_LIMIT} times as much per iteration.
\`--only\` takes \`d\`, \`k\`, \`n\` or \`kind\` here.`,

  async run() {
    const [tables, targets]: [Table[], Target[]] = [[], []];
    const versions = {};
    for (const axis of selected(Object.keys(SWEEPS) as (keyof typeof SWEEPS)[])) {
      const measured = await measure(SWEEPS[axis]);
      Object.assign(versions, measured.versions);
      tables.push(tabulate(CAPTIONS[axis], measured.runs));
      if (axis === 'n') targets.push(...growthTargets(measured.runs));
    }
    return { tables, targets, versions };
  },
} satisfies Suite;
