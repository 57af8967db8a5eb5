import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readTable } from '@kmeans-kit/tables';
import { fileSources, openPartitions } from '@kmeans-kit/tables/node';
import { parquet } from '@kmeans-kit/tests/support/partition-files';
import { expect, it, onTestFinished } from 'vitest';

function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-folder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const part = (...x: number[]) => parquet({ x: Float32Array.from(x) }, 10);
const PARTS = {
  'year=2024/city=S%C3%A3o Paulo/part-0.parquet': part(3),
  'year=2023/city=007/000000_0': part(1, 2),
  'year=2024/city=__HIVE_DEFAULT_PARTITION__/part-0.parquet': part(4),
  'year=2024/city=Oslo/part-0.parquet': part(),
  'year=2024/city=Oslo/.part-0.parquet.crc': 'crc',
  '_temporary/part-9.parquet': part(9),
  _SUCCESS: '',
};

it('a folder of Parquet parts is one table, with its partition columns', async () => {
  const table = await readTable(await fileSources(folderOf(PARTS)));
  expect(table.columns.map(({ name }) => name)).toEqual(['x', 'year', 'city']);
  const rows = [];
  for await (const { count, cells } of table.blocks())
    for (let row = 0; row < count; row++) rows.push(cells(row).join());
  expect(rows).toEqual(['1,2023,007', '2,2023,007', '3,2024,São Paulo', '4,2024,']);
});

it('as partitions, its parts have those columns too', async () => {
  const { partitions } = await openPartitions([folderOf(PARTS)], { columns: ['year', 'x'] });
  const matrices = await Promise.all(partitions.map(({ read, rows }) => read(0, rows)));
  expect(matrices.flatMap(({ data }) => [...data])).toEqual([2023, 1, 2023, 2, 2024, 3, 2024, 4]);
});

it.each([
  [{ ...PARTS, '_delta_log/0.json': '{}' }, 'is a Delta Lake table'],
  [{ ...PARTS, 'more.csv': 'x\n5\n' }, 'more.csv in it is not Parquet'],
  [{ ...PARTS, 'cut.parquet': part(5).subarray(0, 40) }, 'cut.parquet is damaged'],
  [{ _SUCCESS: '' }, 'no rows of Parquet'],
])('is refused where reading it would miss or repeat rows: %#', async (files, message) => {
  await expect(fileSources(folderOf(files))).rejects.toThrow(message);
});
