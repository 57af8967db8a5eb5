import { kmeans } from '@kmeans-kit/core';
import { expect, it } from 'vitest';
import { wasmBackend } from '../src';

const backend = wasmBackend();
const matrix = () => ({
  data: Float32Array.from({ length: 60_000 }, (_, at) => Math.sin(at * at)),
  rows: 30_000,
  cols: 2,
});

// Each of these reads rows on the host: for a sample, a cluster to split, or the limits.
it.each([{}, { algorithm: 'bisecting' as const }, { maxSize: 7500 }])(
  "from the first report on, the array is the caller's again, with %j",
  async (options) => {
    const expected = await kmeans(matrix(), { k: 4, backend, ...options });
    const given = matrix();
    const { buffer } = given.data;
    const onProgress = () => buffer.byteLength > 0 && structuredClone(buffer, { transfer: [buffer] });
    expect(await kmeans(given, { k: 4, backend, onProgress, ...options })).toEqual(expected);
  },
);

it('an array that is refilled before it has been copied is refused', async () => {
  const refusal = { code: 'invalid-data', reason: 'changed' };
  const given = matrix();
  const fit = kmeans(given, { k: 4, backend });
  given.data.fill(1);
  await expect(fit).rejects.toMatchObject(refusal);
  const rows = [[1], [2], [9]];
  const other = kmeans(rows, { k: 2, backend });
  rows.reverse();
  await expect(other).rejects.toMatchObject(refusal);
});
