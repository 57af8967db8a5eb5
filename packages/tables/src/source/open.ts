// Opens a source with the reader for its format, which is loaded only then.
import { dataError, unreadable } from '../errors';
import { checkBytes } from '../limits';
import { formatOf } from './formats';
import type { Batch, Part, Seekable } from './part';
import type { Format, ReadOptions } from './options';
import { sized, type Source } from './source';
import { unpacked } from './unpack';

const READERS = {
  csv: async () => (await import('./delimited')).openDelimited,
  json: async () => (await import('./json')).openJson,
  jsonl: async () => (await import('./json')).openJsonLines,
  xlsx: async () => (await import('./xlsx')).openXlsx,
  arrow: async () => (await import('./arrow')).openArrow,
};

/** Reads the header of a .npy file, or the footer of a Parquet one. */
export async function seek(source: Source, format: 'npy' | 'parquet'): Promise<Seekable> {
  if (format === 'npy') return (await import('./npy')).seekNpy(source);
  return (await import('./parquet')).seekParquet(source).catch(unreadable(source.name, 'Parquet'));
}

async function openAs(format: Format, source: Source, options: ReadOptions): Promise<Part> {
  if (format === 'npy' || format === 'parquet') {
    const file = await seek(await sized(source), format);
    return file.open(0, file.rows, options);
  }
  const readable = format === 'xlsx' || format === 'arrow' ? await sized(source) : source;
  if (readable.size < Infinity) checkBytes(source.name, readable.size, format);
  return (await READERS[format]())(readable, options);
}

/** Opens a source, reading no more than it takes to know the columns. Whatever a reader throws names the file. */
export async function openPart(given: Source, options: ReadOptions = {}): Promise<Part> {
  const source = await unpacked(given, options.sheet);
  if ((await source.read(0, 1)).length === 0) throw dataError(`${source.name} is empty.`);
  const format = options.format ?? (await formatOf(source));
  const refuse = unreadable(source.name, format);
  const part = await openAs(format, source, options).catch(refuse);
  async function* batches(): AsyncGenerator<Batch> {
    try {
      yield* part.batches();
    } catch (error) {
      refuse(error);
    }
  }
  return { ...part, batches };
}
