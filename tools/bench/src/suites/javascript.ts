// Every CPU backend against the usual JavaScript library.
import { loadPoints, type Workload } from '../data/matrix.js';
import { customWorkload, workloads } from '../data/workloads.js';
import type { Fit, FitInput } from '../jobs/fit.js';
import type fitMlKmeans from '../jobs/ml-kmeans.js';
import { ourLloyd, perIteration } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatRatio, formatSeconds, formatShape } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Suite } from '../suite.js';

const ITERATIONS = 5;
/** The most that rows × columns × k may come to: about a quarter of a second per iteration for ml-kmeans. */
const WORK_LIMIT = 3e8;
const REPEATS = { least: 1, most: 5, seconds: 1 };
const TFJS_FROM_COLUMNS = 16;

/** The workload, cut to its first rows where ml-kmeans would take too long. */
async function affordable(workload: Workload): Promise<Workload> {
  const { name, cols, k } = workload;
  const rows = Math.max(20 * k, 1000 * Math.floor(WORK_LIMIT / (cols * k) / 1000));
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
\`number[][]\` and starting centroids. ml-kmeans needs minutes for a full run, so all run ${ITERATIONS} iterations, and on
the first rows only where the shape says so. Times are the whole call over its iterations. This favours ml-kmeans:
bounds skip little so early, and our calls include a last assignment that it does not make.`,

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
      const input = { workload, maxIterations: ITERATIONS, repeats: REPEATS };
      const peer = settings.peers ? await runJob<typeof fitMlKmeans>('ml-kmeans', input) : undefined;
      runs.push({ workload, ours, peer, ratio: (fit: Fit) => perIteration(peer) / perIteration(fit) });
    }
    return {
      versions: npmVersions('ml-kmeans', '@tensorflow/tfjs-backend-wasm'),
      tables: [
        {
          caption: 'Time per iteration, and the speed-up over ml-kmeans:',
          columns: ['Workload', 'Shape', 'ml-kmeans', 'js', 'tfjs', 'wasm'],
          rows: runs.map(({ workload, ours, peer, ratio }) => [
            workload.name,
            formatShape(workload),
            formatSeconds(perIteration(peer)),
            ...Object.values(ours).map(
              (fit) => `${formatSeconds(perIteration(fit))} (${formatRatio(ratio(fit))})`,
            ),
          ]),
        },
      ],
      targets: [
        ...runs.map(({ workload, ours, ratio }) => atLeast(`js, ${workload.name}`, ratio(ours.js), 4)),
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
