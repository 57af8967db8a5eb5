// Collects a sparse file's entries, in any order, into batches of compressed sparse rows.
import type { SparseMatrix } from '@kmeans-kit/core';
import { quoted } from '../cells';
import { dataError, sizeError } from '../errors';
import type { Source } from '../source/source';
import { TextReader } from '../source/text';

/** The most rows in a sparse file, and the most entries that are held at once. */
export const MOST_ENTRIES = 2 ** 28;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function doubled<T extends Int32Array | Float64Array>(values: T): T {
  const grown = new (values.constructor as new (length: number) => T)(2 * values.length);
  grown.set(values);
  return grown;
}

export interface SparseBatch {
  data: SparseMatrix;
  /** How many rows of the file come before it. */
  first: number;
}

export class Entries {
  private count = 0;
  private first = 0;
  /** The number of the line being read, from 1. */
  private line = 0;
  private rows = new Int32Array(1024);
  private columns = new Int32Array(1024);
  private values = new Float64Array(1024);

  /** A batch ends once it has `batchSize` entries and rows. */
  constructor(
    readonly source: Source,
    private readonly encoding: string | undefined,
    readonly batchSize: number,
  ) {}

  /** The file's lines, a block at a time. */
  async *blocks(): AsyncGenerator<string[]> {
    for await (const block of new TextReader(this.source, this.encoding).blocks())
      yield block.slice(0, -1).split('\n');
  }

  /** Gives `visit` each line that is not blank, trimmed, and yields the batches that it returns. */
  async *eachLine(visit: (line: string) => SparseBatch | undefined): AsyncGenerator<SparseBatch> {
    for await (const lines of this.blocks()) {
      for (const line of lines) {
        this.line++;
        const text = line.trim();
        const batch = text === '' ? undefined : visit(text);
        if (batch) yield batch;
      }
    }
  }

  fault(text: string): Error {
    return dataError(`${this.source.name}, line ${this.line}: ${text}.`);
  }

  number(text: string): number {
    const value = DECIMAL.test(text) ? Number(text) : NaN;
    if (Number.isFinite(value)) return value;
    throw this.fault(
      `${quoted(text)} is not a finite number${text.includes(',') ? ' with a decimal point' : ''}`,
    );
  }

  index(text: string, what: string, least: number, most: number): number {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw this.fault(`the ${what} is ${quoted(text)}, but must be a whole number from ${least} to ${most}`);
  }

  add(row: number, column: number, value: number): void {
    if (this.count === this.rows.length) {
      if (this.count >= MOST_ENTRIES)
        throw sizeError(`${this.source.name} passes the limit of ${MOST_ENTRIES} entries.`);
      [this.rows, this.columns, this.values] = [
        doubled(this.rows),
        doubled(this.columns),
        doubled(this.values),
      ];
    }
    this.rows[this.count] = row - this.first;
    this.columns[this.count] = column;
    this.values[this.count++] = value;
  }

  /** The rows before `end`, if they make a batch. No entry may come for them later. */
  takeIfFull(end: number, cols: number): SparseBatch | undefined {
    return end > this.first && this.count + end - this.first >= this.batchSize
      ? this.take(end, cols)
      : undefined;
  }

  take(end: number, cols: number): SparseBatch {
    const [first, rows] = [this.first, end - this.first];
    const indptr = new Int32Array(rows + 1);
    for (let at = 0; at < this.count; at++) indptr[this.rows[at] + 1]++;
    for (let row = 0; row < rows; row++) indptr[row + 1] += indptr[row];
    const next = indptr.slice();
    const indices = new Int32Array(this.count);
    const data = new Float64Array(this.count);
    for (let at = 0; at < this.count; at++) {
      const place = next[this.rows[at]]++;
      indices[place] = this.columns[at];
      data[place] = this.values[at];
    }
    [this.first, this.count] = [end, 0];
    return { data: { data, indices, indptr, rows, cols }, first };
  }
}
