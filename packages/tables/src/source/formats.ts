// Tells a source's format by its first bytes, as a name may lie and standard input has none.
import type { KMeansError } from '@kmeans-kit/core';
import { dataError } from '../errors';
import type { Format } from './options';
import type { Source } from './source';

const SIGNATURES: readonly [start: string, format: Format][] = [
  ['\x93NUMPY', 'npy'],
  ['PAR1\x15', 'parquet'],
  ['ARROW1\0', 'arrow'],
  ['\xff\xff\xff\xff', 'arrow'],
  ['PK\x03\x04', 'xlsx'],
];

const EXTENSIONS: readonly [RegExp, Format][] = [
  [/\.(jsonl|ndjson)$/i, 'jsonl'],
  [/\.json$/i, 'json'],
  [/\.(parquet|pq)$/i, 'parquet'],
  [/\.(arrows?|feather)$/i, 'arrow'],
  [/\.npy$/i, 'npy'],
  [/\.xlsx$/i, 'xlsx'],
  [/\.[ct]sv$/i, 'csv'],
];

const UNPACK = 'Unpack it first.';

/* eslint-disable no-control-regex */
/** What people have tables in, or take for tables, that is not read. */
const NOT_READ: readonly [start: RegExp, what: string, advice?: string][] = [
  [/^\xd0\xcf\x11\xe0/, 'an old .xls workbook, or one with a password', 'Save it as .xlsx or CSV.'],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF[^]{4}WEBP)/,
    'an image',
    'Quantize it to cluster its colours.',
  ],
  [/^(\xef\xbb\xbf)?(%.*\r?\n|\s)*@relation\s/i, "a file in Weka's ARFF"],
  [/^%%MatrixMarket/i, 'a Matrix Market file', 'End its name in .mtx to read it as sparse rows.'],
  [/^FEA1\0/, 'a Feather V1 file', 'Save it as Feather V2 or Parquet.'],
  [/^PARE[^\x20-\x7e]/, 'an encrypted Parquet file'],
  [/^ORC\n[^]?[\0-\x08]|^ORC[\0-\x08]/, 'an ORC file'],
  [/^Obj\x01/, 'an Avro file'],
  [/^(\x89HDF|CDF[\x01\x02\x05])/, 'an HDF5 or NetCDF file', 'Save one array of it as .npy.'],
  [/^MATLAB \d\.\d MAT-file/, 'a MATLAB file'],
  [/^\x80[\x02-\x05]/, 'a Python pickle'],
  [/^(RD[XA][23]\n|X\n\0\0\0)/, "a file of R's data"],
  [/^\$FL[23]@/, 'an SPSS file'],
  [/^<stata_dta>/, 'a Stata file'],
  [/^(\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB)/, 'a SAS file'],
  [/^SQLite format 3\0/, 'an SQLite database'],
  [/^%PDF-/, 'a PDF'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype html|html)\b/i, 'XML or a web page'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer', 'Fetch the file itself with git lfs pull.'],
  [/^[^]{257}ustar[\0 ]/, 'a tar archive', UNPACK],
  [/^BZh\d1AY&SY/, 'a bzip2 file', UNPACK],
  [/^\xfd7zXZ\0/, 'an xz file', UNPACK],
  [/^\x28\xb5\x2f\xfd/, 'a Zstandard file', UNPACK],
  [/^(7z\xbc\xaf|Rar!\x1a)/, 'a 7-Zip or RAR archive', UNPACK],
];
/* eslint-enable no-control-regex */

/** ARFF may start with pages of comments. */
const TELLING_BYTES = 2 ** 14;

/** The first bytes, as one character each. */
export async function startOf(source: Source, length: number): Promise<string> {
  return Reflect.apply(String.fromCharCode, undefined, await source.read(0, length));
}

/** The refusal of a sound file of a kind that is not read. */
export function notRead(name: string, what: string, advice = 'Save it as CSV or Parquet.'): KMeansError {
  return dataError(`${name} is ${what}, which is not read as a table. ${advice}`, { reason: 'other-format' });
}

export function isNamedAsTable(name: string): boolean {
  return EXTENSIONS.some(([extension]) => extension.test(name.replace(/\.gz$/i, '')));
}

/** A source's format, by its first bytes or else its name. */
export async function formatOf(source: Source): Promise<Format> {
  const start = await startOf(source, TELLING_BYTES);
  const signed = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (signed) return signed[1];
  const other = NOT_READ.find(([signature]) => signature.test(start));
  if (other) throw notRead(source.name, other[1], other[2]);
  // An array of records is JSON even under the name of JSON Lines.
  if (/^\s*\[\s*\{/.test(start)) return 'json';
  const named = EXTENSIONS.find(([extension]) => extension.test(source.innerName ?? source.name))?.[1];
  if (named && named !== 'csv') return named;
  return /^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{["\d\]-])/.test(start) ? 'json' : 'csv';
}
