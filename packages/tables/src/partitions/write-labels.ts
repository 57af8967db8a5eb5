// Has the rows of partitions written with their labels, a range to a file.
import { createReadStream, rmSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { KMeansResult } from '@kmeans-kit/core';
import { fileError } from '../files/file-source';
import type { LabelRequest } from './passes';
import type { PreparedPartitions } from './prepare-partitions';
import { merged, type TaskRunner } from './scan';

/** Beside the output, where the workers may write, and from where it can be renamed. */
function draftFor(path: string): string {
  return join(dirname(resolve(path)), `.kmeans-${crypto.randomUUID()}.part`);
}

/** Fails now, and not after the fit, if the workers cannot write there. */
export async function tryOutput(workers: TaskRunner, input: string, path: string): Promise<void> {
  await workers([
    { input, output: draftFor(path), recipe: { pass: 'try-output' }, size: { rows: 0, cols: 0 } },
  ]);
}

/** Yields a new folder with the names of its files, and then removes it, as the end of the process also would. */
async function* pieces(
  { scan, requestFor }: PreparedPartitions,
  result: KMeansResult,
  path: string,
  style: Partial<LabelRequest>,
): AsyncGenerator<[string, string[]]> {
  const draft = draftFor(path);
  // A worker may still be writing into it, if another has failed.
  const discard = (): void => rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', discard);
  try {
    const names = (scan.ranges ?? [0]).map((_, at) => `part-${String(at).padStart(5, '0')}.csv`);
    await mkdir(draft).catch((error) => Promise.reject(fileError('write', path, error)));
    await merged(
      scan.run(
        'label',
        (at) => ({ ...requestFor(result, at), ...style }),
        (at) => join(draft, names[at]),
      ),
      () => undefined,
    );
    yield [draft, names];
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** The CSV of all the rows, which the workers write in pieces beside `path`. */
export async function* joinedCsv(
  rows: PreparedPartitions,
  result: KMeansResult,
  path: string,
  delimiter?: '\t',
): AsyncGenerator<Uint8Array> {
  for await (const [draft, names] of pieces(rows, result, path, { delimiter })) {
    for (const name of names) {
      yield* createReadStream(join(draft, name), { highWaterMark: 2 ** 20 });
      await rm(join(draft, name));
    }
  }
}

/** Makes `path`, which must be new or empty, a folder of CSV files. It appears only once they are all complete. */
export async function writeLabelledFolder(
  rows: PreparedPartitions,
  result: KMeansResult,
  path: string,
): Promise<void> {
  for await (const [draft, names] of pieces(rows, result, path, { withHeader: true })) {
    // A worker that was killed leaves half a file.
    for (const name of await readdir(draft)) if (!names.includes(name)) await rm(join(draft, name));
    await rename(draft, path).catch((error) => Promise.reject(fileError('write', path, error)));
  }
}

/** The bytes of a .npy file. */
export async function* npyFile(
  values: Int32Array | Float64Array,
  shape = [values.length],
): AsyncGenerator<Uint8Array> {
  yield new Uint8Array((await import('npyjs')).dump(values, shape));
}
