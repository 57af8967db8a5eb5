import { gzipSync } from 'node:zlib';
import { launchChromium } from '@kmeans-kit/tests/support/chromium';
import { bundleForBrowser } from '../browser/bundle.js';
import { runRace } from '../browser/run-race.js';
import { workloads } from '../data/workloads.js';
import { formatBytes, formatRatio, formatSeconds } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atMost, inertiaDisagreements } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Report, Suite } from '../suite.js';

const ITERATIONS = 10;
const KMEANS_BUDGET = 58_500;
const PREDICTOR_BUDGET = 25_000;

/** What loads at once, and the whole. */
async function gzippedSizes(names: string, from: string): Promise<number[]> {
  const bundles = [false, true].map((lazyParts) =>
    bundleForBrowser(`export { ${names} } from '${from}';`, { lazyParts }),
  );
  return (await Promise.all(bundles)).map((bundle) => gzipSync(bundle).length);
}

async function measureTimes(): Promise<Report> {
  const browser = await launchChromium();
  const rows = [];
  const disagreements = [];
  try {
    for (const workload of await workloads(['tiny', 'birch', 'photo', 'noise'])) {
      const race = {
        cols: workload.cols,
        iterations: ITERATIONS,
        calls: workload.name === 'tiny' ? 1000 : 1,
      };
      const plain = await runRace(browser, workload, { ...race, isolated: false, peer: settings.peers });
      const isolated = await runRace(browser, workload, { ...race, isolated: true, peer: false });
      const laps = [isolated.ours, plain.ours];
      rows.push([
        workload.name,
        ...[...laps, plain.peer].map((lap) => formatSeconds(lap?.seconds)),
        ...laps.map(({ seconds }) => formatRatio((plain.peer?.seconds ?? NaN) / seconds)),
      ]);
      const others = [{ name: 'the isolated page', ...isolated.ours }];
      if (plain.peer) others.push({ name: 'ml-kmeans', ...plain.peer });
      disagreements.push(...inertiaDisagreements(workload.name, plain.ours.inertia, others));
    }
    const columns = [
      'Workload',
      'Isolated page',
      'Plain page',
      'ml-kmeans',
      'Speed-up, isolated',
      'Speed-up, plain',
    ];
    const versions = { Chromium: browser.version(), ...npmVersions('ml-kmeans') };
    return { tables: [{ columns, rows }], disagreements, versions };
  } finally {
    await browser.close();
  }
}

export default {
  title: 'In the browser',
  method: `Up to ${ITERATIONS} Lloyd iterations from the same centroids, on the same \`number[][]\`, in a worker of headless Chromium. The wasm
backend has threads on a cross-origin-isolated page, and none on a plain one. Sizes are of a minified, gzipped esbuild
bundle, with the kernels and every dependency in it.`,
  async run() {
    const [atOnce, whole] = await gzippedSizes('kmeans', 'kmeans-kit');
    const [predictor] = await gzippedSizes('createPredictor', 'kmeans-kit');
    const [peer] = await gzippedSizes('kmeans', 'ml-kmeans');
    return {
      ...(await measureTimes()),
      summary: `A page that imports only \`kmeans\` loads ${atMost(atOnce, KMEANS_BUDGET, formatBytes)} at once, and ${formatBytes(whole)} with the parts that load on demand.
With only \`createPredictor\` it loads ${atMost(predictor, PREDICTOR_BUDGET, formatBytes)}. ml-kmeans is ${formatBytes(peer)}.`,
    };
  },
} satisfies Suite;
