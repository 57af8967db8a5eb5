// Makes a full backend out of a device that can only compute tiles of distances.
import { checkRange } from '../data/range';
import { extentOf } from '../exact/extent';
import type { TensorBackend } from '../tensor/backend';
import { uploadInShards } from '../tensor/upload-shards';
import { residentTensor } from '../tensor/resident';
import type { Device } from './device';

/** Loaded on first use, as a page has the js backend only to fall back on. */
let passes: typeof import('./tile-passes') | undefined;

/**
 * Adds pruning, exact sums and the settling of near ties, so the labels are those of every other backend.
 *
 * @example
 * ```ts
 * const backend = kernelBackend({
 *   name: 'mine',
 *   upload: (matrix) => ({
 *     error: { relative: (matrix.cols + 3) * Number.EPSILON },
 *     distances: (rows, centroids) => myTile(matrix, rows, centroids),
 *     dispose() {},
 *   }),
 * });
 * ```
 */
export function kernelBackend(device: Device): TensorBackend {
  return {
    name: device.name,
    async upload(points) {
      const extent = extentOf(points.matrix.data);
      checkRange(points.matrix, extent.largest);
      const { rows, cols } = points.matrix;
      const { tilePasses } = (passes ??= await import('./tile-passes'));
      return uploadInShards(points, device.mostRows?.(cols) ?? rows, async (shard) =>
        residentTensor(tilePasses(shard, extent, await device.upload(shard.matrix, extent.largest))),
      );
    },
  };
}
