import v8 from 'node:v8';
import { readTable } from '@kmeans-kit/tables';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, it, onTestFinished, vi } from 'vitest';

/** Of a heap of 100 MB, a file may take 70. */
function shrinkHeap() {
  const spy = vi.spyOn(v8, 'getHeapStatistics').mockReturnValue({ heap_size_limit: 1e8 } as never);
  onTestFinished(() => spy.mockRestore());
}

const refusal = (advice: string) => ({
  code: 'too-large',
  message: expect.stringMatching(`would pass the limit of 0.1 GB of the heap. ${advice}`),
});

it('a Parquet row group too large for the heap is refused, and the same rows in smaller ones are read', async () => {
  shrinkHeap();
  const rows = 600_000;
  const columnData = [{ name: 'at', data: new Array(rows).fill(new Date(0)), type: 'TIMESTAMP' as const }];
  const inGroupsOf = (rowGroupSize: number) =>
    new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize }));
  await expect(readTable(inGroupsOf(rows))).rejects.toMatchObject(
    refusal('Write it with a smaller row_group_size'),
  );
  expect((await readTable(inGroupsOf(rows / 2))).rows).toBe(rows);
});

it('a JSON object too large for the heap is refused, and the same rows as an array are read', async () => {
  shrinkHeap();
  const array = JSON.stringify(new Array(120_000).fill([1.5, 2, 3, 4, 5, 6, 7, 8]));
  await expect(readTable(`{"data":${array}}`)).rejects.toMatchObject(refusal('Save it as JSON Lines'));
  expect((await readTable(array)).rows).toBe(120_000);
});
