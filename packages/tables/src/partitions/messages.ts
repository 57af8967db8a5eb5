// What the coordinator and a worker tell each other about files. It crosses between processes, so it is checked.
// The schemas take a while to build, so they are loaded on first use.
import { parseModel } from '@kmeans-kit/core';
import * as z from 'zod/mini';
import { array, object, optional, string } from 'zod/mini';
import { recipeShape } from '../plan/steps';

const count = z.int().check(z.gte(0));
const real = z.custom<number>((value) => typeof value === 'number');
const [texts, floats, integers] = [array(string()), z.instanceof(Float64Array), z.instanceof(Int32Array)];
const recipe = object({
  ...recipeShape,
  weighting: optional(string()),
  metric: optional(z.enum(['euclidean', 'cosine'])),
  described: optional(recipeShape.steps),
  donors: optional(array(array(z.number()))),
});

/** A range of a file, and the first file's header, which sets the order of the columns. */
export const range = object({
  stamp: string(),
  partition: optional(array(z.tuple([string(), string()]))),
  start: count,
  end: count,
  first: count,
  layout: object({
    name: string(),
    header: texts,
    vectors: optional(array(z.nullish(string()))),
    lengths: optional(array(count)),
  }),
});

/** `skips` says that the range has rows which the recipe leaves out. */
export const readRequest = object({ range, recipe, float32: z.boolean(), skips: z.boolean() });

const labelling = object({
  recipe,
  labels: integers,
  sizes: array(count),
  featuresOnly: optional(z.boolean()),
  model: z.pipe(z.unknown(), z.transform(parseModel)),
  delimiter: optional(z.enum([',', ';', '\t'])),
  withHeader: optional(z.boolean()),
});

export const task = z.union([
  object({
    pass: z.literal('survey'),
    range,
    request: object({
      categories: optional(texts),
      na: optional(texts),
      weights: optional(string()),
      recipe: optional(recipe),
    }),
  }),
  object({ pass: z.enum(['tally', 'examples', 'label']), range, request: labelling }),
  // Only finds out whether the output could be written.
  object({ pass: z.literal('try-output') }),
]);

const column = z.looseObject({
  name: string(),
  gaps: count,
  words: count,
  count,
  levels: texts,
  categories: texts,
  spread: real,
});
const sample = object({ data: floats, rows: count, cols: count, levels: integers, least: count });
const stats = z.looseObject({ rows: count, totals: count, weight: real, columns: array(column), sample });
const rows = array(object({ index: count, cluster: count, distance: real, cells: texts }));

export const answers = {
  survey: object({ stats, columns: texts, leftOut: array(integers), weights: array(floats) }),
  tally: object({ sums: floats, ranges: floats, samples: array(floats) }),
  examples: object({ typical: rows, outliers: rows }),
  label: z.unknown(),
};
