// Makes each column's step from its kind and its statistics, and decides how the steps are scaled.
import { phrase } from '@kmeans-kit/core';
import { fold, quoted } from '../cells';
import { dataError, option, optionError } from '../errors';
import { limits } from '../limits';
import {
  constant,
  meanOf,
  median,
  mergeNumbers,
  type NumberStats,
  summariseColumns,
} from '../stats/number-stats';
import type { ColumnStats, TableStats } from '../stats/table-stats';
import { addTo } from '../table/columns';
import { tooManyLevels } from '../table/rows';
import { toGlobe } from './globe';
import { isFlag, numericOf } from './kinds';
import type { ColumnKind, PrepareOptions } from './options';
import { areComparable, areOneScale, loggedMoments, type Numeric, shiftFor } from './scaling';
import { type CategoryStep, type ColumnStep, logOf, type NumberStep } from './steps';

const KEPT_BITS = 32;
/** A described column of this few whole numbers is one of codes, and is broken down by them. */
const MOST_CODES = 10;

/** The last bits of a sum depend on its order. Without them, a table is scaled alike however it is cut up. */
function standardising(mean: number, spread: number): { offset: number; scale: number } {
  const grain = 2 ** (Math.floor(Math.log2(spread)) - KEPT_BITS);
  if (!(grain > 0)) return { offset: mean, scale: spread || 1 };
  return { offset: Math.round(mean / grain) * grain, scale: Math.round(spread / grain) * grain };
}

/** Its levels are each as first spelled, and sorted so that the order of the rows doesn't count. */
function categoryStep({ name, categories }: ColumnStats, hasGapLevel: boolean): CategoryStep {
  if (categories.length > limits.categories) throw tooManyLevels(name);
  const spellings = categories.filter((spelling) => hasGapLevel || spelling !== '').reverse();
  const levels = [...new Map(spellings.map((spelling) => [fold(spelling), spelling]))];
  return {
    type: 'category',
    column: name,
    levels: levels.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, spelling]) => spelling),
  };
}

function numberStep(column: ColumnStats, { values }: Numeric, flag: boolean): NumberStep {
  const { name, unit, count, words, ayes } = column;
  const middle = values.length > 0 ? median(values.slice()) : meanOf(column);
  const fill = words > 0 ? Number(2 * (ayes + count * meanOf(column)) > count + words) : middle;
  return {
    type: 'number',
    column: name,
    ...(unit && { unit }),
    ...(flag && { flag }),
    fill,
    offset: 0,
    scale: 1,
  };
}

export function describedStep(stats: TableStats, col: number): ColumnStep {
  const column = stats.columns[col];
  const areCodes = column.words > 0 || (column.allWhole && column.categories.length <= MOST_CODES);
  return areCodes && !isFlag(column)
    ? categoryStep(column, false)
    : numberStep(column, numericOf(stats, col), isFlag(column));
}

/** The root mean square of some spreads: one scale for columns that must keep their shape. */
const commonScale = (spreads: number[], count = spreads.length): number =>
  standardising(0, spreads.reduce((total, spread) => Math.hypot(total, spread), 0) / Math.sqrt(count)).scale;

/** A place counts as the two columns that it was. */
function placeScale({ sample: { data, rows, cols }, sampleWeights }: TableStats, pair: number[]): number {
  const points = new Float64Array(3 * rows);
  for (let row = 0; row < rows; row++) {
    const point = toGlobe(data[row * cols + pair[0]], data[row * cols + pair[1]]);
    points.set(point.some(Number.isNaN) ? [NaN, NaN, NaN] : point, 3 * row);
  }
  return commonScale(
    summariseColumns({ data: points, rows, cols: 3 }, sampleWeights).map(({ spread }) => spread),
    2,
  );
}

/** The steps for the columns that have a kind, in the table's order. `stats` are those of the rows that are kept. */
export function makeSteps(
  stats: TableStats,
  kinds: ReadonlyMap<number, ColumnKind>,
  { scale = 'auto', missing, metric }: PrepareOptions,
): { steps: ColumnStep[]; scaled: boolean; wasChosen: boolean } {
  const cols = [...kinds.keys()].sort((a, b) => a - b);
  const ofKind = (...wanted: ColumnKind[]): number[] =>
    cols.filter((col) => wanted.includes(kinds.get(col) as ColumnKind));
  const [latitudes, longitudes] = [ofKind('latitude'), ofKind('longitude')];
  if (latitudes.length !== longitudes.length)
    throw optionError(phrase`${option('kinds')} must name a longitude for each latitude.`, {
      option: 'kinds',
    });
  const numeric = new Map(
    cols.flatMap((col) => (kinds.get(col) === 'category' ? [] : [[col, numericOf(stats, col)] as const])),
  );
  const plain = ofKind('number', 'vector').map((col) => numeric.get(col) as Numeric);
  const vectors = new Map<string | undefined, number[]>();
  for (const { vector, spread } of ofKind('vector').map((col) => stats.columns[col]))
    addTo(vectors, vector, spread);
  const vectorScales = new Map([...vectors].map(([vector, spreads]) => [vector, commonScale(spreads)]));

  // A vector and a place each count as one column, which alone needs no scale.
  const count = ofKind('number', 'amount', 'flag', 'category', 'latitude').length + vectors.size;
  const wasChosen =
    scale === 'auto' && metric !== 'cosine' && count > 1 && ofKind('flag', 'category').length < count;
  const isImage =
    plain.length > 2 * ofKind('flag').length &&
    ofKind('number', 'flag').length === cols.length &&
    plain.length >= 32;
  const areAlike = (plain.length === cols.length || isImage) && (areOneScale(plain) || areComparable(plain));
  const scaled =
    scale === 'standard' ? [...numeric.values()].some((column) => column.count > 0) : wasChosen && !areAlike;

  function scaling(col: number, step: NumberStep): Partial<NumberStep> {
    const { log, fill, flag } = step;
    const column = stats.columns[col];
    if (!scaled || column.words > 0 || (flag && scale === 'auto')) return {};
    const own = log === undefined ? { moments: column, leastScale: 0 } : loggedMoments(stats, col, log);
    let moments: NumberStats = own.moments;
    if (missing === 'median' && column.gaps > 0) {
      const gapWeight = (moments.weight * Math.max(0, stats.weight - column.weight)) / column.weight;
      moments = mergeNumbers(moments, constant(log === undefined ? fill : logOf(fill, log), gapWeight || 0));
    }
    return standardising(
      meanOf(moments),
      (scale === 'auto' && vectorScales.get(column.vector)) || Math.max(moments.spread, own.leastScale),
    );
  }

  function stepFor(col: number): NumberStep {
    const [column, numbers] = [stats.columns[col], numeric.get(col) as Numeric];
    if (column.count + column.words === 0)
      throw dataError(`The column ${quoted(column.name)} of ${stats.name} is empty.`);
    return {
      ...numberStep(column, numbers, kinds.get(col) === 'flag'),
      ...(kinds.get(col) === 'amount' && { log: shiftFor(numbers) }),
    };
  }

  const steps = cols.flatMap((col): ColumnStep | [] => {
    if (kinds.get(col) === 'category') return categoryStep(stats.columns[col], missing === 'median');
    if (kinds.get(col) === 'longitude') return [];
    const step = stepFor(col);
    if (kinds.get(col) !== 'latitude') return { ...step, ...scaling(col, step) };
    const pair = [col, longitudes[latitudes.indexOf(col)]];
    const other = stepFor(pair[1]);
    return {
      type: 'place',
      latitude: step.column,
      longitude: other.column,
      fill: [step.fill, other.fill],
      scale: scaled ? placeScale(stats, pair) : 1,
    };
  });
  return { steps, scaled, wasChosen };
}
