// The arguments and the answer of each tensor operation, as they must arrive.
import type { Call, Operation } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';

export const count = z.int().check(z.gte(0));
/** Unlike `z.number`, it lets Infinity and NaN through. */
export const real = z.custom<number>((value) => typeof value === 'number');
export const floats = z.instanceof(Float64Array);
const ints = z.instanceof(Int32Array);
const grid = z.object({ values: z.array(real), weights: z.array(real) });
const ranked = z.array(z.object({ row: count, label: count, score: real }));
const moves = { sums: floats, changed: z.instanceof(Uint8Array), moved: count };
const offers = z.object({ starts: ints, clusters: ints });
const costTotal = { total: real, peak: real };

interface Signature {
  args: z.ZodMiniType<unknown[]>;
  answer?: z.ZodMiniType;
}

export const SIGNATURES: Record<Operation, Signature> = {
  gather: { args: z.tuple([ints]), answer: floats },
  classify: { args: z.tuple([floats]), answer: ints },
  nearestN: { args: z.tuple([floats, count]), answer: z.object({ labels: ints, squares: floats }) },
  tally: { args: z.tuple([ints, floats, grid]), answer: z.object({ sums: floats, costs: floats }) },
  distanceSums: { args: z.tuple([floats, ints, count]), answer: floats },
  startSeeding: { args: z.tuple([]) },
  startRun: { args: z.tuple([grid, z.boolean()]) },
  startShortlistRun: { args: z.tuple([grid]) },
  extend: { args: z.tuple([floats]) },
  weigh: { args: z.tuple([real]), answer: z.object(costTotal) },
  sample: { args: z.tuple([floats]), answer: ints },
  probe: { args: z.tuple([floats]), answer: floats },
  adopt: { args: z.tuple([count]) },
  shares: { args: z.tuple([real]), answer: floats },
  assign: { args: z.tuple([floats, real]), answer: z.object({ ...moves, gain: real, tied: z.boolean() }) },
  shortlist: { args: z.tuple([floats, count]), answer: z.object(moves) },
  reassign: { args: z.tuple([floats, floats, z.optional(offers)]), answer: z.object(moves) },
  audit: {
    args: z.tuple([real, z.boolean()]),
    answer: z.object({ ...costTotal, errors: floats, removalCosts: floats }),
  },
  farthest: { args: z.tuple([count]), answer: ranked },
  labels: { args: z.tuple([]), answer: ints },
  dispose: { args: z.tuple([]) },
};

export const callSchema: z.ZodMiniType<Call> = z
  .object({ on: count, op: z.enum(Object.keys(SIGNATURES) as Operation[]), args: z.array(z.unknown()) })
  .check(z.refine(({ op, args }) => z.safeParse(SIGNATURES[op].args, args).success));

export const extentSchema = z.object({
  largest: real,
  smallest: real,
  integers: z.boolean(),
  float32: z.boolean(),
});
