// Turns points into a tensor, in as many shards as WebAssembly's 4 GiB calls for.
import { type Points, residentTensor, type Tensor, uploadInShards } from '@kmeans-kit/core';
import { checkMemory } from '@kmeans-kit/core/internal';
import { WasmAssigner } from './assigner';
import { Arena } from './heap';
import { ENGINE_BYTES, leaseEngine } from './leases';
import { WasmProber } from './prober';
import { holdReservation } from './reservations';
import { copyBytes, uploadRows, valueBytes } from './resident-rows';
import { searchResident } from './search';
import { WasmShortlister } from './shortlister';

/** A row's norm, weight, label, bounds, move and distances, in a run or two. */
const ROW_STATE_BYTES = 80;
/** Elkan's bounds may take this share of the rows' own size, plus a fixed allowance. */
const BOUNDS_SHARE = 0.3;
const BOUNDS_ALLOWANCE = 150e6;

function bytesPerRow({ matrix: { data, cols } }: Points): number {
  return cols * valueBytes(data) * (1 + BOUNDS_SHARE) + copyBytes(cols) + ROW_STATE_BYTES;
}

async function uploadShard(points: Points, threads: number): Promise<Tensor> {
  const { data, rows: count } = points.matrix;
  const allowance = BOUNDS_ALLOWANCE * (points.share ?? 1);
  const boundsBudget = BOUNDS_SHARE * data.length * valueBytes(data) + allowance;
  // With k at most the number of rows, few rows cannot use the whole allowance.
  const expected = count * bytesPerRow(points) + Math.min(allowance, 2 * count * count);
  const { engine, release } = await leaseEngine(threads, Math.ceil(expected));
  const arena = new Arena(engine.heap);
  const leaveReservation = holdReservation(engine, data);
  let disposed = false;
  const dispose = (): void => {
    if (disposed) return;
    disposed = true;
    arena.free();
    leaveReservation?.();
    release();
  };
  try {
    const rows = await uploadRows(arena, engine, points, {
      boundsBudget,
      inPlace: leaveReservation !== undefined,
    });
    const tensor = residentTensor({
      points: rows.points,
      extent: rows.extent,
      classify: async (centroids, picked) =>
        (await searchResident(rows, centroids, { picked, measuring: false })).labels,
      nearest: (centroids, picked) => searchResident(rows, centroids, { picked }),
      distanceSums: async (probes, labels, k) =>
        (await import('./distance-sums')).distanceSums(rows, probes, labels, k),
      nearestN: (centroids, count) => searchResident(rows, centroids, { count }),
      startAssigner: (grid, brief) => new WasmAssigner(rows, grid, brief),
      startShortlister: (grid) => new WasmShortlister(rows, grid),
      startProber: () => new WasmProber(rows),
      dispose,
    });
    return Object.assign<Tensor, Partial<Tensor>>(tensor, {
      matrix: rows.points.matrix,
      allDistanceSums: async (...args) => (await import('./distance-sums')).allDistanceSums(rows, ...args),
    });
  } catch (error) {
    dispose();
    throw error;
  }
}

export async function upload(points: Points, threads: number): Promise<Tensor> {
  const { data, rows, cols } = points.matrix;
  if (points.share === undefined)
    checkMemory({ rows, cols, float32: valueBytes(data) === 4 }, data.byteLength);
  const shards = Math.ceil((rows * bytesPerRow(points)) / (ENGINE_BYTES - BOUNDS_ALLOWANCE));
  if (shards === 1) return uploadShard(points, threads);
  return uploadInShards(points, Math.ceil(rows / shards), (shard) => uploadShard(shard, threads));
}
