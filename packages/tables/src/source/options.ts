// The options of readTable.
import { oneOf, optionShape, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';

/** The formats that are read. `csv` stands for any delimited text. */
export const formats = ['csv', 'json', 'jsonl', 'xlsx', 'parquet', 'arrow', 'npy'] as const;

export type Format = (typeof formats)[number];

/** Each of these is worked out from the file unless it is given. */
export interface ReadOptions {
  format?: Format;
  /** The character between fields. A space stands for any run of spaces and tabs. */
  delimiter?: string;
  decimal?: '.' | ',';
  /** Whether the first row holds the columns' names. */
  header?: boolean;
  /** How many lines at the top are not part of the table. */
  skip?: number;
  /** A label that TextDecoder knows, such as `shift_jis`. */
  encoding?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** Supplies the memory for the table's numbers, such as a backend's own, which then need not copy them. */
  allocate?: (length: number) => Promise<Float64Array | undefined>;
  signal?: AbortSignal;
  /** Called as rows are read, with the share done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export const readOptionsSchema = /* @__PURE__ */ (() =>
  z.strictObject({
    format: z.optional(oneOf(formats)),
    delimiter: z.optional(z.string('one character').check(z.regex(/^[^"\r\n\d]$/, 'one character'))),
    decimal: z.optional(oneOf(['.', ','])),
    header: z.optional(z.boolean('true or false')),
    skip: z.optional(wholeNumber(0)),
    encoding: z.optional(z.string('a name')),
    sheet: z.optional(z.string('a name')),
    allocate: z.optional(z.custom((allocate) => typeof allocate === 'function', 'a function')),
    signal: optionShape.signal,
    onProgress: optionShape.onProgress,
  }))();
