// `kmeans fit` as a whole process, beside a pandas and scikit-learn script.
import { execa } from 'execa';
import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadPoints, type Matrix } from '../data/matrix.js';
import { publicFile } from '../data/public-sets.js';
import { workload } from '../data/workloads.js';
import { builtEntry } from '../node-job.js';
import { PEER_ENV, peersPython } from '../python.js';
import { formatBytes, formatPercent, formatSeconds } from '../report/format.js';
import { atLeast, atMost } from '../report/targets.js';
import { BENCH_ROOT, selected, settings } from '../settings.js';
import type { Cell, Suite } from '../suite.js';
import { timeMedian } from '../timing.js';

interface Case {
  label: string;
  path: string;
  k: number;
  flags: string[];
  goal: number;
  /** The size of its numbers as float64, if memory has a target. */
  matrixBytes?: number;
}

interface PeerOutput {
  inertia: number;
  peak: number;
  versions: Record<string, string>;
}

/** Preloaded into the command, to tell its peak on stderr as it exits. */
const TELL_PEAK = `data:text/javascript,import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => writeSync(2, readFileSync('/proc/self/status')));`;

function* csvLines({ data, rows, cols }: Matrix): Generator<string> {
  let text = `${Array.from({ length: cols }, (_, col) => `x${col + 1}`).join(',')}\n`;
  for (let at = 0; at < rows * cols; at++) {
    text += `${Math.round(data[at] * 1e6) / 1e6}${at % cols === cols - 1 ? '\n' : ','}`;
    if (text.length < 2 ** 20) continue;
    yield text;
    text = '';
  }
  yield text;
}

async function blobsCase(): Promise<Case> {
  const blobs = await workload('blobs');
  const path = join(settings.cache, 'workloads', 'blobs.csv');
  if (!existsSync(path)) {
    await writeFile(`${path}.part`, csvLines(loadPoints(blobs)));
    await rename(`${path}.part`, path);
  }
  const { k, rows, cols } = blobs;
  return { label: 'blobs', path, k, flags: ['--effort', 'fast'], goal: 2, matrixBytes: 8 * rows * cols };
}

const CASES = {
  tiny: async (): Promise<Case> => ({
    label: 'iris',
    path: publicFile('iris.csv'),
    k: 3,
    flags: [],
    goal: 5,
  }),
  blobs: blobsCase,
};

export default {
  title: 'The command line',
  method: `The whole process of \`kmeans fit FILE -k K --json\`, beside [a script](../tools/bench/python/cluster_csv.py) that reads the
file with pandas, fits scikit-learn's default \`KMeans\` and takes a silhouette of up to 2,000 rows. The blobs are a CSV with
six decimals, fitted with \`--effort fast\`. Memory is the peak resident size, and the matrix is counted as float64.`,
  async run() {
    const rows: Cell[][] = [];
    let versions;
    for (const name of selected(['tiny', 'blobs'] as const)) {
      const { label, path, k, flags, goal, matrixBytes } = await CASES[name]();
      const args = [builtEntry('cli'), 'fit', path, '-k', String(k), '--json', ...flags];
      const ours = await timeMedian(() => execa(process.execPath, args));
      const { inertia } = JSON.parse(ours.result.stdout) as { inertia: number };
      const { stderr } = await execa(process.execPath, ['--import', TELL_PEAK, ...args]);
      const peak =
        1024 * Math.max(...[...stderr.matchAll(/VmHWM:\s*(\d+)/g)].map((match) => Number(match[1])));

      const python = settings.peers ? await peersPython() : undefined;
      const script = [join(BENCH_ROOT, 'python', 'cluster_csv.py'), path, String(k)];
      const peer = python ? await timeMedian(() => execa(python, script, { env: PEER_ENV })) : undefined;
      const output = peer && (JSON.parse(peer.result.stdout) as PeerOutput);
      versions = output?.versions;
      const speedUp = (peer?.seconds ?? NaN) / ours.seconds;
      rows.push([
        label,
        formatSeconds(ours.seconds),
        formatSeconds(peer?.seconds),
        formatPercent(inertia / (output?.inertia ?? NaN) - 1),
        atLeast(speedUp, goal),
        formatBytes(peak),
        formatBytes(output?.peak),
        matrixBytes ? atMost(peak / matrixBytes, 3) : '',
      ]);
    }
    const columns = [
      'File',
      'kmeans',
      'Script',
      'Inertia',
      'Speed-up',
      'Our peak',
      'Its peak',
      'Ours over the matrix',
    ];
    return { tables: [{ columns, rows }], versions };
  },
} satisfies Suite;
