// Spherical K-means against faiss's.
import { workload as loadWorkload } from '../data/workloads.js';
import type { Fit } from '../jobs/fit.js';
import { MAX_ITERATIONS, ourLloyd } from '../lloyd-runs.js';
import { runPeers } from '../python.js';
import { formatSeconds } from '../report/format.js';
import { atLeast, inertiaDisagreements } from '../report/targets.js';
import type { Suite } from '../suite.js';

export default {
  title: 'Cosine',
  method: `\`metric: 'cosine'\` against faiss with \`spherical=True\` and its subsampling off, from the same centroids, for
${MAX_ITERATIONS} iterations. Each scales a copy of the rows to unit length. faiss is not charged for the final labels.`,

  async run() {
    const workload = await loadWorkload('glove');
    const ours = await ourLloyd(workload, { options: { metric: 'cosine' } });
    const { output: peer, versions } = await runPeers<Fit>('cosine', {
      workload,
      iterations: ours.iterations,
    });
    const ratio = (peer?.seconds ?? NaN) / ours.seconds;
    return {
      versions,
      summary: `On glove it takes ${formatSeconds(ours.seconds)} and faiss ${formatSeconds(peer?.seconds)}, a speed-up of ${atLeast(ratio, 2)}.`,
      disagreements: inertiaDisagreements(
        workload.name,
        ours.inertia,
        peer ? [{ ...peer, name: 'faiss' }] : [],
      ),
    };
  },
} satisfies Suite;
