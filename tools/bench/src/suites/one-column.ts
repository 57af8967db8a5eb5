// The exact answer for one column, against the two libraries that give it.
import type oneColumn from '../jobs/one-column.js';
import type { LibraryName } from '../jobs/one-column.js';
import { speedUp } from '../lloyd-runs.js';
import { runJob } from '../node-job.js';
import { formatSeconds } from '../report/format.js';
import { npmVersions } from '../report/machine.js';
import { atLeast } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Cell, Suite } from '../suite.js';

const PEERS: LibraryName[] = ['ckmeans', 'simple-statistics'];
const SHAPES = [
  [1000, 5],
  [1000, 32],
  [100_000, 2],
  [100_000, 5],
  [100_000, 32],
  [1_000_000, 5],
];

export default {
  title: 'One column',
  method: `\`kmeans(values, { k })\` on log-normal values, against the faster of ckmeans and simple-statistics. All three
must give the same breaks.`,

  async run() {
    const [table, disagreements]: [Cell[][], string[]] = [[], []];
    for (const [rows, k] of SHAPES) {
      const time = (library: LibraryName): ReturnType<typeof oneColumn> =>
        runJob<typeof oneColumn>('one-column', { library, rows, k });
      const ours = await time('kmeans-kit');
      const peers = [];
      for (const library of settings.peers ? PEERS : []) peers.push(await time(library));
      const shape = `${rows.toLocaleString('en-US')} values, k = ${k}`;
      if (peers.some(({ breaks }) => String(breaks) !== String(ours.breaks)))
        disagreements.push(`${shape}: the breaks differ`);
      table.push([shape, formatSeconds(ours.seconds), atLeast(speedUp(ours, peers), 2)]);
    }
    return {
      versions: npmVersions(...PEERS),
      tables: [{ columns: ['Input', 'kmeans-kit', 'Speed-up'], rows: table }],
      disagreements,
    };
  },
} satisfies Suite;
