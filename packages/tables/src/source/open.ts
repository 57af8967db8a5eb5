// Tells a source's format, and opens it with the reader for that format, which is loaded only then.
import { dataError, unreadable } from '../errors';
import { checkBytes } from '../limits';
import type { Part, Seekable } from './part';
import type { Format, ReadOptions } from './options';
import { sized, type Source } from './source';

const READERS = {
  csv: async () => (await import('./delimited')).openDelimited,
  json: async () => (await import('./json')).openJson,
  jsonl: async () => (await import('./json')).openJsonLines,
  xlsx: async () => (await import('./xlsx')).openXlsx,
  arrow: async () => (await import('./arrow')).openArrow,
};

/** How files start. A name may lie, and standard input has none. */
const SIGNATURES: readonly [start: string, format: Format][] = [
  ['\x93NUMPY', 'npy'],
  ['PAR1\x15', 'parquet'],
  ['ARROW1\0', 'arrow'],
  ['\xff\xff\xff\xff', 'arrow'],
  ['PK\x03\x04', 'xlsx'],
];

const REFUSED: readonly [start: string, reason: string][] = [
  ['\x1f\x8b', 'is compressed with gzip. Unpack it first.'],
  ['\xd0\xcf\x11\xe0', 'is an old .xls workbook, or has a password. Save it as .xlsx or CSV.'],
  ['\x89PNG', 'is an image, not a table. Quantize it to cluster its colours.'],
  ['\xff\xd8\xff', 'is an image, not a table. Quantize it to cluster its colours.'],
];

const EXTENSIONS: readonly [RegExp, Format][] = [
  [/\.(jsonl|ndjson)$/i, 'jsonl'],
  [/\.json$/i, 'json'],
  [/\.(parquet|pq)$/i, 'parquet'],
  [/\.(arrow|feather)$/i, 'arrow'],
  [/\.npy$/i, 'npy'],
  [/\.xlsx$/i, 'xlsx'],
];

/** A source's format, by its first bytes or else its name. */
export async function formatOf(source: Source): Promise<Format> {
  const start = String.fromCharCode(...(await source.read(0, 64)));
  const refusal = REFUSED.find(([signature]) => start.startsWith(signature));
  if (refusal) throw dataError(`${source.name} ${refusal[1]}`);
  // An array of records is JSON even under the name of JSON Lines.
  if (/^\s*\[\s*\{/.test(start)) return 'json';
  return (
    SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1] ??
    EXTENSIONS.find(([extension]) => extension.test(source.name))?.[1] ??
    (/^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{["\d\]-])/.test(start) ? 'json' : 'csv')
  );
}

/** Reads the header of a .npy file, or the footer of a Parquet one. */
export async function seek(source: Source, format: 'npy' | 'parquet'): Promise<Seekable> {
  if (format === 'npy') return (await import('./npy')).seekNpy(source);
  return (await import('./parquet')).seekParquet(source).catch(unreadable(source.name, 'Parquet'));
}

/** Opens a source, reading no more than it takes to know the columns. */
export async function openPart(source: Source, options: ReadOptions = {}): Promise<Part> {
  if ((await source.read(0, 1)).length === 0) throw dataError(`${source.name} is empty.`);
  const format = options.format ?? (await formatOf(source));
  if (format === 'npy' || format === 'parquet') {
    const file = await seek(await sized(source), format);
    return file.open(0, file.rows, options);
  }
  const readable = format === 'xlsx' || format === 'arrow' ? await sized(source) : source;
  if (readable.size < Infinity) checkBytes(source.name, readable.size, format);
  return (await READERS[format]())(readable, options);
}
