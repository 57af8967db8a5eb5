import { withPartitions } from '../data/partitions.js';
import type fitPartitions from '../jobs/fit-partitions.js';
import { runJob } from '../node-job.js';
import { formatBytes, formatSeconds, formatShape } from '../report/format.js';
import { atMost } from '../report/targets.js';
import type { Suite } from '../suite.js';

const SHAPE = { rows: 10_000_000, cols: 128, files: 10, k: 256 };
const ITERATIONS = 5;

export default {
  title: 'Past 4 GiB on one machine',
  method: `48 Gaussian blobs in ${SHAPE.files} float32 .npy files, read and fitted once with the default options but for a limit of ${ITERATIONS}
iterations. The suite needs 11 GB of memory and 6 GB of disk.`,
  onRequest: true,
  run: () =>
    withPartitions(SHAPE, async (paths) => {
      const options = { k: SHAPE.k, maxIterations: ITERATIONS };
      const { seconds, peakBytes } = await runJob<typeof fitPartitions>('fit-partitions', {
        paths,
        options,
        backend: {},
      });
      const dataBytes = 4 * SHAPE.rows * SHAPE.cols;
      return {
        summary: `${formatShape(SHAPE)}, takes ${formatSeconds(seconds)}. Peak resident memory is ${formatBytes(peakBytes)}, or ${atMost(peakBytes / dataBytes, 2)} the data's size.`,
      };
    }),
} satisfies Suite;
