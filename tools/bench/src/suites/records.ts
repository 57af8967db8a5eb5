// The default effort against the published records.
import { recordReport, runRecords } from '../record-runs.js';
import type { Suite } from '../suite.js';

const SEEDS = [0, 1, 2, 3, 4];

export default {
  title: 'Published records, by default',
  method: `\`kmeans(points, { k, seed })\` with ${SEEDS.length} seeds, on every published record of the
[public sets](../tools/bench/README.md#public-sets). The excess is our inertia over the record.`,

  run: async () => recordReport(await runRecords('balanced', SEEDS), { optima: 0.003, breathing: 0 }),
} satisfies Suite;
