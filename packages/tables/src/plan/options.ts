// The options that say how a table becomes a matrix.
import type { Metric } from '@kmeans-kit/core';
import { oneOf, optionShape } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';

export const missingPolicies = ['ignore', 'median', 'drop', 'error'] as const;
export const scalings = ['auto', 'standard', 'none'] as const;

export const columnKinds = [
  'number',
  'amount',
  'flag',
  'category',
  'latitude',
  'longitude',
  'vector',
] as const;

/** What a feature holds. An amount is a number that gets a logarithm. */
export type ColumnKind = (typeof columnKinds)[number];
export type MissingPolicy = (typeof missingPolicies)[number];

/** Columns are named in any letter case, and a vector by its one name. */
export interface PrepareOptions {
  /** The features, in place of every numeric column. */
  columns?: readonly string[];
  /** Columns to leave out. */
  exclude?: readonly string[];
  /** Columns to encode as one 0-or-1 feature for each value. */
  categorical?: readonly string[];
  /** Columns to use as a kind that is given, whatever they look like. */
  kinds?: Readonly<Record<string, ColumnKind>>;
  /** Columns to break down by cluster, without clustering on them. */
  describe?: readonly string[];
  /** More spellings of a gap, such as `'99'`. */
  na?: readonly string[];
  /** The column that holds each row's weight. */
  weights?: string;
  /** For a gap in a feature: place the row by its other values (the default), fill in the median, leave the row out, or fail. */
  missing?: MissingPolicy;
  /** `'auto'`, the default, prepares each column by what it holds, and standardises unlike ones. */
  scale?: (typeof scalings)[number];
  /** The metric of the fit to come. Under cosine, `'auto'` changes no value, which would turn the rows. */
  metric?: Metric;
}

const names = z.optional(z.array(z.string('an array of names'), 'an array of names'));

export const prepareShape = /* @__PURE__ */ (() => ({
  columns: names,
  exclude: names,
  categorical: names,
  kinds: z.optional(z.record(z.string(), oneOf(columnKinds), 'an object of kinds by column')),
  describe: names,
  na: z.optional(z.array(z.string('an array of texts'), 'an array of texts')),
  weights: z.optional(z.string("a column's name")),
  missing: z._default(oneOf(missingPolicies), 'ignore'),
  scale: z._default(oneOf(scalings), 'auto'),
  metric: optionShape.metric,
}))();
