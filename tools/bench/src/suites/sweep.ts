// Shapes and kinds of data beyond the workloads, to expose cliffs.
import { max, pairs } from 'd3-array';
import type { Workload } from '../data/matrix.js';
import { generate, SWEEPS, type Shape } from '../data/sweep-shapes.js';
import { customWorkload } from '../data/workloads.js';
import type { Fit } from '../jobs/fit.js';
import { fastest, ourLloyd, peersLloyd, perIteration, type PeerFit } from '../lloyd-runs.js';
import { formatNumber, formatPercent, formatRatio, formatSeconds, formatShape } from '../report/format.js';
import { atLeast, atMost, geometricMean } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite, Table } from '../suite.js';

const ITERATIONS = 20;
const REPEATS = { least: 1, most: 9, seconds: 0.2 };
/** Past this many rows × k, the slower peers take tens of seconds. */
const PEERS_UP_TO_PAIRS = 2e7;
const LEAST_JUDGED_ROWS = 10_000;
const TENFOLD_LIMIT = 13;
const AXES: Record<keyof typeof SWEEPS, { name: string; setting: (shape: Shape) => string }> = {
  d: { name: 'Columns', setting: ({ cols }) => cols.toLocaleString('en-US') },
  k: { name: 'k', setting: ({ k }) => k.toLocaleString('en-US') },
  n: { name: 'Rows', setting: ({ rows }) => rows.toLocaleString('en-US') },
  kind: { name: 'Data', setting: ({ kind }) => kind },
};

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

const speedUp = ({ ours, peer }: Run): number => perIteration(peer) / perIteration(ours);

function tabulate(runs: Run[]): Table {
  return {
    columns: ['Data', 'Iterations', 'Per iteration', 'Fastest peer', 'Per iteration', 'Inertia', 'Speed-up'],
    rows: runs.map(({ shape, ours, peer }) => [
      `${shape.kind}, ${formatShape(shape)}`,
      ours.iterations,
      formatSeconds(perIteration(ours)),
      peer?.name ?? '–',
      formatSeconds(perIteration(peer)),
      formatPercent(peer && ours.inertia / peer.inertia - 1),
      formatRatio(speedUp({ shape, ours, peer })),
    ]),
  };
}

/** One row of speed-ups, with a column for each setting of the axis. */
function speedUps(axis: keyof typeof SWEEPS, runs: Run[]): Table {
  const { name, setting } = AXES[axis];
  const raced = runs.filter(({ peer }) => peer);
  return {
    columns: [name, ...raced.map(({ shape }) => setting(shape))],
    rows: [['Speed-up', ...raced.map((run) => formatRatio(speedUp(run)))]],
  };
}

export default {
  title: 'Other shapes and kinds of data',
  method: `Lloyd from the same centroids for at most ${ITERATIONS} iterations, against the fastest native peer, where rows × k is at most
${formatNumber(PEERS_UP_TO_PAIRS)}. Times are the whole call over its iterations. The data are generated blobs: 20,000 rows at k = 32 as the
columns vary, 8 columns at k = 16 as the rows do, and else 50,000×16 at k = 32. The inertias need not agree: ties, empty
clusters and float32 rounding send the peers down other paths on some of this data.`,

  async run() {
    const [tables, details]: Table[][] = [[], []];
    const versions = {};
    let growth;
    const ratios: number[] = [];
    for (const axis of selected(Object.keys(SWEEPS) as (keyof typeof SWEEPS)[])) {
      const { runs, ...measured } = await measure(SWEEPS[axis]);
      Object.assign(versions, measured.versions);
      ratios.push(...runs.filter(({ shape, peer }) => peer && shape.rows >= LEAST_JUDGED_ROWS).map(speedUp));
      tables.push(speedUps(axis, runs));
      details.push(tabulate(runs));
      if (axis !== 'n') continue;
      growth = max(pairs(runs, (fewer, more) => perIteration(more.ours) / perIteration(fewer.ours)));
    }
    const summary = `From ${formatNumber(LEAST_JUDGED_ROWS)} rows up, the geometric mean of the speed-ups is ${atLeast(geometricMean(ratios), 2)}, and the lowest is ${atLeast(Math.min(...ratios), 1)}.
Up to ten million rows, ten times the rows cost at most ${atMost(growth ?? NaN, TENFOLD_LIMIT)} as much per iteration.`;
    return { summary, tables, details, versions };
  },
} satisfies Suite;
