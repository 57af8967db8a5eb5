// Sparse rows against scikit-learn.
import { join } from 'node:path';
import { makeCorpus } from '../data/corpus.js';
import type { Fit } from '../jobs/fit.js';
import type fitSparse from '../jobs/sparse.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatPercent, formatSeconds } from '../report/format.js';
import { atLeast } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Suite } from '../suite.js';
import { averageFit } from '../variant-runs.js';

const SEEDS = [0, 1, 2];
const K = 20;

export default {
  title: 'Sparse rows',
  method: `Generated TF-IDF: 100,000 documents on 30 topics, 50,000 words, about 100 non-zeros a row, k = ${K}. The whole
call is timed against scikit-learn's \`KMeans(k)\` on the same float32 CSR matrix, which does the work of
\`effort: 'fast'\`: means over ${SEEDS.length} seeds.`,

  async run() {
    const corpus = { path: join(settings.cache, 'workloads', 'corpus'), rows: 100_000, cols: 50_000 };
    await makeCorpus(corpus);
    const { output, versions } = await runPeers<Fit[]>('sparse', { corpus, k: K, seeds: SEEDS });
    const peer = averageFit(output);
    const runs = [];
    for (const effort of ['fast', 'balanced'] as const) {
      const ours = averageFit(
        await runJob<typeof fitSparse>('sparse', { corpus, seeds: SEEDS, options: { k: K, effort } }),
      );
      runs.push({ name: `\`'${effort}'\``, ours, ratio: peer.seconds / ours.seconds });
    }
    const rows = runs.map(({ name, ours, ratio }) => [
      name,
      formatSeconds(ours.seconds),
      formatSeconds(peer.seconds),
      formatPercent(ours.inertia / peer.inertia - 1),
      atLeast(ratio, 1),
    ]);
    return {
      versions,
      tables: [{ columns: ['Effort', 'kmeans-kit', 'scikit-learn', 'Inertia', 'Speed-up'], rows }],
    };
  },
} satisfies Suite;
