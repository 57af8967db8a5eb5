// Input that must be refused, with an error that names the place.
import { type Data, kmeans, predict } from '@kmeans-kit/core';
import { ensureRefused } from '../support/assert';
import type { Group } from '../support/check';

const GOOD_ROWS = [
  [1, 2],
  [3, 4],
  [5, 6],
];
const ROW_3 = { code: 'invalid-data', row: 3, column: 1 } as const;

export const badInput: Group = {
  async 'an impossible k is named'({ backend }) {
    for (const k of [4, 0, 2.5]) {
      await ensureRefused(
        kmeans(GOOD_ROWS, { k, backend }),
        { code: 'invalid-option', option: 'k' },
        /\bk\b/,
      );
    }
  },

  async 'NaN, Infinity, null, a string and a short row are named by row and column'({ backend }) {
    for (const row of [[7, NaN], [7, Infinity], [7, null], [7, '8'], [7]]) {
      await ensureRefused(kmeans([...GOOD_ROWS, row] as Data, { k: 2, backend }), ROW_3, /Row 3.*column 1/);
    }
  },

  async 'a value that is not finite is found anywhere in a typed array'({ backend, largeRows }) {
    const places = [
      { rows: 5, row: 0, column: 0 },
      { rows: 5, row: 4, column: 2 },
      { rows: 41, row: 17, column: 1 },
      { rows: largeRows, row: largeRows - 1, column: 2 },
    ];
    for (const Type of [Float32Array, Float64Array]) {
      for (const value of [NaN, Infinity, -Infinity]) {
        for (const { rows, row, column } of places) {
          const data = new Type(rows * 3).fill(1.5);
          data[row * 3 + column] = value;
          const fit = kmeans({ data, rows, cols: 3 }, { k: 2, backend });
          await ensureRefused(fit, { code: 'invalid-data', row, column }, /finite/);
        }
      }
    }
  },

  async 'values whose squares would overflow or vanish are refused by range'({ backend }) {
    for (const scale of [1e200, 1e-200]) {
      const data = [1, 1.1, 5, 5.1].map((value) => value * scale);
      await ensureRefused(kmeans(data, { k: 2, backend }), { code: 'invalid-data' }, /range/);
    }
  },

  async 'predict names both widths when they differ'({ backend }) {
    const { model } = await kmeans(GOOD_ROWS, { k: 2, backend });
    await ensureRefused(predict(model, [[1, 2, 3]], { backend }), { code: 'invalid-data' }, /3 columns.*2/);
  },

  async 'cosine names a row of zeros'({ backend }) {
    const fit = kmeans([...GOOD_ROWS, [0, 0]], { k: 2, metric: 'cosine', backend });
    await ensureRefused(fit, { code: 'invalid-data', row: 3 }, /Row 3/);
  },
};
