import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PartitionedData } from '@kmeans-kit/core';
import { concatenate } from '@kmeans-kit/core/internal';
import { describe, expect, it, onTestFinished } from 'vitest';
import { jsBackend } from '@kmeans-kit/backend-js';
import { byRow, fitTable, prepareTable, readTable, reportData, rowsOf, tableModel } from '../src';
import { fileSource, openPartitions, prepareSources } from '../src/node';
import { textOf } from './support';
import { npy, parquet } from '@kmeans-kit/tests/support/partition-files';

function saved(...contents: (Uint8Array | string)[]) {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-partitions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return contents.map((content, index) => {
    writeFileSync(join(folder, `part${index}`), content);
    return join(folder, `part${index}`);
  });
}

async function valuesOf({ partitions }: PartitionedData) {
  const parts = await Promise.all(partitions.map((partition) => partition.read(0, partition.rows)));
  return concatenate(parts.map(({ data }) => Float64Array.from(data)));
}

const inBatches = async (paths: string[], prepare = {}) =>
  prepareSources(await Promise.all(paths.map(fileSource)), { prepare, inBatches: true });

describe('openPartitions', () => {
  it('reads any range of .npy and Parquet rows, in float32 only if every file is', async () => {
    const [narrow, wide] = saved(
      npy(Float32Array.of(1, 2, 3, 4, 5, 6), 2),
      npy(Float64Array.of(0.1, 0.2), 2),
    );
    expect(await (await openPartitions([narrow])).partitions[0].read(1, 3)).toEqual({
      data: Float32Array.of(3, 4, 5, 6),
      rows: 2,
      cols: 2,
    });
    expect(await valuesOf(await openPartitions([narrow, wide]))).toEqual(
      Float64Array.of(1, 2, 3, 4, 5, 6, 0.1, 0.2),
    );

    const groups = saved(
      parquet(
        { name: [...'abcde'], x: Float32Array.of(1, 2, 3, 4, 5), y: Float32Array.of(6, 7, 8, 9, 10) },
        2,
      ),
    );
    const {
      partitions: [partition],
    } = await openPartitions(groups, { columns: ['Y', 'x'] });
    expect(partition.grain).toBe(2);
    expect((await partition.read(1, 5)).data).toEqual(Float32Array.of(7, 2, 8, 3, 9, 4, 10, 5));
  });

  it('names the file and the place of what it cannot read', async () => {
    const [gappy, text, two, three] = saved(
      parquet({ x: [1, 2, 3, null] }, 2),
      'x\n1\n',
      npy(Float32Array.of(1, 2), 2),
      npy(Float32Array.of(1, 2, 3), 3),
    );
    await expect((await openPartitions([gappy])).partitions[0].read(2, 4)).rejects.toThrow(
      'part0, row 4, column "x" has no value',
    );
    await expect(openPartitions([gappy], { columns: ['z'] })).rejects.toThrow('names "z"');
    await expect(openPartitions([text])).rejects.toThrow('part1 is not a .npy or Parquet file');
    await expect(openPartitions([two, three])).rejects.toThrow('part3 has 3 numbers in a row');
    const opened = await openPartitions([two]);
    writeFileSync(two, npy(Float32Array.of(1, 3), 2));
    await expect(valuesOf(opened)).rejects.toThrow('is not the file that the fit began with');
  });
});

describe('a table in batches', () => {
  it('measures long runs of plain numbers as one table does, and finds a gap far into them', async () => {
    const rows = 250_000;
    const cell = (row: number, col: number) =>
      [row, 3, 1.7e12 + Math.sin(row), row === rows - 1 ? 0.5 : row, -(row % 7) * 1e-3][col];
    const values = new Float64Array(5 * rows).map((_, at) => cell(Math.floor(at / 5), at % 5));
    const [whole, gappy] = saved(npy(values, 5), npy(values.with(5 * 200_000 + 2, NaN), 5));
    const { steps, setAside } = prepareTable(await readTable(await fileSource(whole)));
    expect(setAside.map(({ reason }) => reason)).toEqual(['id', 'constant']);
    expect((await inBatches([whole])).plan).toMatchObject({ steps, setAside });
    await expect(inBatches([gappy], { missing: 'error' })).rejects.toThrow(
      `${gappy}, row 200001, column "column3" has no value`,
    );
  });

  it.each([{}, { scale: 'none' }, { weights: 'count' }, { exclude: ['price'] }] as const)(
    'gives the verdicts and the values of one table, with %o',
    async (options) => {
      const part = (first: number, length: number) => {
        const rows = Array.from({ length }, (_, row) => first + row);
        const columns = {
          line: rows,
          kind: rows.map((row) => 'abc'[row % 3]),
          // It is constant within each file, but not across them.
          batch: rows.map(() => first),
          same: rows.map(() => 7),
          moment: rows.map((row) => 1.7e12 + Math.sin(row)),
          price: rows.map((row) => 1e4 * Math.cos(row * row)),
          count: rows.map((row) => (first === 0 ? 0 : row % 5)),
        };
        return parquet(columns, 400);
      };
      const paths = saved(part(0, 3), part(3, 1500), part(1503, 900));
      const table = prepareTable(await readTable(await Promise.all(paths.map(fileSource))), options);
      const prepared = await inBatches(paths, options);
      const { steps, setAside, notes, weights } = table;
      expect(setAside.map(({ column }) => column)).toEqual(expect.arrayContaining(['line', 'kind', 'same']));
      expect(prepared).toMatchObject({ plan: { steps, setAside, notes }, weights });
      expect(await valuesOf(prepared.data)).toEqual(table.matrix.data);
    },
  );

  // Wide enough to make three batches, and long enough to be sampled.
  const shops = Array.from({ length: 9000 }, (_, row) => ({
    name: `shop ${row}`,
    region: row % 50 === 7 ? null : ['north', 'south', 'East'][row % 3],
    age: row % 11 === 0 ? null : 30 + 20 * (row % 3) + Math.round(9 * Math.sin(row * row)),
    spend: Math.round(Math.exp(3 + 2 * (row % 3) + Math.cos(row * row))),
    visits: 1 + (row % 4) / 3,
    ...Object.fromEntries(Array.from({ length: 120 }, (_, col) => [`same${col}`, 1])),
  }));
  const names = Object.keys(shops[0]);
  const total = [
    'Total',
    '',
    '',
    shops.reduce((sum, { spend }) => sum + spend, 0),
    ...names.slice(4).map(() => ''),
  ];
  const FILES = {
    CSV: () => [names, ...shops.map(Object.values), total].join('\n'),
    Parquet: () =>
      parquet(Object.fromEntries(names.map((name) => [name, shops.map((shop) => shop[name])])), 2000),
  };

  it.each([
    ['CSV', { categorical: ['region'] }],
    ['CSV', { missing: 'drop', weights: 'visits' }],
    ['Parquet', { categorical: ['region'], missing: 'median' }],
    ['Parquet', { categorical: ['region'], missing: 'drop', weights: 'visits' }],
  ])(
    'gives the features, model, labels, report and file of the whole table: %s, %o',
    async (format, options) => {
      const paths = saved(FILES[format]());
      const whole = rowsOf(prepareTable(await readTable(await fileSource(paths[0])), options));
      const [expected, found] = await Promise.all(
        [whole, await inBatches(paths, options)].map(async (rows) => {
          const result = await fitTable(rows, { k: 3, effort: 'fast', backend: jsBackend() });
          const { points, labels, weights, ...report } = await reportData(rows, result);
          return {
            report,
            model: tableModel(rows.plan, result.model),
            text: [byRow(rows, result.labels, -1), points.data, labels, weights].join(),
            csv: await textOf(rows.csv(result, {})),
          };
        }),
      );
      expect(found).toEqual(expected);
      expect(found.report.features.slice(-2)).toEqual(
        options.weights ? ['age', 'spend'] : ['spend', 'visits'],
      );
    },
  );
});
