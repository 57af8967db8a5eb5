// The pipeline for a table that is read in batches, here or on workers. Its plan is that of `prepareTable`.
import type { PartitionedData } from '@kmeans-kit/core';
import { concatenate } from '@kmeans-kit/core/internal';
import type { Labelling } from '../answer/distances';
import { mergeExamples } from '../answer/examples';
import { profileOf } from '../answer/profiles';
import { type Clustered, mergeTallies, sampleOf, type Tally } from '../answer/tally';
import { donorsAmong } from '../encode/gaps';
import type { PrepareOptions } from '../plan/options';
import { makePlan, mayLeaveOut, type Plan } from '../plan/plan';
import { laidOut, type Recipe } from '../plan/steps';
import type { PreparedRows } from '../prepared-rows';
import { surveyFor, type SurveyRequest } from '../stats/survey';
import { mergeStats } from '../stats/table-stats';
import { fitFloat32, toPartitions } from './open-partitions';
import { csvOf, type LabelRequest, type Surveyed } from './passes';
import type { RowFile } from './row-files';
import { merged, type Scan } from './scan';
import { pointReader } from './tasks';

export interface PreparedPartitions extends PreparedRows {
  data: PartitionedData;
  scan: Scan;
  /** What a pass over one range needs to know of a fit. */
  requestFor(result: Clustered & Labelling, range: number): LabelRequest;
}

/** From this many numbers up, files are not read as one table, and float32 values are never widened. */
const MANY_VALUES = 2 ** 26;

export function areLarge(files: readonly RowFile[]): boolean {
  return files.reduce((values, { rows, width }) => values + rows * width, 0) >= MANY_VALUES;
}

function surveyAll(scan: Scan, request: SurveyRequest): Promise<Surveyed> {
  return merged(
    scan.run('survey', () => request),
    (first, second) => ({
      columns: first.columns,
      stats: mergeStats(first.stats, second.stats),
      leftOut: [...first.leftOut, ...second.leftOut],
      weights: [...first.weights, ...second.weights],
    }),
  );
}

const recipeOf = ({ steps, missing, na, weighting, metric, described }: Plan): Recipe => ({
  steps,
  missing,
  na,
  weighting,
  metric,
  described,
});
const countOf = (runs: readonly Int32Array[]): number => runs.reduce((count, run) => count + run.length, 0);

/** One pass over the files, or two if rows are left out. Only the column of weights is brought here whole. */
export async function planScan(
  scan: Scan,
  name: string,
  options: PrepareOptions,
): Promise<Surveyed & { plan: Plan }> {
  const request = surveyFor(options);
  const all = await surveyAll(scan, request);
  all.stats.name = name;
  const plan = makePlan(all.stats, options);
  if (!mayLeaveOut(plan, all.stats)) return { ...all, plan };
  const kept = await surveyAll(scan, { ...request, recipe: recipeOf(plan) });
  return {
    ...kept,
    plan: makePlan(all.stats, options, kept.stats),
  };
}

export async function preparePartitions(
  scan: Scan,
  name: string,
  options: PrepareOptions,
  read?: Plan['read'],
): Promise<PreparedPartitions> {
  const { plan, stats, columns, leftOut, weights } = await planScan(scan, name, options);
  plan.read = read;
  const { rows, notices } = stats;
  const isLeftOut = new Uint8Array(countOf(leftOut) > 0 ? rows : 0);
  for (const run of leftOut) for (const row of run) isLeftOut[row] = 1;
  const kept = isLeftOut.length > 0 ? new Int32Array(rows - countOf(leftOut)) : undefined;
  for (let row = 0, count = 0; kept && row < rows; row++) if (!isLeftOut[row]) kept[count++] = row;
  const { ranges } = scan;
  const points = kept?.length ?? rows;
  const keptRows = ranges?.map(({ first, start, end }) =>
    isLeftOut.subarray(first, first + end - start).reduce((count, out) => count - out, end - start),
  ) ?? [points];
  const starts = [0];
  for (const count of keptRows) starts.push(starts[starts.length - 1] + count);

  // With no gap to fill, rows can go from a file to the backend as they are stored.
  const recipe: Recipe = stats.columns.some(({ gaps }) => gaps > 0)
    ? recipeOf(plan)
    : { ...recipeOf(plan), missing: 'error' };
  const [, cols] = laidOut(plan.steps);
  const files = [...new Set(ranges?.map(({ file }) => file))];
  const isExact =
    plan.gaps.length === 0 &&
    options.metric !== 'cosine' &&
    plan.steps.every((step) => step.type === 'number' && !step.log && !plan.scaled);
  const float32 = ranges !== undefined && fitFloat32(files, recipe) && (isExact || areLarge(files));
  function filledFrom(donors?: number[][]): PartitionedData {
    const own = { ...recipe, described: [], donors };
    const partitions = ranges
      ? toPartitions(ranges, own, float32, kept && keptRows)
      : [{ name, rows: points, read: pointReader(scan.batches, own, false) }];
    return { partitions, cols, float32 };
  }
  const requestFor: PreparedPartitions['requestFor'] = ({ labels, model, sizes, featuresOnly }, at) => ({
    recipe,
    model,
    sizes,
    featuresOnly,
    labels: labels.subarray(starts[at], starts[at + 1]),
  });
  const tally = (result: Clustered & Labelling): Promise<Tally> =>
    merged(
      scan.run('tally', (at) => requestFor(result, at)),
      mergeTallies,
    );
  if (plan.missing === 'ignore' && plan.gaps.length > 0) {
    const model = {
      kind: 'kmeans',
      version: 1,
      metric: 'euclidean',
      centroids: [[0]] as number[][],
    } as const;
    const { values } = sampleOf(
      await tally({ labels: new Int32Array(points), sizes: [points], model, featuresOnly: true }),
      cols,
    );
    // The rows with gaps may all have been left out.
    if (plan.gaps.some(({ count }) => count > plan.dropped) || values.data.some(Number.isNaN))
      plan.donors = donorsAmong(values, points);
  }
  return {
    ...{ name, first: 0, rows, kept, notices, plan, columns, scan, requestFor, tally, filledFrom },
    data: filledFrom(plan.donors),
    weights: plan.weighting === undefined ? undefined : concatenate(weights),
    profile: async (result) => profileOf(plan, await tally(result), result.sizes),
    examples: (result) =>
      merged(
        scan.run('examples', (at) => requestFor(result, at)),
        mergeExamples,
      ),
    csv: (labelling, { delimiter }) =>
      csvOf(scan.batches(true), { ...labelling, sizes: [], recipe, delimiter }),
  };
}
