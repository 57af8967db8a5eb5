// Has the rows of partitions written with their labels, a range to a file.
import { createReadStream, rmSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Labelling } from '../answer/distances';
import { fileError } from '../files/file-source';
import type { PreparedPartitions } from './prepare-partitions';
import type { RowFile } from './row-file';
import { rangesOf, type TaskRunner, taskOn } from './tasks';

export interface LabelledOutput {
  path: string;
  run: TaskRunner;
}

/** Beside the output, where the workers may write, and from where it can be renamed. */
function draftFor(path: string): string {
  return join(dirname(resolve(path)), `.kmeans-${crypto.randomUUID()}.part`);
}

/** Fails now, and not after the fit, if the workers cannot write there. */
export async function tryOutput([file]: readonly RowFile[], { path, run }: LabelledOutput): Promise<void> {
  await run([
    { input: file.path, output: draftFor(path), recipe: { kind: 'try-output' }, size: { rows: 0, cols: 0 } },
  ]);
}

/** Gives the names of the files, in order. */
async function writePieces(
  { files, steps, table }: PreparedPartitions,
  { labels, model }: Labelling,
  { path: folder, run }: LabelledOutput,
  style: { delimiter: ',' | '\t'; everyHeader: boolean },
): Promise<string[]> {
  const ranges = rangesOf(files);
  const names = ranges.map((_, index) => `part-${String(index).padStart(5, '0')}.csv`);
  const shared = {
    kind: 'label',
    steps: steps.map(({ column, offset, scale }) => ({ column, offset, scale })),
    header: table.parts[0].part.header,
    delimiter: style.delimiter,
    metric: model.metric,
    centroids: Float64Array.from(model.centroids.flat()),
  };
  await mkdir(folder).catch((error) => Promise.reject(fileError('write', folder, error)));
  await run(
    ranges.map((range, index) => {
      const own = labels.subarray(range.firstRow, range.firstRow + range.end - range.start);
      const recipe = { ...shared, labels: own, withHeader: style.everyHeader || index === 0 };
      return taskOn(range, recipe, join(folder, names[index]));
    }),
  );
  return names;
}

/** A new folder's name, and the way to remove it, which the end of the process also takes. */
function startDraft(path: string): { draft: string; discard(): void } {
  const draft = draftFor(path);
  function discard(): void {
    process.off('exit', discard);
    // A worker may still be writing into it, if another has failed.
    rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', discard);
  return { draft, discard };
}

/** The CSV of all the rows, for one file at `path`. */
export async function* joinedLabelledCsv(
  prepared: PreparedPartitions,
  assignment: Labelling,
  { path, run }: LabelledOutput,
): AsyncGenerator<Uint8Array> {
  const { draft, discard } = startDraft(path);
  const delimiter = /\.tsv$/i.test(path) ? '\t' : ',';
  try {
    for (const name of await writePieces(
      prepared,
      assignment,
      { path: draft, run },
      { delimiter, everyHeader: false },
    )) {
      yield* createReadStream(join(draft, name), { highWaterMark: 2 ** 20 });
      await rm(join(draft, name));
    }
  } finally {
    discard();
  }
}

/** Makes `path`, which must be new or empty, a folder of CSV files. It appears only once they are all complete. */
export async function writeLabelledFolder(
  prepared: PreparedPartitions,
  assignment: Labelling,
  { path, run }: LabelledOutput,
): Promise<void> {
  const { draft, discard } = startDraft(path);
  try {
    const names = new Set(
      await writePieces(prepared, assignment, { path: draft, run }, { delimiter: ',', everyHeader: true }),
    );
    // A worker that was killed leaves half a file.
    for (const name of await readdir(draft)) if (!names.has(name)) await rm(join(draft, name));
    await rename(draft, path).catch((error) => Promise.reject(fileError('write', path, error)));
  } finally {
    discard();
  }
}

/** The labels alone, as a .npy file of int32. */
export async function labelsAsNpy({ labels }: Labelling): Promise<Uint8Array> {
  const { dump } = await import('npyjs');
  return new Uint8Array(dump(labels, [labels.length]));
}
