// Sparse rows against scikit-learn.
import { join } from 'node:path';
import { makeCorpus } from '../data/corpus.js';
import type fitSparse from '../jobs/sparse.js';
import type { SparseFits } from '../jobs/sparse.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatBytes, formatPercent, formatRatio, formatSeconds } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import { selected, settings } from '../settings.js';
import type { Suite } from '../suite.js';
import { averageFit } from '../variant-runs.js';

const SEEDS = [0, 1, 2];
const K = 20;
const CORPORA = {
  corpus: { rows: 100_000, cols: 50_000 },
  hashed: { rows: 20_000, cols: 2 ** 20, words: 100_000 },
};

export default {
  title: 'Sparse rows',
  method: `Generated TF-IDF on 30 topics, with about 100 non-zeros a row and k = ${K}. The corpus is 100,000 documents over 50,000 words; the
hashed one, 20,000 over 100,000 words in 2²⁰ columns. The whole call is timed against scikit-learn's \`KMeans(k)\` on the same float32
CSR matrix, which does the work of \`effort: 'fast'\`: means over ${SEEDS.length} seeds. Memory is how far the first call raises the peak.`,

  async run() {
    const rows = [];
    let versions;
    for (const name of selected(['corpus', 'hashed'] as const)) {
      const corpus = { path: join(settings.cache, 'workloads', name), ...CORPORA[name] };
      await makeCorpus(corpus);
      const reply = await runPeers<SparseFits>('sparse', { corpus, k: K, seeds: SEEDS });
      versions = reply.versions;
      const peer = averageFit(reply.output?.runs);
      for (const effort of ['fast', 'balanced'] as const) {
        const input = { corpus, seeds: SEEDS, options: { k: K, effort } };
        const { runs, peakBytes } = await runJob<typeof fitSparse>('sparse', input);
        const ours = averageFit(runs);
        const memory = peakBytes / (reply.output?.peakBytes ?? NaN);
        rows.push([
          `${name}, \`'${effort}'\``,
          formatSeconds(ours.seconds),
          formatSeconds(peer.seconds),
          formatPercent(ours.inertia / peer.inertia - 1),
          atLeast(peer.seconds / ours.seconds, 1),
          formatBytes(peakBytes),
          name === 'hashed' ? atMost(memory, 1) : formatRatio(memory),
        ]);
      }
    }
    const columns = [
      'Data and effort',
      'kmeans-kit',
      'scikit-learn',
      'Inertia',
      'Speed-up',
      'Our memory',
      'Over its',
    ];
    return { versions, tables: [{ columns, rows }] };
  },
} satisfies Suite;
