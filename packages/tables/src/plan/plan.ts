// From a table's statistics and the options to the steps that prepare it, whatever its size.
import { phrase } from '@kmeans-kit/core';
import { joined, listed, quoted } from '../cells';
import { type GapCounts, gapNotices } from '../encode/counts';
import { dataError, option } from '../errors';
import { type Notice, notice, withNotes } from '../notices';
import type { TableStats } from '../stats/table-stats';
import { columnFinder } from '../table/columns';
import { numericOf } from './kinds';
import { describedStep, makeSteps } from './make-steps';
import type { PrepareOptions } from './options';
import { adviceFor, type AsideReason, byColumn, judge, requireNumbers } from './roles';
import { skewedAmong } from './scaling';
import { type ColumnStep, columnsOf, featureNames, onlyPlace, type Recipe } from './steps';

export interface Plan extends Recipe, GapCounts {
  /** The names of the values of a centre. They are the matrix's columns too, but that a place takes three. */
  features: string[];
  /** Whether the numeric columns were standardised. */
  scaled: boolean;
  /** The columns, described ones too, of which a median says more than a mean. */
  skewed: string[];
  setAside: { column: string; reason: AsideReason }[];
  /** How many rows were left out, totals apart. */
  dropped: number;
  /** What was done to the table, as data and as text. */
  notices: Notice[];
  notes: string[];
}

function kindNotices(steps: ColumnStep[]): (Notice | false)[] {
  const logged = steps.flatMap((step) =>
    step.type === 'number' && step.log !== undefined ? step.column : [],
  );
  const places = steps.flatMap((step) => (step.type === 'place' ? columnsOf(step) : []));
  const kilometres = onlyPlace({ steps }) ? ' Distances are in kilometres.' : '';
  return [
    logged.length > 0 &&
      notice('logarithm', `Took the logarithm of skewed amounts: ${listed(logged)}.`, { columns: logged }),
    places.length > 0 &&
      notice('place', `Took ${listed(places)} as points on the globe.${kilometres}`, { columns: places }),
  ];
}

/** Columns are chosen by the statistics of `all` the rows, and scaled by those of the rows that are `kept`. */
export function makePlan(all: TableStats, options: PrepareOptions, kept = all): Plan {
  const { missing = 'ignore', metric = 'euclidean', na } = options;
  const verdicts = judge(all, options);
  const kinds = new Map(verdicts.flatMap(({ kind }, col) => (kind ? [[col, kind] as const] : [])));
  const weighting = verdicts.find(({ role }) => role === 'weights')?.name;
  verdicts.forEach(({ role, kind }, col) => {
    if (role === 'feature')
      requireNumbers(all.columns[col], adviceFor(all.columns[col], options), kind === 'flag');
    if (role === 'weights') requireNumbers(all.columns[col], 'A weight must be one.');
  });
  const setAside = byColumn(all, verdicts).flatMap(({ name, reason }) =>
    reason ? { column: name, reason } : [],
  );
  const asideList = joined(setAside.map(({ column, reason }) => `${quoted(column)} (${reason})`));
  if (kinds.size === 0) {
    const ways = phrase`Choose columns with ${option('columns')} or ${option('categorical')}, or check ${option('delimiter')}.`;
    throw dataError(
      phrase`${all.name} has no numeric column to cluster${asideList && `, only ${asideList}`}. ${ways}`,
      { reason: 'no-features' },
    );
  }
  const dropped = kept.gappy + kept.zeros;
  if (kept.rows === kept.totals + dropped) {
    const why =
      kept.zeros > 0
        ? ['is all zeros, and so has no direction']
        : missing === 'drop'
          ? phrase`has a gap, so ${option('missing', 'drop')} leaves none`
          : ['is empty'];
    throw dataError(phrase`Every row of ${all.name} ${why}.`);
  }
  if (weighting && kept.weight === 0)
    throw dataError(`Every weight in the column ${quoted(weighting)} is 0.`);

  const { data, rows, cols } = kept.sample;
  const weightCol = verdicts.findIndex(({ role }) => role === 'weights');
  const sampleWeights =
    weightCol < 0 ? undefined : new Float64Array(rows).map((_, row) => data[row * cols + weightCol] || 0);
  const { steps, scaled, wasChosen } = makeSteps({ ...kept, sampleWeights }, kinds, { ...options, missing });
  const describedCols = verdicts.flatMap(({ reason }, col) => (reason === 'described' ? col : []));
  const described = describedCols.map((col) => describedStep(kept, col));
  const plain = [...kinds]
    .flatMap(([col, kind]) => (kind === 'number' && options.scale !== 'auto' && options.scale ? col : []))
    .concat(describedCols);
  const skewed = [
    ...skewedAmong(plain.map((col) => numericOf(kept, col))),
    ...verdicts.filter(({ kind }) => kind === 'amount'),
  ].map(({ name }) => name);

  const find = columnFinder(all.columns);
  const columns = steps.flatMap(columnsOf).map((name) => all.columns[find(name) as number]);
  const counts = {
    gappy: kept.gappy,
    zeros: kept.zeros,
    columns: columns.map(({ name, vector, gaps }) => ({ name: vector ?? name, gaps, unknown: 0 })),
  };
  const { notices: onGaps, ...gaps } = gapNotices(missing, counts);
  const notices = [
    setAside.length > 0 && notice('set-aside', `Set aside ${asideList}.`, { setAside }),
    weighting !== undefined &&
      notice('weighted', `Weighted the rows by ${quoted(weighting)}.`, { column: weighting }),
    ...onGaps,
    ...kindNotices(steps),
    scaled &&
      notice(
        'scaled',
        `Standardised the numeric columns${wasChosen ? ', so that each has an equal say' : ''}.`,
      ),
    wasChosen && !scaled && notice('unscaled', 'Left the columns unscaled, as they are comparable.'),
  ].filter((each) => each !== false);
  const features = steps.flatMap(featureNames);
  return {
    steps,
    missing,
    na,
    metric,
    weighting,
    described,
    features,
    scaled,
    skewed,
    setAside,
    ...gaps,
    dropped,
    ...withNotes(notices),
  };
}

/** Whether the plan may leave out or refuse rows, so that it must be made again from those that it keeps. */
export function mayLeaveOut(
  { steps, missing, weighting, metric, scaled }: Plan,
  { columns }: TableStats,
): boolean {
  const find = columnFinder(columns);
  const of = (name: string): (typeof columns)[number] => columns[find(name) as number];
  const hasGaps = (step: ColumnStep): boolean => columnsOf(step).some((name) => of(name).gaps > 0);
  const mayBeZero = (step: ColumnStep): boolean =>
    hasGaps(step) || (step.type === 'number' && (step.flag || of(step.column).hasZero));
  if (weighting !== undefined && of(weighting).gaps > 0) return true;
  if (metric === 'cosine' && !scaled && steps.every(mayBeZero)) return true;
  return missing === 'ignore' ? steps.every(hasGaps) : missing !== 'median' && steps.some(hasGaps);
}
