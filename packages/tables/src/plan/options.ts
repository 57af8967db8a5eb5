// The options that say how a table becomes a matrix.
import type { Metric } from '@kmeans-kit/core';
import { oneOf, optionShape } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';

export const missingPolicies = ['median', 'drop', 'error'] as const;
export const scalings = ['auto', 'standard', 'none'] as const;

export type MissingPolicy = (typeof missingPolicies)[number];

/** Columns are named in any letter case. */
export interface PrepareOptions {
  /** The features, in place of every numeric column. */
  columns?: readonly string[];
  /** Columns to leave out. */
  exclude?: readonly string[];
  /** Columns to encode as one 0-or-1 feature for each value. */
  categorical?: readonly string[];
  /** The column that holds each row's weight. */
  weights?: string;
  /** For a gap in a feature: fill in the column's median (the default), leave the row out, or fail. */
  missing?: MissingPolicy;
  /** `'auto'`, the default, standardises the columns if they look to be in unlike units. */
  scale?: (typeof scalings)[number];
  /** The metric of the fit to come. Under cosine, `'auto'` does not standardise, which would turn the rows. */
  metric?: Metric;
}

const names = z.optional(z.array(z.string('an array of names'), 'an array of names'));

export const prepareShape = /* @__PURE__ */ (() => ({
  columns: names,
  exclude: names,
  categorical: names,
  weights: z.optional(z.string("a column's name")),
  missing: z._default(oneOf(missingPolicies), 'median'),
  scale: z._default(oneOf(scalings), 'auto'),
  metric: optionShape.metric,
}))();
