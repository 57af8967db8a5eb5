// Uploads rows in several parts, as one tensor.
import { checkRange } from '../data/range';
import { KMeansError } from '../errors';
import { extentOf } from '../exact/extent';
import type { Points, Tensor } from './backend';
import { everyShard } from './merge';

/** Uploads the parts in turn and joins them. If one fails, those before it are freed. */
export async function joinUploads<Part>(
  parts: Part[],
  upload: (part: Part) => Promise<Tensor>,
): Promise<Tensor> {
  const shards: Tensor[] = [];
  try {
    for (const part of parts) shards.push(await upload(part));
  } catch (error) {
    await everyShard(shards, (shard) => shard.dispose());
    throw error;
  }
  return shards.length === 1 ? shards[0] : (await import('./join')).joinTensors(shards);
}

/** A handler for a shard's refusal, which counts rows from its own start. It names the matrix's first bad value. */
export function inWholeMatrix(matrix: Points['matrix']): (error: unknown) => never {
  return (error) => {
    if (error instanceof KMeansError && error.code === 'invalid-data')
      checkRange(matrix, extentOf(matrix.data).largest);
    throw error;
  };
}

/** Uploads the points as shards of at most `shardRows` rows, and joins them. */
export function uploadInShards(
  { matrix, weights, share = 1 }: Points,
  shardRows: number,
  upload: (shard: Points) => Promise<Tensor>,
): Promise<Tensor> {
  const { data, rows, cols } = matrix;
  const starts = Array.from({ length: Math.ceil(rows / shardRows) }, (_, shard) => shard * shardRows);
  return joinUploads(starts, (start) => {
    const end = Math.min(start + shardRows, rows);
    const part = { data: data.subarray(start * cols, end * cols), rows: end - start, cols };
    return upload({
      matrix: part,
      weights: weights?.subarray(start, end),
      share: (share * part.rows) / rows,
    });
  }).catch(inWholeMatrix(matrix));
}
