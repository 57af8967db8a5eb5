// The steps that turn a table's columns into features. They are what a table model saves.
import { oneOf } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import type { ReadOptions } from '../source/options';
import { fromGlobe, toGlobe } from './globe';
import { missingPolicies, type MissingPolicy } from './options';

/** One feature: (value − offset) / scale. */
export interface NumberStep {
  type: 'number';
  column: string;
  /** The unit that its cells carried, if any. */
  unit?: string;
  /** If given, the value is first replaced by ln(value + log), which is turned about 0 for a negative one. */
  log?: number;
  /** Whether it is 0 or 1, which true, false, yes and no also spell. */
  flag?: boolean;
  /** The median, in the column's own unit. */
  fill: number;
  offset: number;
  scale: number;
}

/** A 0-or-1 feature for each level. The empty level, if it has one, stands for a gap. */
export interface CategoryStep {
  type: 'category';
  column: string;
  levels: string[];
}

/** A point on the globe: three coordinates in kilometres, over `scale`. */
export interface PlaceStep {
  type: 'place';
  latitude: string;
  longitude: string;
  /** The two medians. */
  fill: [number, number];
  scale: number;
}

export type ColumnStep = NumberStep | CategoryStep | PlaceStep;

/** All that it takes to turn any rows into points. */
export interface Recipe {
  /** In the order of the centroids' values. */
  steps: ColumnStep[];
  missing: MissingPolicy;
  /** More spellings of a gap. */
  na?: readonly string[];
  /** How the user said that the files are to be read. */
  read?: Pick<ReadOptions, 'decimal' | 'header'>;
  /** The column of the rows' weights. */
  weighting?: string;
  /** Under cosine, a row of zeros is left out. */
  metric?: 'euclidean' | 'cosine';
  /** Steps for the columns that are only described. */
  described?: ColumnStep[];
  /** Points from the nearest of which a row takes the values that it lacks: other rows, or centroids. */
  donors?: number[][];
}

export const recipeShape = /* @__PURE__ */ (() => {
  const [column, text, number] = [z.string('a name'), z.string('text'), z.number('a number')];
  const [scale, truth] = [number.check(z.positive('above 0')), z.optional(z.boolean('true or false'))];
  const step = z.discriminatedUnion(
    'type',
    [
      z.object({
        type: z.literal('number'),
        column,
        unit: z.optional(text),
        log: z.optional(scale),
        flag: truth,
        fill: number,
        offset: number,
        scale,
      }),
      z.object({ type: z.literal('category'), column, levels: z.array(text, 'an array') }),
      z.object({
        type: z.literal('place'),
        latitude: column,
        longitude: column,
        fill: z.tuple([number, number], 'two numbers'),
        scale,
      }),
    ],
    '"number", "category" or "place"',
  );
  return {
    steps: z.array(step, 'an array'),
    missing: oneOf(missingPolicies),
    na: z.optional(z.array(text, 'an array')),
    read: z.optional(z.object({ decimal: z.optional(oneOf(['.', ','])), header: truth }, 'an object')),
  };
})();

export function columnsOf(step: ColumnStep): string[] {
  return step.type === 'place' ? [step.latitude, step.longitude] : [step.column];
}

/** The names of a step's values in the table's own units. */
export function featureNames(step: ColumnStep): string[] {
  return step.type === 'category'
    ? step.levels.map((level) => `${step.column}=${level || '(none)'}`)
    : columnsOf(step);
}

/** The names of a step's columns of the matrix. */
export function coordinateNames(step: ColumnStep): string[] {
  return step.type === 'place'
    ? [...'xyz'].map((axis) => `${step.latitude}, ${step.longitude} (${axis})`)
    : featureNames(step);
}

export const widthOf = (step: ColumnStep): number =>
  step.type === 'number' ? 1 : step.type === 'place' ? 3 : step.levels.length;

/** Each step with its first column of the matrix, and then the number of columns. */
export function laidOut(steps: readonly ColumnStep[]): [{ step: ColumnStep; at: number }[], number] {
  let cols = 0;
  return [steps.map((step) => ({ step, at: (cols += widthOf(step)) - widthOf(step) })), cols];
}

/** The one place that is all of the features, if there is one. Distances are then in kilometres. */
export function onlyPlace({ steps: [step, other] }: Pick<Recipe, 'steps'>): PlaceStep | undefined {
  return step?.type === 'place' && !other ? step : undefined;
}

/** Steps that take columns as they are. They have no median, so they do not go with `missing: 'median'`. */
export function plainSteps(columns: readonly string[]): ColumnStep[] {
  return columns.map((column) => ({ type: 'number', column, fill: 0, offset: 0, scale: 1 }));
}

export function logOf(value: number, shift: number): number {
  return value >= 0 ? Math.log(value + shift) : 2 * Math.log(shift) - Math.log(shift - value);
}

export function expOf(logged: number, shift: number): number {
  const power = Math.exp(logged);
  return power >= shift ? power - shift : shift - shift * (shift / power);
}

/** A feature's value in its column's own unit, without the digits that are only the rounding of there and back. */
export function ownValue({ log, offset, scale }: NumberStep, value: number): number {
  if (log === undefined && offset === 0 && scale === 1) return value;
  const own = log === undefined ? value * scale + offset : expOf(value * scale + offset, log);
  const size = Math.max(Math.abs(own), log ?? Math.abs(offset));
  const places = 10 ** ((log === undefined ? 14 : 12) - Math.floor(Math.log10(size)));
  return places >= 1 && places <= 1e22 ? Math.round(own * places) / places + 0 : own;
}

/**
 * Points of the prepared space in the table's own units, with a value for each of its `features`.
 *
 * @example
 * ```ts
 * const centres = inOwnUnits(prepared, result.centroids);
 * ```
 */
export function inOwnUnits(
  { steps }: Pick<Recipe, 'steps'>,
  points: readonly (readonly number[])[],
): number[][] {
  const [placed] = laidOut(steps);
  return points.map((point) =>
    steps.length === 0
      ? [...point]
      : placed.flatMap(({ step, at }) => {
          if (step.type === 'number') return ownValue(step, point[at]);
          return step.type === 'place' ? fromGlobe(point, at) : point.slice(at, at + step.levels.length);
        }),
  );
}

/** The way back from `inOwnUnits`. */
export function fromOwnUnits({ steps }: Pick<Recipe, 'steps'>, own: readonly number[]): number[] {
  let at = 0;
  return steps.flatMap((step) => {
    const values = own.slice(at, (at += featureNames(step).length));
    if (step.type === 'category') return values;
    if (step.type === 'place') return toGlobe(values[0], values[1]).map((value) => value / step.scale);
    return ((step.log === undefined ? values[0] : logOf(values[0], step.log)) - step.offset) / step.scale;
  });
}
