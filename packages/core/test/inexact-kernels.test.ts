import { describeConformance } from 'kmeans-kit/conformance';
import { type Device, extentOf, kernelBackend, squaredDistance } from '@kmeans-kit/core';
import { powerOfTwoAbove, seededRandom } from '@kmeans-kit/core/internal';
import { describe, it } from 'vitest';

const RELATIVE = 0.02;

/** As wrong as it declares, in either direction, with rescaled float32 tiles that can overflow. */
const sloppy: Device = {
  name: 'sloppy',
  upload({ data, rows, cols }) {
    const random = seededRandom(3);
    const scale = powerOfTwoAbove(extentOf(data).largest ** 2);
    const absolute = new Float64Array(rows).map(() => scale * (1e-30 + 1e-3 * random() ** 8));
    return {
      error: { relative: RELATIVE, absolute, scale },
      tileSize: 1000,
      async distances(picked, centroids) {
        const k = centroids.length / cols;
        const tile = new Float32Array(picked.length * k);
        for (let at = 0; at < tile.length; at++) {
          const row = picked[Math.floor(at / k)];
          const square = squaredDistance(data, row * cols, centroids, (at % k) * cols, cols);
          const sign = Math.imul(at + row, 0x9e3779b9) < 0 ? -1 : 1;
          tile[at] = (square + sign * 0.99 * (RELATIVE * square + absolute[row])) / scale;
          if (tile[at] === Infinity && sign < 0) tile[at] = NaN;
        }
        return tile;
      },
      dispose() {},
    };
  },
};

describeConformance('a kernel that is 2% off', kernelBackend(sloppy), {
  describe,
  it,
  propertyCases: 12,
  seed: 3,
  largeRows: 3001,
});
