// Reads the two text formats of sparse rows: Matrix Market and svmlight (also called LIBSVM).
import type { SparseData } from '@kmeans-kit/core';
import { quoted } from '../cells';
import { dataError } from '../errors';
import { type TableInput, toSource } from '../source/source';
import { Entries, MOST_ENTRIES } from './entries';

export const sparseFormats = ['mtx', 'svmlight'] as const;
export type SparseFormat = (typeof sparseFormats)[number];

export interface SparseReadOptions {
  /** By default Matrix Market for a name that ends in .mtx, and otherwise svmlight. */
  format?: SparseFormat;
  encoding?: string;
}

/** The sparse format that a file's name promises, if any. */
export function sparseFormatOf(name: string): SparseFormat | undefined {
  if (/\.mtx$/i.test(name)) return 'mtx';
  return /\.(svm|svmlight|libsvm)$/i.test(name) ? 'svmlight' : undefined;
}

const BANNER =
  /^%%MatrixMarket\s+matrix\s+coordinate\s+(real|integer|pattern)\s+(general|symmetric|skew-symmetric)$/i;

async function readMatrixMarket(entries: Entries, name: string, encoding?: string): Promise<SparseData> {
  let width = 0;
  /** What an entry is multiplied by on the other side of the diagonal; 0 if it is not mirrored. */
  let mirror = 0;
  let size: number[] | undefined;
  let listed = 0;
  await entries.eachLine(encoding, (line) => {
    if (width === 0) {
      const [, field, symmetry] = BANNER.exec(line.toLowerCase()) ?? [];
      if (!field)
        throw entries.fault(`${quoted(line)} should be like "%%MatrixMarket matrix coordinate real general"`);
      width = field === 'pattern' ? 2 : 3;
      mirror = { symmetric: 1, 'skew-symmetric': -1 }[symmetry] ?? 0;
      return;
    }
    if (line.startsWith('%')) return;
    const fields = line.split(/\s+/);
    const expected = size ? width : 3;
    if (fields.length !== expected)
      throw entries.fault(`${quoted(line)} should be ${expected} numbers with spaces between them`);
    if (!size) {
      size = ['rows', 'columns', 'entries'].map((what, at) =>
        entries.index(fields[at], `number of ${what}`, Number(at < 2), MOST_ENTRIES),
      );
      if (mirror !== 0 && size[0] !== size[1]) throw entries.fault('a symmetric matrix must be square');
      return;
    }
    const row = entries.index(fields[0], 'row', 1, size[0]) - 1;
    const column = entries.index(fields[1], 'column', 1, size[1]) - 1;
    const value = width === 2 ? 1 : entries.number(fields[2]);
    entries.add(row, column, value);
    if (mirror !== 0 && row !== column) entries.add(column, row, mirror * value);
    listed++;
  });
  if (!size) throw dataError(`${name} has no rows.`);
  if (listed !== size[2])
    throw dataError(`${name} announces ${size[2]} entries, but has ${listed}. Was it cut short?`);
  return entries.toRows(size[0], size[1]);
}

/** A number, or several classes with commas between them. */
const TARGET = /^[+-]?[\d.][\d.,e+-]*$/i;

/** Writers differ on whether indices start at 0 or 1, so each is simply taken as its column's number. */
async function readSvmlight(entries: Entries, name: string, encoding?: string): Promise<SparseData> {
  let rows = 0;
  let cols = 0;
  await entries.eachLine(encoding, (line) => {
    if (line.startsWith('#')) return;
    line
      .split('#', 1)[0]
      .trimEnd()
      .split(/\s+/)
      .forEach((field, place) => {
        const colon = field.indexOf(':');
        if (field.startsWith('qid:') || (place === 0 && TARGET.test(field))) return;
        if (colon < 0) throw entries.fault(`${quoted(field)} should be like index:value`);
        const column = entries.index(field.slice(0, colon), 'index', 0, MOST_ENTRIES);
        entries.add(rows, column, entries.number(field.slice(colon + 1)));
        cols = Math.max(cols, column + 1);
      });
    rows++;
  });
  if (cols === 0) throw dataError(`${name} has no entries like index:value.`);
  return entries.toRows(rows, cols);
}

/** Gives rows for `kmeans`. An svmlight file's targets and query ids are not features, and are left out. */
export function readSparse(
  input: TableInput,
  { format, encoding }: SparseReadOptions = {},
): Promise<SparseData> {
  const source = toSource(input);
  const read = (format ?? sparseFormatOf(source.name)) === 'mtx' ? readMatrixMarket : readSvmlight;
  return read(new Entries(source), source.name, encoding);
}
