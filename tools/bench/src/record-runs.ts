// Our results on the published records, set by set.
import { groups, max, mean } from 'd3-array';
import type { Effort } from 'kmeans-kit';
import { type PublishedRecord, readRecords } from './data/labelled-sets.js';
import { readPublicSet } from './data/public-sets.js';
import type fitSets from './jobs/fit-sets.js';
import { runJob } from './node-job.js';
import { formatPercent, formatSeconds } from './report/format.js';
import { selected } from './settings.js';
import type { Table } from './suite.js';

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
export const meanExcess = (runs: RecordRun[]): number => mean(runs, ({ excess }) => excess) ?? NaN;
export const shareReached = (runs: RecordRun[]): number =>
  mean(runs, ({ excess }) => Number(excess <= SAME_RECORD)) ?? NaN;

export function recordTable(caption: string, runs: RecordRun[]): Table {
  return {
    caption,
    columns: ['Set', 'k', 'Mean excess', 'At or under the record', 'Longest run'],
    rows: groups(runs, ({ name }) => name).map(([name, ofSet]) => [
      name,
      [...new Set(ofSet.map(({ k }) => k))].join(', '),
      formatPercent(meanExcess(ofSet)),
      formatPercent(shareReached(ofSet), 0),
      formatSeconds(max(ofSet, ({ seconds }) => seconds)),
    ]),
  };
}
