// Every CPU backend against the usual JavaScript library.
import { loadPoints, type Workload } from '../data/matrix.js';
import { customWorkload, workloads } from '../data/workloads.js';
import type { Fit, FitInput } from '../jobs/fit.js';
import type fitMlKmeans from '../jobs/ml-kmeans.js';
import { MAX_ITERATIONS, ourLloyd, perIteration } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatRatio, formatSeconds, formatShape } from '../report/format.js';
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
  method: `The js backend, the tfjs backend on its wasm runtime, and the wasm backend, against ml-kmeans. All get the same
\`number[][]\` and starting centroids, and only a workload's first rows where the shape says so. A time is the whole
call over its iterations, and a slow call is timed once. ml-kmeans needs minutes for a full run, and each of its
iterations costs the same, so it is timed over ${ITERATIONS}. The backends are timed over the same ${ITERATIONS}, where the
inertias must agree. Bounds skip little so early, so the js backend also makes a full run of up to ${MAX_ITERATIONS}
iterations, on which its target is judged.`,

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
    return {
      versions: npmVersions('ml-kmeans', '@tensorflow/tfjs-backend-wasm'),
      tables: [
        {
          caption: 'Time per iteration, and the speed-up over ml-kmeans:',
          columns: ['Workload', 'Shape', 'ml-kmeans', 'js', 'tfjs', 'wasm', 'js, full run'],
          rows: runs.map(({ workload, ours, fullJs, peer, ratio }) => [
            workload.name,
            formatShape(workload),
            formatSeconds(perIteration(peer)),
            ...[...Object.values(ours), fullJs].map(
              (fit) => `${formatSeconds(perIteration(fit))} (${formatRatio(ratio(fit))})`,
            ),
          ]),
        },
      ],
      targets: [
        ...runs.map(({ workload, fullJs, ratio }) => atLeast(`js, ${workload.name}`, ratio(fullJs), 4)),
        ...runs
          .filter(({ workload }) => workload.cols >= TFJS_FROM_COLUMNS)
          .map(({ workload, ours, ratio }) => atLeast(`tfjs, ${workload.name}`, ratio(ours.tfjs), 1)),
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
