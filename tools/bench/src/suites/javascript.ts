// Every CPU backend against the usual JavaScript library.
import { max, min } from 'd3-array';
import { loadPoints, type Workload } from '../data/matrix.js';
import { customWorkload, workloads } from '../data/workloads.js';
import type { Fit, FitInput } from '../jobs/fit.js';
import type fitMlKmeans from '../jobs/ml-kmeans.js';
import { MAX_ITERATIONS, ourLloyd, perIteration } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatRange, formatRatio, formatSeconds } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Suite } from '../suite.js';

const ITERATIONS = 5;
/** The most that rows × columns × k may come to: about a tenth of a second per iteration for ml-kmeans. */
const WORK_LIMIT = 1.5e8;
const FEWEST_ROWS_PER_CLUSTER = 16;
const REPEATS = { least: 1, most: 5, seconds: 0.5 };
const TFJS_FROM_COLUMNS = 16;

/** The workload, cut to its first rows where ml-kmeans would take too long. */
async function affordable(workload: Workload): Promise<Workload> {
  const { name, cols, k } = workload;
  const rows = Math.max(FEWEST_ROWS_PER_CLUSTER * k, 1000 * Math.floor(WORK_LIMIT / (cols * k) / 1000));
  if (rows >= workload.rows) return workload;
  const make = (): ReturnType<typeof loadPoints> => ({
    data: loadPoints(workload).data.subarray(0, rows * cols),
    rows,
    cols,
  });
  return { ...(await customWorkload(`${name}-first-${rows}`, { k, make })), name };
}

export default {
  title: 'JavaScript backends',
  method: `All get the same \`number[][]\`, cut to a workload's first rows, and the same centroids, and run ${ITERATIONS} iterations; tfjs uses its
wasm runtime. A time is the whole call over its iterations, and a slow call is timed once. The full run, of up to ${MAX_ITERATIONS}
iterations, is set against ml-kmeans's first ${ITERATIONS}: each of its iterations costs the same, and a full run needs minutes.`,

  async run() {
    const runs = [];
    for (const whole of await workloads()) {
      const workload = await affordable(whole);
      const time = (backend?: FitInput['backend']): Promise<Fit> =>
        ourLloyd(workload, {
          backend,
          asRows: true,
          repeats: REPEATS,
          options: { maxIterations: ITERATIONS },
        });
      const ours = { js: await time('js'), tfjs: await time('tfjs-wasm'), wasm: await time() };
      const fullJs = await ourLloyd(workload, { backend: 'js', asRows: true, repeats: REPEATS });
      const input = { workload, maxIterations: ITERATIONS, repeats: REPEATS };
      const peer = settings.peers ? await runJob<typeof fitMlKmeans>('ml-kmeans', input) : undefined;
      runs.push({
        workload,
        ours,
        fullJs,
        peer,
        ratio: (fit: Fit) => perIteration(peer) / perIteration(fit),
      });
    }
    const fullRatios = runs.map(({ fullJs, ratio }) => ratio(fullJs));
    return {
      versions: npmVersions('ml-kmeans', '@tensorflow/tfjs-backend-wasm'),
      summary: `On equal work the js backend is ${formatRange(runs.map(({ ours, ratio }) => ratio(ours.js)))} as fast as ml-kmeans. Its bounds skip more as a fit goes on, so over a full
run its speed-up per iteration is from ${atLeast(min(fullRatios) ?? NaN, 4)} to ${formatRatio(max(fullRatios))}.`,
      tables: [
        {
          columns: ['Workload', 'Rows', 'ml-kmeans, per iteration', 'Speed-up of js', 'of tfjs', 'of wasm'],
          rows: runs.map(({ workload, ours, peer, ratio }) => [
            workload.name,
            workload.rows.toLocaleString('en-US'),
            formatSeconds(perIteration(peer)),
            formatRatio(ratio(ours.js)),
            workload.cols >= TFJS_FROM_COLUMNS ? atLeast(ratio(ours.tfjs), 1) : formatRatio(ratio(ours.tfjs)),
            formatRatio(ratio(ours.wasm)),
          ]),
        },
      ],
      disagreements: runs.flatMap(({ workload, ours, peer }) =>
        inertiaDisagreements(workload.name, ours.wasm.inertia, [
          { name: 'the js backend', ...ours.js },
          { name: 'the tfjs backend', ...ours.tfjs },
          ...(peer ? [{ name: 'ml-kmeans', ...peer }] : []),
        ]),
      ),
    };
  },
} satisfies Suite;
