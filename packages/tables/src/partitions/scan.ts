// A table that is never held whole, and the way to take a pass over it.
import type { FileTask } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { openPart } from '../source/open';
import type { ReadOptions } from '../source/options';
import type { Part } from '../source/part';
import type { Source } from '../source/source';
import { nameOf, remembered, tableBatches } from '../table/read-table';
import type { Table } from '../table/table';
import { layoutOf } from '../table/text-vectors';
import { type Answer, type Pass, passes, type Request } from './passes';
import { rangesOf, type RowFile, type RowRange } from './row-files';
import { partitionFiles, type RangeRequest } from './tasks';

/** Gives the tasks' results in order. */
export type TaskRunner = (tasks: readonly FileTask[]) => Promise<unknown[]>;

export interface Scan {
  /** Where the files can be read by ranges. Any other table is one range, which this process reads. */
  ranges?: (RowRange & { request: RangeRequest })[];
  /** All the rows, in this process. */
  batches(keepsText?: boolean): AsyncGenerator<Table>;
  /** Each range's answer, in order. */
  run<P extends Pass>(
    pass: P,
    request: (range: number) => Request<P>,
    output?: (range: number) => string,
  ): AsyncGenerator<Answer<P>>;
}

/** Reads sources of any format and length, one after another. */
export async function* readBatches(
  sources: readonly Source[],
  options: ReadOptions,
  keepsText = false,
): AsyncGenerator<Table> {
  async function* parts(): AsyncGenerator<Part> {
    for (const source of sources) yield await openPart(source, options);
  }
  for await (const table of tableBatches(parts(), { name: nameOf(sources), keepsText })) {
    options.signal?.throwIfAborted();
    options.onProgress?.(NaN);
    yield { ...table, read: remembered(options) };
  }
}

export function scanSources(sources: readonly Source[], options: ReadOptions): Scan {
  const batches: Scan['batches'] = (keepsText) => readBatches(sources, options, keepsText);
  return {
    batches,
    async *run(pass, request, output) {
      yield (await passes[pass](
        batches(pass === 'label' || pass === 'examples'),
        request(0) as never,
        output?.(0),
      )) as never;
    },
  };
}

/** Without `workers`, this process does the tasks. */
export async function scanFiles(
  files: readonly RowFile[],
  options: ReadOptions = {},
  workers?: TaskRunner,
): Promise<Required<Scan>> {
  const { name, header, vectors, lengths } = layoutOf(await files[0].open(0, 1, {}));
  const layout = { name, header: [...header], vectors: vectors?.slice(), lengths: lengths?.slice() };
  const ranges = rangesOf(files).map((range) => {
    const { file, ...place } = range;
    return { ...range, request: { ...place, stamp: file.stamp, partition: file.partition, layout } };
  });
  async function* parts(): AsyncGenerator<Part> {
    for (const file of files) yield await file.open(0, file.rows, {});
  }
  return {
    ranges,
    batches: (keepsText) => tableBatches(parts(), { name, keepsText }),
    async *run(pass, request, output) {
      const tasks = ranges.map(({ file, start, end, request: range }, at): FileTask => ({
        input: file.path,
        output: output?.(at),
        recipe: { pass, range, request: request(at) },
        size: { rows: end - start, cols: file.width },
      }));
      const { answers } = await import('./messages');
      for (const answer of (await workers?.(tasks)) ?? []) yield z.parse(answers[pass], answer) as never;
      for (const [done, task] of workers ? [] : tasks.entries()) {
        options.onProgress?.(done / tasks.length);
        yield (await partitionFiles.run(task)) as never;
      }
    },
  };
}

/** Folds the ranges' answers into one, as they come. */
export async function merged<T>(answers: AsyncIterable<T>, merge: (first: T, second: T) => T): Promise<T> {
  let all: T | undefined;
  for await (const answer of answers) all = all === undefined ? answer : merge(all, answer);
  return all as T;
}
