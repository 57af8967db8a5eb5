// What a coordinator and a worker say to each other.
import * as z from 'zod/mini';
import { callSchema, count, floats } from './operations';

/** Raised whenever a message changes, so that unlike releases refuse each other. */
export const PROTOCOL = 2;

/** A job's data. Jobs hold only JSON, so the request itself waits under the fit's key. */
export const ticketSchema = z.object({ fit: z.uuid(), request: count });

const values = z.union([floats, z.instanceof(Float32Array)]);
const integers = z.instanceof(Int32Array);

const piece = z.object({
  name: z.string(),
  start: count,
  end: count,
  source: z.union([z.object({ path: z.string(), recipe: z.unknown() }), z.object({ values })]),
});

const denseLoad = z.object({
  pieces: z.array(piece).check(z.minLength(1)),
  cols: count,
  float32: z.boolean(),
  metric: z.enum(['euclidean', 'cosine']),
  weights: z.optional(floats),
  share: z.number(),
});

const sparseLoad = z.object({
  matrix: z.object({ data: values, indices: integers, indptr: integers, rows: count, cols: count }),
  weights: z.optional(floats),
});

const load = z.union([denseLoad, sparseLoad]);

const task = z.object({ input: z.string(), output: z.optional(z.string()), recipe: z.unknown() });

const item = z.discriminatedUnion('kind', [
  // Its answer is that of the last call or, with no calls, the shard's extent.
  z.object({ kind: z.literal('calls'), shard: count, load: z.optional(load), calls: z.array(callSchema) }),
  z.object({ kind: z.literal('drop'), shard: count }),
  z.object({ kind: z.literal('task'), task }),
]);

export const requestSchema = z.object({
  protocol: z.literal(PROTOCOL),
  /** The first request of a link: whatever the worker still holds for the fit is stale. */
  first: z.boolean(),
  items: z.array(item),
});

const term = z.union([
  z.object({ row: count }),
  z.object({ column: count }),
  z.object({ option: z.string(), value: z.optional(z.union([z.string(), z.number(), z.boolean()])) }),
]);

const fault = z.object({
  code: z.enum(['invalid-data', 'invalid-option', 'invalid-model', 'too-large', 'backend']),
  phrase: z.readonly(z.array(z.union([z.string(), term]))),
  row: z.optional(count),
  column: z.optional(count),
  option: z.optional(z.string()),
  reason: z.optional(z.string()),
  params: z.optional(z.record(z.string(), z.unknown())),
});

export const replySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('answers'), request: count, answers: z.array(z.unknown()) }),
  z.object({ kind: z.literal('failed'), request: count, fault }),
  // The worker has let the fit's shards go, as it does when the fit's key expires.
  z.object({ kind: z.literal('forgotten'), request: count }),
]);

export type Ticket = z.output<typeof ticketSchema>;
export type DenseLoad = z.output<typeof denseLoad>;
export type Load = z.output<typeof load>;
export type Item = z.output<typeof item>;
export type Request = z.output<typeof requestSchema>;
export type Reply = z.output<typeof replySchema>;
