// Takes sparse rows: core does the bookkeeping, and the loops over all the non-zeros run here.
import { type SparsePoints, sparseTensor, type Tensor } from '@kmeans-kit/core';
import type { SparseKernel } from '@kmeans-kit/core/internal';
import { SPARSE_MAGNITUDES, SPARSE_MULTIPLY } from '../assembly/constants';
import type { Engine } from './engine';
import { Arena } from './heap';
import { ENGINE_BYTES, leaseEngine } from './leases';
import { valueBytes } from './resident-rows';
import { SparseJobBytes, writeSparseJob } from './structs.generated';

/** Left free for a table of centroids. */
const TABLE_BYTES = 2 ** 29;

function sparseKernel(
  { matrix }: SparsePoints,
  engine: Engine,
  arena: Arena,
  dispose: () => void,
): SparseKernel {
  const copy = <T extends Int32Array | Float32Array | Float64Array>(
    target: T,
    source: ArrayLike<number>,
  ): number => {
    target.set(source);
    return target.byteOffset;
  };
  const { data, indices, indptr } = matrix;
  const wide = valueBytes(data) === 8;
  const resident = {
    values: copy(
      wide ? arena.array(Float64Array, data.length) : arena.array(Float32Array, data.length),
      data,
    ),
    wide: Number(wide),
    indices: copy(arena.array(Int32Array, indices.length), indices),
    indptr: copy(arena.array(Int32Array, indptr.length), indptr),
  };
  const job = arena.address(SparseJobBytes);
  let tableArena: Arena | undefined;
  let tileArena: Arena | undefined;
  let loaded: Float64Array | undefined;
  let tableAt = 0;

  async function run(
    kernel: number,
    source: Float64Array,
    width: number,
    rows?: Int32Array,
  ): Promise<Float64Array> {
    tileArena?.free();
    if (source !== loaded) {
      tableArena?.free();
      tableArena = new Arena(engine.heap, arena);
      loaded = undefined;
      tableAt = copy(tableArena.array(Float64Array, source.length), source);
      loaded = source;
    }
    tileArena = new Arena(engine.heap, arena);
    const count = rows?.length ?? matrix.rows;
    const picked = rows ? copy(tileArena.array(Int32Array, count), rows) : 0;
    const products = tileArena.array(Float64Array, count * width);
    const taskRows = engine.taskSize(count, (data.length / matrix.rows + 1) * (1 + width / 4), 1);
    writeSparseJob(engine.heap.view, job, {
      ...resident,
      picked,
      count,
      taskRows,
      table: tableAt,
      widthBytes: 8 * width,
      products: products.byteOffset,
    });
    await engine.run(kernel, job, Math.ceil(count / taskRows));
    return products;
  }

  return {
    multiply: (rows, table, width) => run(SPARSE_MULTIPLY, table, width, rows),
    weighMagnitudes: (factors) => run(SPARSE_MAGNITUDES, factors, 1),
    dispose,
  };
}

export async function uploadSparse(points: SparsePoints, threads: number): Promise<Tensor> {
  const { data, rows } = points.matrix;
  const bytes = data.length * (valueBytes(data) + 4) + 12 * rows;
  // What WebAssembly has no room for is multiplied where it lies.
  if (bytes + TABLE_BYTES > ENGINE_BYTES) return sparseTensor(points);
  const { engine, release } = await leaseEngine(threads, bytes);
  const arena = new Arena(engine.heap);
  let disposed = false;
  const dispose = (): void => {
    if (disposed) return;
    disposed = true;
    arena.free();
    release();
  };
  try {
    return await sparseTensor(points, sparseKernel(points, engine, arena, dispose));
  } catch (error) {
    dispose();
    throw error;
  }
}
