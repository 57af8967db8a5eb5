// What a worker is asked to do with a file. Recipes cross between processes, so they are checked.
import * as z from 'zod/mini';

const count = z.int().check(z.gte(0));
const range = { stamp: z.string(), start: count, end: count };

const reading = {
  /** Each feature is (value − offset) / scale. */
  steps: z.array(z.object({ column: z.string(), offset: z.number(), scale: z.number() })),
};

export const readRecipe = z.object({ ...reading, stamp: z.string(), float32: z.boolean() });

const surveyRecipe = z.object({
  kind: z.literal('survey'),
  ...range,
  /** How many of the first rows to send back. */
  headRows: count,
  /** The column of weights. */
  weights: z.optional(z.string()),
});

const labelRecipe = z.object({
  kind: z.literal('label'),
  ...range,
  ...reading,
  /** The first partition's, which sets the order of the columns. */
  header: z.array(z.string()),
  withHeader: z.boolean(),
  delimiter: z.enum([',', '\t']),
  labels: z.instanceof(Int32Array),
  metric: z.enum(['euclidean', 'cosine']),
  centroids: z.instanceof(Float64Array),
});

const sumsRecipe = z.object({
  kind: z.literal('sums'),
  ...range,
  ...reading,
  k: count,
  labels: z.instanceof(Int32Array),
  weights: z.optional(z.instanceof(Float64Array)),
});

export const taskRecipe = z.discriminatedUnion('kind', [
  surveyRecipe,
  labelRecipe,
  sumsRecipe,
  // Only finds out whether the output could be written.
  z.object({ kind: z.literal('try-output') }),
]);

export type FeatureStep = z.output<typeof readRecipe>['steps'][number];
export type ReadRecipe = z.output<typeof readRecipe>;
export type SurveyRecipe = z.output<typeof surveyRecipe>;
export type SumsRecipe = z.output<typeof sumsRecipe>;
export type LabelRecipe = z.output<typeof labelRecipe>;
