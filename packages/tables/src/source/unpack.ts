// Takes a table out of gzip, a zip archive or NumPy's .npz.
import { unreadable } from '../errors';
import { startOf } from './formats';
import { type Source, streamedSource, toSource } from './source';

const GZIP = '\x1f\x8b';
/** The second begins an archive that is empty. */
const ZIP = ['PK\x03\x04', 'PK\x05\x06'];
const CHUNK_BYTES = 2 ** 16;
const PROBE_BYTES = 2 ** 20;
/** As a .csv.gz in a zip needs. An archive can be made to hold itself. */
const DEEPEST = 2;

export async function isPacked(source: Source): Promise<boolean> {
  const start = await startOf(source, 4);
  return start.startsWith(GZIP) || ZIP.includes(start);
}

/** Input is fed only while output is awaited, as Node's own stream would unpack a gigabyte ahead of its reader. */
async function* gunzipped(source: Source, onFed: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let fed = 0;
  let feeding: Promise<undefined> | undefined;
  async function feed(): Promise<undefined> {
    const bytes = await source.read(fed, fed + CHUNK_BYTES);
    onFed((fed += bytes.length));
    // After the last input there is only output to wait for.
    await (bytes.length > 0 ? writer.write(bytes) : writer.close().then(() => new Promise(() => undefined)));
  }
  for (let output = reader.read(); ;) {
    const next = await Promise.race([output, (feeding ??= feed())]).catch(unreadable(source.name, 'gzip'));
    if (!next) feeding = undefined;
    else if (next.done) return;
    else {
      yield next.value;
      output = reader.read();
    }
  }
}

/** Streams, so its size is unknown unless it is small. The first megabyte gives an estimate. */
async function gunzip(source: Source): Promise<Source> {
  const { name, size, isPipe } = source;
  const innerName = (source.innerName ?? name).replace(/\.gz(ip)?$/i, '');
  let fed = 0;
  const stream = streamedSource(name, () => gunzipped(source, (bytes) => (fed = bytes)), isPipe);
  const head = await stream.read(0, PROBE_BYTES);
  if (head.length < PROBE_BYTES) return { ...toSource(head, name), innerName };
  return { ...stream, innerName, expectedSize: size < Infinity ? (size * PROBE_BYTES) / fed : undefined };
}

/** The source itself if it is not packed, or is a workbook. `wanted` names one of an archive's tables. */
export async function unpacked(source: Source, wanted?: string, depth = 0): Promise<Source> {
  if (depth === DEEPEST || !(await isPacked(source))) return source;
  const isGzip = (await startOf(source, 2)) === GZIP;
  const inner = await (isGzip ? gunzip(source) : (await import('./zip')).tableIn(source, wanted));
  return inner ? unpacked(inner, wanted, depth + 1) : source;
}
