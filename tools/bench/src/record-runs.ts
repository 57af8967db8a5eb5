// Our results on the published records, set by set.
import { greatest, groups, max, mean } from 'd3-array';
import type { Effort } from 'kmeans-kit';
import { type PublishedRecord, readRecords } from './data/labelled-sets.js';
import { readPublicSet } from './data/public-sets.js';
import type fitSets from './jobs/fit-sets.js';
import { runJob } from './node-job.js';
import { formatPercent, formatSeconds } from './report/format.js';
import { atLeast, atMost } from './report/targets.js';
import { selected } from './settings.js';
import type { Report } from './suite.js';

/** Some records have only six digits. */
const SAME_RECORD = 1e-5;

export interface RecordRun extends PublishedRecord {
  rows: number;
  seconds: number;
  /** The inertia over the record, less 1. */
  excess: number;
}

export async function runRecords(effort: Effort, seeds: number[]): Promise<RecordRun[]> {
  const all = readRecords();
  const names = selected([...new Set(all.map(({ name }) => name))]);
  const problems = all.filter(({ name }) => names.includes(name));
  const sets = Object.fromEntries(names.map((name) => [name, readPublicSet(name)]));
  const fits = await runJob<typeof fitSets>('fit-sets', { sets, problems, seeds, effort });
  return problems.flatMap((record, index) =>
    fits[index].map(({ seconds, inertia }) => ({
      ...record,
      rows: sets[record.name].length,
      seconds,
      excess: inertia / record.sse - 1,
    })),
  );
}

export const isBreathingMean = ({ kind }: PublishedRecord): boolean => kind === 'breathing-mean';
const meanExcess = (runs: RecordRun[]): number => mean(runs, ({ excess }) => excess) ?? NaN;
const shareReached = (runs: RecordRun[]): number =>
  mean(runs, ({ excess }) => Number(excess <= SAME_RECORD)) ?? NaN;

interface Goals {
  /** The most mean excess over the optima. Without it, every one is to be reached. */
  optima?: number;
  /** The most mean excess over breathing k-means. */
  breathing: number;
}

export function recordReport(runs: RecordRun[], goals: Goals): Report {
  const [optima, means] = [runs.filter((run) => !isBreathingMean(run)), runs.filter(isBreathingMean)];
  const overOptima =
    goals.optima === undefined
      ? `${atLeast(shareReached(optima), 1, (share) => formatPercent(share, 0))} of the proved and best-known optima are reached`
      : `The mean excess over the proved and best-known optima is ${atMost(meanExcess(optima), goals.optima, formatPercent)}`;
  const sets = groups(runs, ({ name }) => name);
  const [worst, worstRuns] = greatest(sets, ([, ofSet]) => meanExcess(ofSet)) ?? ['–', []];
  return {
    summary: `${overOptima}.
Over the means of breathing k-means, the excess is ${atMost(meanExcess(means), goals.breathing, formatPercent)}. The worst set is ${worst}, at ${formatPercent(meanExcess(worstRuns))}.`,
    details: [
      {
        columns: ['Set', 'k', 'Mean excess', 'At or under the record', 'Longest run'],
        rows: sets.map(([name, ofSet]) => [
          name,
          [...new Set(ofSet.map(({ k }) => k))].join(', '),
          formatPercent(meanExcess(ofSet)),
          formatPercent(shareReached(ofSet), 0),
          formatSeconds(max(ofSet, ({ seconds }) => seconds)),
        ]),
      },
    ],
  };
}
