// The numbers in public tables, as they are and standardised.
import { deviation, mean, range, transpose } from 'd3-array';
import { readTable } from 'kmeans-kit';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { selected, settings, SetupError } from '../settings.js';

const FOLDERS = ['tables', 'labelled'];
const MOST_GAPS = 0.2;

/** The columns of numbers that vary and have few gaps, over the rows that have none. */
async function numberColumns(path: string): Promise<number[][]> {
  const { columns, rows, numbers } = await readTable(readFileSync(path));
  const kept = range(columns.length).filter(
    (col) => columns[col].words === 0 && columns[col].gaps < MOST_GAPS * rows,
  );
  const points = range(rows).map((row) => kept.map((col) => numbers[row * columns.length + col]));
  const complete = points.filter((point) => !point.some(Number.isNaN));
  return transpose<number>(complete).filter((column) => deviation(column));
}

function standardised(column: number[]): number[] {
  const [centre = 0, spread = 1] = [mean(column), deviation(column)];
  return column.map((value) => (value - centre) / spread);
}

export async function realTables(): Promise<Record<string, number[][]>> {
  const sets: Record<string, number[][]> = {};
  for (const name of FOLDERS) {
    const folder = join(settings.data, '..', name);
    if (!existsSync(folder))
      throw new SetupError(`There is no folder ${folder}; tools/bench/README.md says what it holds.`);
    for (const file of readdirSync(folder).map((file) => parse(file))) {
      if (file.ext !== '.csv' || selected([file.name]).length === 0) continue;
      const columns = await numberColumns(join(folder, file.base));
      sets[`${name}/${file.name}`] = transpose(columns);
      sets[`${name}/${file.name}, standardised`] = transpose(columns.map(standardised));
    }
  }
  return sets;
}
