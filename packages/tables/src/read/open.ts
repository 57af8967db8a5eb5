// Tells a source's format, and opens it with the reader for that format, which is loaded only then.
import { dataError, sizeError } from '../errors';
import { limits } from '../limits';
import type { Part } from '../table';
import type { Format, ReadOptions } from './options';
import type { Source } from './source';

const READERS: Record<Format, () => Promise<(source: Source, options: ReadOptions) => Promise<Part>>> = {
  csv: async () => (await import('./delimited')).openDelimited,
  json: async () => (await import('./json')).openJson,
  jsonl: async () => (await import('./json')).openJsonLines,
  xlsx: async () => (await import('./xlsx')).openXlsx,
  parquet: async () => (await import('./parquet')).openParquet,
  arrow: async () => (await import('./arrow')).openArrow,
  npy: async () => (await import('./npy')).openNpy,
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
  ['\x1f\x8b', 'is compressed with gzip. Unpack it first, or pipe it in: gzip -dc FILE | kmeans fit -'],
  ['\xd0\xcf\x11\xe0', 'is an old .xls workbook, or has a password. Save it as .xlsx or CSV.'],
  ['\x89PNG', 'is an image. Cluster its colours with: kmeans quantize'],
  ['\xff\xd8\xff', 'is an image. Cluster its colours with: kmeans quantize'],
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

/** Opens a source, reading no more than it takes to know the columns. */
export async function openPart(source: Source, options: ReadOptions = {}): Promise<Part> {
  if (source.size === 0) throw dataError(`${source.name} is empty.`);
  const format = options.format ?? (await formatOf(source));
  if (source.size > limits.bytes[format]) {
    const [size, limit] = [source.size, limits.bytes[format]].map((bytes) => Math.ceil(bytes / 2 ** 20));
    throw sizeError(
      `${source.name} is too large: it has ${size} MiB, and the limit for ${format} is ${limit} MiB.`,
    );
  }
  return (await READERS[format]())(source, options);
}
