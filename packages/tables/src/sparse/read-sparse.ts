// Reads the two text formats of sparse rows: Matrix Market and svmlight (also called LIBSVM).
import type { SparseData } from '@kmeans-kit/core';
import { MOST_CENTROID_VALUES } from '@kmeans-kit/core/internal';
import { quoted } from '../cells';
import { dataError } from '../errors';
import { type TableInput, toSource } from '../source/source';
import { unpacked } from '../source/unpack';
import { Entries, MOST_ENTRIES, type SparseBatch } from './entries';

export const sparseFormats = ['mtx', 'svmlight'] as const;
export type SparseFormat = (typeof sparseFormats)[number];

export interface SparseReadOptions {
  /** By default Matrix Market for a name that ends in .mtx, and otherwise svmlight. */
  format?: SparseFormat;
  encoding?: string;
}

/** The sparse format that a file's name promises, if any. */
export function sparseFormatOf(name: string): SparseFormat | undefined {
  if (/\.mtx(\.gz|\.zip)?$/i.test(name)) return 'mtx';
  return /\.(svm|svmlight|libsvm)(\.gz|\.zip)?$/i.test(name) ? 'svmlight' : undefined;
}

const BANNER =
  /^%%matrixmarket\s+matrix\s+(coordinate|array)\s+(real|double|(?:unsigned-)?integer|pattern|complex)\s+(general|symmetric|skew-symmetric|hermitian)$/;

/** The dense form lists values column by column: with a symmetry, only those on the diagonal and below, or just below. */
function* placesOf(rows: number, cols: number, mirror: number): Generator<[row: number, column: number]> {
  for (let column = 0; column < cols; column++)
    for (let row = mirror === 0 ? 0 : column + Number(mirror < 0); row < rows; row++) yield [row, column];
}

/** Whether the file can be read in batches, as SciPy's can. One in column order is found out within a few lines. */
async function isInRowOrder(entries: Entries): Promise<boolean> {
  if (entries.source.isPipe || entries.batchSize === Infinity) return false;
  // The line of sizes comes first.
  let last = -1;
  for await (const lines of entries.blocks()) {
    for (const line of lines) {
      const row = parseInt(line, 10);
      if (row < last) return false;
      if (row >= 0) last = last < 0 ? 0 : row;
    }
  }
  return true;
}

async function* readMatrixMarket(entries: Entries): AsyncGenerator<SparseBatch> {
  const { name } = entries.source;
  let isSorted = await isInRowOrder(entries);
  let banner: { isDense: boolean; width: number } | undefined;
  /** What an entry is multiplied by on the other side of the diagonal; 0 if it is not mirrored. */
  let mirror = 0;
  let size: number[] | undefined;
  let places: ReturnType<typeof placesOf> | undefined;
  let listed = 0;
  yield* entries.eachLine((line) => {
    if (!banner) {
      const [, layout, field, symmetry] = BANNER.exec(line.toLowerCase()) ?? [];
      if (!field)
        throw entries.fault(`${quoted(line)} should be like "%%MatrixMarket matrix coordinate real general"`);
      if (field === 'complex') throw dataError(`${name} holds complex numbers, which cannot be clustered.`);
      banner = { isDense: layout === 'array', width: layout === 'array' ? 1 : field === 'pattern' ? 2 : 3 };
      mirror = { general: 0, 'skew-symmetric': -1 }[symmetry] ?? 1;
      isSorted &&= layout === 'coordinate' && mirror === 0;
      return;
    }
    if (line.startsWith('%')) return;
    const { isDense, width } = banner;
    const fields = line.split(/\s+/);
    const expected = size ? width : isDense ? 2 : 3;
    if (fields.length !== expected)
      throw entries.fault(
        `${quoted(line)} should be ${expected === 1 ? 'one number' : `${expected} numbers with spaces between them`}`,
      );
    if (!size) {
      const most = [MOST_ENTRIES, MOST_CENTROID_VALUES, isSorted ? Number.MAX_SAFE_INTEGER : MOST_ENTRIES];
      size = fields.map((field, at) =>
        entries.index(field, `number of ${['rows', 'columns', 'entries'][at]}`, Number(at < 2), most[at]),
      );
      const [rows, cols] = size;
      if (mirror !== 0 && rows !== cols) throw entries.fault('a symmetric matrix must be square');
      if (isDense) places = placesOf(rows, cols, mirror);
      size[2] ??= mirror === 0 ? rows * cols : (rows * (rows + mirror)) / 2;
      return;
    }
    if (++listed > size[2]) return;
    const [row, column] = places?.next().value ?? [
      entries.index(fields[0], 'row', 1, size[0]) - 1,
      entries.index(fields[1], 'column', 1, size[1]) - 1,
    ];
    const value = width === 2 ? 1 : entries.number(fields[width - 1]);
    if (isDense && value === 0) return;
    const full = isSorted ? entries.takeIfFull(row, size[1]) : undefined;
    entries.add(row, column, value);
    if (mirror !== 0 && row !== column) entries.add(column, row, mirror * value);
    return full;
  });
  if (!size) throw dataError(`${name} has no rows.`);
  if (listed !== size[2])
    throw dataError(`${name} announces ${size[2]} entries, but has ${listed}. Was it cut short?`);
  yield entries.take(size[0], size[1]);
}

/** A number, or several classes with commas between them. */
const TARGET = /^[+-]?[\d.][\d.,e+-]*$/i;

/** Writers differ on whether indices start at 0 or 1, so each is simply taken as its column's number. */
async function* readSvmlight(entries: Entries): AsyncGenerator<SparseBatch> {
  let rows = 0;
  let cols = 0;
  yield* entries.eachLine((line) => {
    if (line.startsWith('#')) return;
    const full = entries.takeIfFull(rows, cols);
    line
      .split('#', 1)[0]
      .trimEnd()
      .split(/\s+/)
      .forEach((field, place) => {
        const colon = field.indexOf(':');
        if (field.startsWith('qid:') || (place === 0 && TARGET.test(field))) return;
        if (colon < 0) throw entries.fault(`${quoted(field)} should be like index:value`);
        const column = entries.index(field.slice(0, colon), 'index', 0, MOST_CENTROID_VALUES - 1);
        entries.add(rows, column, entries.number(field.slice(colon + 1)));
        cols = Math.max(cols, column + 1);
      });
    rows++;
    return full;
  });
  if (cols === 0) throw dataError(`${entries.source.name} has no entries like index:value.`);
  yield entries.take(rows, cols);
}

/** Batches of about `batchSize` entries, where the file's order allows. Those of svmlight widen as its indices grow. */
export async function* sparseBatches(
  input: TableInput,
  { format, encoding }: SparseReadOptions,
  batchSize: number,
): AsyncGenerator<SparseBatch> {
  const source = await unpacked(toSource(input));
  const read = (format ?? sparseFormatOf(source.name)) === 'mtx' ? readMatrixMarket : readSvmlight;
  yield* read(new Entries(source, encoding, batchSize));
}

/** Gives rows for `kmeans`. An svmlight file's targets and query ids are not features, and are left out. */
export async function readSparse(input: TableInput, options: SparseReadOptions = {}): Promise<SparseData> {
  return ((await sparseBatches(input, options, Infinity).next()).value as SparseBatch).data;
}
