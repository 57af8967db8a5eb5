// The js backend's tiles are nearly exact, so they hardly test how the groups' bounds treat a wide error.
import { conformanceCases } from 'kmeans-kit/conformance';
import { kernelBackend, squaredDistance } from '@kmeans-kit/core';
import { it } from 'vitest';

const RELATIVE = 0.03;

const backend = kernelBackend({
  name: 'sloppy groups',
  upload: ({ data, cols }) => ({
    error: { relative: RELATIVE },
    groupSize: 3,
    distances(rows, centroids) {
      const k = centroids.length / cols;
      return new Float64Array(rows.length * k).map((_, at) => {
        const square = squaredDistance(
          data,
          rows[Math.floor(at / k)] * cols,
          centroids,
          (at % k) * cols,
          cols,
        );
        const noise = Math.imul(at + rows.length, 0x9e3779b9) >>> 26;
        return noise === 0
          ? NaN
          : noise === 1
            ? Infinity
            : square * (1 + (noise % 2 ? 0.99 : -0.99) * RELATIVE);
      });
    },
    dispose() {},
  }),
});

for (const { name, run } of conformanceCases(backend, { propertyCases: 10, seed: 4 }).filter(
  ({ group }) => group === 'operations',
)) {
  it(`in groups, on a kernel that is 3% off and overflows, ${name}`, run);
}
