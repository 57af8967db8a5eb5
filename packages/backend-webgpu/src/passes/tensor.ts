// Presents a shard as a tensor.
import { residentTensor, type Tensor } from '@kmeans-kit/core';
import { DeviceProber } from './device-prober';
import { DeviceRun } from './device-run';
import { DeviceShortlistRun } from './device-shortlist-run';
import { distanceSums } from './distance-sums';
import { nearestN } from './rank';
import { findNearest } from './search';
import type { Shard } from './shard';

export function shardTensor(shard: Shard): Tensor {
  return residentTensor({
    points: shard.points,
    extent: shard.extent,
    async classify(centroids, rows) {
      const labels = new Int32Array(rows?.length ?? shard.rows);
      await findNearest(shard, centroids, rows, { labels });
      return labels;
    },
    async nearest(centroids, rows) {
      const length = rows?.length ?? shard.rows;
      const nearest = { labels: new Int32Array(length), squares: new Float64Array(length) };
      await findNearest(shard, centroids, rows, nearest);
      return nearest;
    },
    nearestN: (centroids, count) => nearestN(shard, centroids, count),
    distanceSums: (probes, labels, k) => distanceSums(shard, probes, labels, k),
    startProber: () => new DeviceProber(shard),
    startRun: (grid) => new DeviceRun(shard, grid),
    startShortlistRun: (grid) => new DeviceShortlistRun(shard, grid),
    dispose: () => shard.dispose(),
  });
}
