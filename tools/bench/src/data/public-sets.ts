// The folder of public sets, which the repository does not hold.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { settings, SetupError } from '../settings.js';

/** The path of a file such as `iris.csv` or `s1.labels`. */
export function publicFile(file: string): string {
  const path = join(settings.data, file);
  if (existsSync(path)) return path;
  throw new SetupError(
    `${file} is not in ${settings.data}. Point --data or BENCH_DATA at the folder of public sets; ` +
      'docs/benchmarks.md says where they come from.',
  );
}

/** The rows of `NAME.csv` as records, keyed by its header. */
export function readPublicRecords<Row>(name: string): Row[] {
  const text = readFileSync(publicFile(`${name}.csv`), 'utf8');
  return Papa.parse<Row>(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** The points of `NAME.csv`, in float64. */
export function readPublicSet(name: string): number[][] {
  return readPublicRecords<Record<string, number>>(name).map((row) => Object.values(row));
}
