// Reads partitions onto a backend, one shard at a time.
import { afterRows, KMeansError } from '../errors';
import type { PartitionedPoints, Points, Tensor, TensorBackend } from '../tensor/backend';
import { joinUploads } from '../tensor/upload-shards';
import { uploadInFull } from '../tensor/resident';
import { type DenseMatrix, toMatrix } from './matrix';
import { checkMemory } from './memory';
import { unitRows } from './metric';
import { type Piece, planShards } from './partitions';
import { checkRange, LARGEST_VALUE } from './range';

/** The most values in a shard. One shard is in memory twice while it is uploaded. */
export const SHARD_VALUES = 2 ** 26;

/** How a shard's rows are held. The weights are those of its own rows. */
export type ShardForm = Pick<PartitionedPoints, 'cols' | 'float32' | 'metric' | 'weights'> &
  Pick<Points, 'share'>;

/** Runs a check that counts rows from the piece's start, and has it count from the partition's. */
function within<T>({ partition, start }: Piece, check: (name: string) => T): T {
  try {
    return check(`partition ${partition.name}`);
  } catch (error) {
    throw error instanceof KMeansError ? afterRows(error, start) : error;
  }
}

async function readPiece(piece: Piece, { cols, float32, metric }: ShardForm): Promise<DenseMatrix> {
  const { partition, start, end } = piece;
  const matrix = toMatrix(await partition.read(start, end));
  if (matrix.rows !== end - start || matrix.cols !== cols) {
    const message = `The partition ${partition.name} gave ${matrix.rows} × ${matrix.cols} values where ${end - start} × ${cols} were due.`;
    throw new KMeansError('invalid-data', message);
  }
  const Values = float32 ? Float32Array : Float64Array;
  if (!(matrix.data instanceof Values)) matrix.data = new Values(matrix.data);
  return metric === 'cosine' ? within(piece, (name) => unitRows(matrix, name)) : matrix;
}

async function readShard(pieces: Piece[], form: ShardForm): Promise<DenseMatrix> {
  if (pieces.length === 1) return readPiece(pieces[0], form);
  const { cols, float32 } = form;
  const rows = pieces.reduce((total, { start, end }) => total + end - start, 0);
  const data = new (float32 ? Float32Array : Float64Array)(rows * cols);
  let at = 0;
  for (const piece of pieces) {
    data.set((await readPiece(piece, form)).data, at);
    at += (piece.end - piece.start) * cols;
  }
  return { data, rows, cols };
}

function checkPieces(pieces: Piece[], { data, cols }: DenseMatrix): void {
  let at = 0;
  for (const piece of pieces) {
    const rows = piece.end - piece.start;
    const values = data.subarray(at, (at += rows * cols));
    if (values.every((value) => Math.abs(value) <= LARGEST_VALUE)) continue;
    within(piece, (name) => checkRange({ data: values, rows, cols }, NaN, name));
  }
}

/** Reads and uploads one shard. A bad value is reported by its partition, and its row there. */
export async function uploadShard(backend: TensorBackend, pieces: Piece[], form: ShardForm): Promise<Tensor> {
  const matrix = await readShard(pieces, form);
  const tensor = await uploadInFull(backend, { matrix, weights: form.weights, share: form.share }).catch(
    (error: unknown) => {
      checkPieces(pieces, matrix);
      throw error;
    },
  );
  if (!(tensor.extent.largest <= LARGEST_VALUE)) {
    await tensor.dispose();
    checkPieces(pieces, matrix);
  }
  return tensor;
}

/** Leaves the reading to a backend that does its own. Any other gets the shards in turn. */
export async function uploadPartitions(backend: TensorBackend, points: PartitionedPoints): Promise<Tensor> {
  if (backend.uploadPartitions) return backend.uploadPartitions(points);
  checkMemory(points);
  const shards = planShards(points.partitions, Math.ceil(SHARD_VALUES / points.cols));
  return joinUploads(shards, ({ pieces, firstRow, rows }) => {
    points.signal?.throwIfAborted();
    const weights = points.weights?.subarray(firstRow, firstRow + rows);
    return uploadShard(backend, pieces, { ...points, weights, share: rows / points.rows });
  });
}
