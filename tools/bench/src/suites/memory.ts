// Peak memory against its budget.
import { workload as loadWorkload, type WorkloadName } from '../data/workloads.js';
import type { KMeansOptions } from '../jobs/fit.js';
import type memory from '../jobs/memory.js';
import { runJob } from '../node-job.js';
import { formatBytes } from '../report/format.js';
import { atMost } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const ALLOWANCE_BYTES = 300e6;
const ITERATIONS = 10;

interface Case {
  name: WorkloadName;
  k: number;
  asRows?: boolean;
  effort?: KMeansOptions['effort'];
  /** With it the fit is textbook Lloyd, whose bounds take the most memory. */
  init?: 'random';
}

const CASES: Case[] = [
  { name: 'photo', k: 64 },
  { name: 'photo', k: 4096 },
  { name: 'blobs', k: 32 },
  { name: 'blobs', k: 32, asRows: true },
  { name: 'blobs', k: 32, effort: 'balanced' },
  { name: 'blobs', k: 1024, init: 'random' },
  { name: 'glove', k: 256 },
  { name: 'glove', k: 4096, init: 'random' },
  { name: 'fashion-256', k: 256 },
  { name: 'fashion-256', k: 256, asRows: true },
];

export default {
  title: 'Memory',
  method: `How far the import and one call raise peak resident memory, in a new process that already holds the points.
Each Lloyd run has at most ${ITERATIONS} iterations. Unless marked, the call has \`effort: 'fast'\`.
The target is twice the data plus ${formatBytes(ALLOWANCE_BYTES)}; \`number[][]\` counts as float64.`,

  async run() {
    const rows = [];
    const kept = selected(CASES.map(({ name }) => name));
    for (const { name, k, asRows = false, effort, init } of CASES.filter(({ name }) => kept.includes(name))) {
      const workload = await loadWorkload(name);
      const options = { k, init, effort: effort ?? 'fast', maxIterations: ITERATIONS };
      const bytes = await runJob<typeof memory>(
        'memory',
        { workload, options, asRows },
        { nodeFlags: ['--expose-gc'] },
      );
      const dataBytes = workload.rows * workload.cols * (asRows ? 8 : 4);
      const notes = [
        `k = ${k}`,
        init && 'random start',
        asRows && '`number[][]`',
        effort && `\`'${effort}'\``,
      ].filter(Boolean);
      const peak = atMost(bytes, 2 * dataBytes + ALLOWANCE_BYTES, formatBytes);
      rows.push([`${name}, ${notes.join(', ')}`, formatBytes(dataBytes), peak.figure]);
    }
    return { tables: [{ columns: ['Call', 'Data', 'Added memory'], rows }] };
  },
} satisfies Suite;
