// All that is done to a partition's file, on a worker or in this process.
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { KMeansModel } from '@kmeans-kit/core';
import { type PartitionFiles, toRows } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { labelledCsv } from '../answer/labelled-csv';
import { addToSums } from '../answer/profiles';
import { fileError } from '../files/file-source';
import { writeWhole } from '../files/write-whole';
import { buildTable } from '../read/read-table';
import { encodeBlock, headerPart, readFeatures } from './read-features';
import { type LabelRecipe, readRecipe, type SumsRecipe, taskRecipe } from './recipes';
import { openRowFile, type RowFile } from './row-file';
import { survey } from './survey';

async function* labelledRange(file: RowFile, recipe: LabelRecipe): AsyncGenerator<string> {
  const { start, end, steps, header, delimiter, metric } = recipe;
  const model: KMeansModel = {
    kind: 'kmeans',
    version: 1,
    metric,
    centroids: toRows(recipe.centroids, steps.length),
  };
  let done = 0;
  for await (const block of file.blocks(start, end)) {
    const table = await buildTable([headerPart(file.path, header), block]);
    const labels = recipe.labels.subarray(done, done + table.rows);
    const pieces = labelledCsv(encodeBlock(table, steps), { labels, model }, { delimiter });
    if (done > 0 || !recipe.withHeader) await pieces.next();
    yield* pieces;
    done += table.rows;
  }
}

async function clusterSums(file: RowFile, recipe: SumsRecipe): Promise<Float64Array> {
  const { start, end, steps, k, labels, weights } = recipe;
  const sums = new Float64Array(k * (steps.length + 1));
  let done = 0;
  for await (const block of file.blocks(start, end)) {
    const { matrix } = encodeBlock(await buildTable([block]), steps);
    addToSums(sums, matrix, labels.subarray(done), weights?.subarray(done));
    done += matrix.rows;
  }
  return sums;
}

/** Reads .npy and Parquet partitions, measures their columns, and writes their rows with their labels. */
export const partitionFiles: PartitionFiles = {
  async read(path, unchecked, start, end) {
    const recipe = z.parse(readRecipe, unchecked);
    return readFeatures(await openRowFile(path, recipe.stamp), recipe, start, end);
  },
  async run({ input, output, recipe: unchecked }) {
    const recipe = z.parse(taskRecipe, unchecked);
    if (recipe.kind === 'survey') return survey(await openRowFile(input, recipe.stamp), recipe);
    if (recipe.kind === 'sums') return clusterSums(await openRowFile(input, recipe.stamp), recipe);
    if (output === undefined) throw new TypeError(`The task ${recipe.kind} needs an output.`);
    if (recipe.kind === 'label')
      return writeWhole(output, labelledRange(await openRowFile(input, recipe.stamp), recipe));
    return access(dirname(output), constants.W_OK).catch((error) =>
      Promise.reject(fileError('write', output, error)),
    );
  },
};
