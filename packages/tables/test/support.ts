import { readFileSync } from 'node:fs';
import { prepareTable, readTable, type PrepareOptions, type ReadOptions } from '@kmeans-kit/tables';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export function rowsOf({ data, rows, cols }) {
  return Array.from({ length: rows }, (_, row) => Array.from(data.subarray(row * cols, (row + 1) * cols)));
}

/** The features and unscaled rows that a file gives, with the median in each gap. */
export async function read(input, readOptions: ReadOptions = {}, options: PrepareOptions = {}) {
  const { features, matrix } = prepareTable(await readTable(input, readOptions), {
    scale: 'none',
    missing: 'median',
    ...options,
  });
  return { features, rows: rowsOf(matrix) };
}

export async function textOf(pieces: AsyncIterable<string>) {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}
