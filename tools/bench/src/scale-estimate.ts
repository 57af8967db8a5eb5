// Works out, from costs measured on one machine, what a billion rows on many would take.
import { formatBytes, formatNumber, formatSeconds } from './report/format.js';
import type { Table } from './suite.js';

export interface UnitCosts {
  /** One thread's time for one row in one iteration. */
  rowSeconds: number;
  /** The coordinator's processor time for one shard in one iteration. */
  shardSeconds: number;
  /** What Redis sends for one shard in one iteration. */
  shardBytes: number;
  /** A round with next to no work in it. */
  roundSeconds: number;
  cols: number;
}

const ROWS = 1e9;
const LINK_BYTES_PER_SECOND = 1.25e9;
/** As the backend cuts them. */
const SHARDS_PER_WORKER = 4;
const SHARD_VALUES = 2 ** 26;
const FLEETS = [
  [100, 1],
  [100, 8],
  [1000, 1],
];

function iteration(
  { rowSeconds, shardSeconds, shardBytes, cols }: UnitCosts,
  workers: number,
  threads: number,
): Record<'shards' | 'computing' | 'coordinating', number> {
  const shards = workers * Math.max(SHARDS_PER_WORKER, Math.ceil((ROWS * cols) / workers / SHARD_VALUES));
  const coordinating = shards * (shardSeconds + shardBytes / LINK_BYTES_PER_SECOND);
  return { shards, computing: (ROWS * rowSeconds) / workers / threads, coordinating };
}

export function scaleEstimate(costs: UnitCosts): Table {
  const rows = FLEETS.map(([workers, threads]) => {
    const { shards, computing, coordinating } = iteration(costs, workers, threads);
    let limit = 1;
    for (let at = iteration(costs, 1, threads); at.computing > at.coordinating;)
      at = iteration(costs, ++limit, threads);
    const times = [computing, coordinating, computing + coordinating + costs.roundSeconds].map(formatSeconds);
    return [workers, threads, formatBytes(shards * costs.shardBytes), ...times, formatNumber(limit)];
  });
  return {
    caption:
      `An estimate, not a measurement: one iteration over a billion rows of ${costs.cols} columns, from the costs above, ` +
      'with a 10 Gbit/s link to Redis, threads that scale evenly, and no worker slower than the rest',
    columns: [
      'Workers',
      'Threads each',
      'Traffic',
      'Computing',
      'Coordinating',
      'Iteration',
      'Workers at which coordinating takes half',
    ],
    rows,
  };
}
