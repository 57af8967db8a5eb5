// The steps that turn a table's columns into features. They are what a table model saves.
import { oneOf } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { missingPolicies, type MissingPolicy } from './options';

/** One feature: (value − offset) / scale, with `fill` for a gap. */
export interface NumberStep {
  type: 'number';
  column: string;
  /** The unit that its cells carried, if any. */
  unit?: string;
  fill: number;
  offset: number;
  scale: number;
}

/** A 0-or-1 feature for each level. The empty level stands for a gap. */
export interface CategoryStep {
  type: 'category';
  column: string;
  levels: string[];
}

export type ColumnStep = NumberStep | CategoryStep;

/** All that it takes to turn any rows into points. */
export interface Recipe {
  /** In the order of the centroids' values. */
  steps: ColumnStep[];
  missing: MissingPolicy;
  /** The column of the rows' weights. */
  weighting?: string;
}

export const recipeShape = /* @__PURE__ */ (() => {
  const [column, text, number] = [z.string('a name'), z.string('text'), z.number('a number')];
  const scaling = { offset: number, scale: number.check(z.positive('above 0')) };
  const step = z.discriminatedUnion(
    'type',
    [
      z.object({ type: z.literal('number'), column, unit: z.optional(text), fill: number, ...scaling }),
      z.object({ type: z.literal('category'), column, levels: z.array(text, 'an array') }),
    ],
    '"number" or "category"',
  );
  return { steps: z.array(step, 'an array'), missing: oneOf(missingPolicies) };
})();

export function featureNames(step: ColumnStep): string[] {
  return step.type === 'number'
    ? [step.column]
    : step.levels.map((level) => `${step.column}=${level || '(none)'}`);
}

/** Steps that take columns as they are. They have no median, so they go with `missing: 'error'` or `'drop'`. */
export function plainSteps(columns: readonly string[]): ColumnStep[] {
  return columns.map((column) => ({ type: 'number', column, fill: 0, offset: 0, scale: 1 }));
}

/**
 * Points of the prepared space in the table's own units.
 *
 * @example
 * const centres = inOwnUnits(prepared, result.centroids);
 */
export function inOwnUnits(
  { steps }: Pick<Recipe, 'steps'>,
  points: readonly (readonly number[])[],
): number[][] {
  const scales = steps.flatMap((step) => (step.type === 'number' ? step : step.levels.map(() => undefined)));
  return points.map((point) =>
    point.map((value, col) => {
      const { scale = 1, offset = 0 } = scales[col] ?? {};
      const own = value * scale + offset;
      // What is left of a 0 after scaling and back is only rounding.
      return Math.abs(own) < 1e-14 * Math.abs(offset) ? 0 : own;
    }),
  );
}
