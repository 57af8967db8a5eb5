import { labelledCsv, prepareTable, readTable, reportData } from '@kmeans-kit/tables';
import { clusterTable, kmeans, parseTableModel, predict, predictTable, quantizePixels } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { fixture, textOf } from './support';

// The groups lie in age and visits; the income is noise, a thousand times larger.
const CUSTOMERS = Array.from({ length: 90 }, (_, row) => ({
  id: row + 1,
  age: [25, 25, 65][row % 3] + 2 * Math.sin(row),
  visits: [20, 3, 11][row % 3] + Math.cos(row * 3),
  income: 50_000 + 20_000 * Math.sin(row * 12.9898),
}));

async function label(input, options = {}) {
  const prepared = prepareTable(await readTable(input), { scale: 'none', ...options });
  return textOf(labelledCsv(prepared, await kmeans(prepared.matrix, { k: 1 })));
}

describe('clusterTable', () => {
  it('finds the groups of a table in mixed units, and describes them in its own', async () => {
    const { labels, scaled, features, clusters, centroids } = await clusterTable(CUSTOMERS, { k: 3 });
    expect([scaled, features]).toEqual([true, ['age', 'visits', 'income']]);
    expect([...labels]).toEqual(CUSTOMERS.map((_, row) => row % 3));
    const young = CUSTOMERS.filter((_, row) => row % 3 === 0);
    expect(centroids[0][0]).toBeCloseTo(young.reduce((sum, { age }) => sum + age, 0) / 30, 9);
    expect(clusters[0].traits.toSorted()).toEqual(['high visits', 'low age']);
  });

  it('gives a model that refuses another currency, and fractions in place of percentages', async () => {
    const column = (...values: unknown[]) => values.map((a) => ({ a }));
    const { model: dollars } = await clusterTable(column('$1', '$5', '$90'), { k: 2 });
    await expect(predictTable(dollars, column('€5'))).rejects.toThrow(/in €, but the model has it in \$/);
    const { model: percent } = await clusterTable(column('1%', '5%', '90%'), { k: 2 });
    await expect(predictTable(percent, column(0.05, 0.9))).rejects.toThrow(/in fractions of 1/);
    expect([...(await predictTable(percent, column(5, 90))).labels]).toEqual([0, 1]);
    const { model: fractions } = await clusterTable(column(0.01, 0.05, 0.9), { k: 2 });
    await expect(predictTable(fractions, column('5%'))).rejects.toThrow(/in %, but/);
  });

  it('chooses K if none is given', async () => {
    expect((await clusterTable(CUSTOMERS, { exclude: ['income'] })).sizes).toEqual([30, 30, 30]);
  });

  it('gives every row an entry, even one that is dropped', async () => {
    const result = await clusterTable([{ a: 0 }, { a: null }, { a: 2 }, { a: 10 }], {
      k: 2,
      missing: 'drop',
    });
    expect([...result.labels]).toEqual([0, -1, 0, 1]);
    expect([...result.distances]).toEqual([1, NaN, 1, 0]);
    expect(structuredClone(result)).toEqual(result);
  });

  it('gives cosine clusters their mean as a centre, and 1 − cos as a distance', async () => {
    const { clusters, distances } = await clusterTable(
      [
        { a: 100, b: 0 },
        { a: 0, b: 1 },
      ],
      { k: 1, metric: 'cosine' },
    );
    expect(clusters[0].centre).toEqual([50, 0.5]);
    expect(distances[0]).toBeCloseTo(1 - Math.SQRT1_2, 12);
  });
});

describe('a table model', () => {
  it('survives JSON, and takes columns in any order and case', async () => {
    const { model, labels } = await clusterTable(CUSTOMERS, { k: 3 });
    const shuffled = CUSTOMERS.map(({ age, visits, income }) => ({
      Income: income,
      note: 'x',
      VISITS: visits,
      'age ': age,
    }));
    expect((await predictTable(parseTableModel(JSON.stringify(model)), shuffled)).labels).toEqual(labels);
    await expect(predictTable(model, [{ age: 1, income: 2 }])).rejects.toThrow(/needs the column "visits"/);
    await expect(predict(model as never, [[1, 2, 3]])).rejects.toThrow(/predictTable/);
  });

  it("fills a new gap with the fit's median, and tells of a new category", async () => {
    const rows = [
      { a: 0, c: 'x' },
      { a: 1, c: 'x' },
      { a: 10, c: 'x' },
    ];
    const { model } = await clusterTable(rows, {
      k: 2,
      categorical: ['c'],
      scale: 'none',
      missing: 'median',
    });
    const { distances, notes } = await predictTable(model, [
      { a: null, c: 'X' },
      { a: 10, c: 'y' },
    ]);
    expect([...distances]).toEqual([0.5, 1]);
    expect(notes.join(' ')).toMatch(/Filled 1 gap.*category of 1 row is new/);
  });

  it('refuses a column in another unit', async () => {
    const { model } = await clusterTable([{ mass: '1 kg' }, { mass: '3 kg' }], { k: 1 });
    expect([...(await predictTable(model, [{ mass: '5 kg' }])).distances]).toEqual([3]);
    await expect(predictTable(model, [{ mass: '5000 g' }])).rejects.toThrow(
      /in g, but the model has it in kg/,
    );
  });

  it('is checked', async () => {
    const { model } = await clusterTable(CUSTOMERS, { k: 3 });
    expect(() => parseTableModel({ ...model, version: 3 })).toThrow(/version must be 1 or 2/);
    expect(() => parseTableModel({ ...model, steps: model.steps.slice(1) })).toThrow(/2 features.*have 3/);
    expect(() => parseTableModel({ ...model, steps: [{ ...model.steps[0], scale: 0 }] })).toThrow(
      /scale must be above 0/,
    );
    expect(() => parseTableModel('{')).toThrow(/not JSON/);
  });
});

describe('the labelled CSV', () => {
  it('keeps every row as written, and suffixes a name that is taken', async () => {
    const input = 'id,Cluster,a\n007,"x, y",1.50\n008,z,NA\n009,"q""",$3.50\nTotal,,5\n';
    expect(await label(input, { missing: 'drop' })).toBe(
      'id,Cluster,a,cluster_2,distance\n007,"x, y",1.50,0,1\n008,z,NA,,\n009,"q""",$3.50,0,1\nTotal,,5,,\n',
    );
  });

  it('keeps semicolons and decimal commas', async () => {
    expect(await label('a;b\n1,5;x\n2,5;y\n')).toBe('a;b;cluster;distance\n1,5;x;0;0,5\n2,5;y;0;0,5\n');
  });

  it('keeps formulas as text, and negative numbers as numbers', async () => {
    const lines = (await label('=name,a\n=1+1,-1\n@SUM(A1),-1\n-2+3,-$1\n+cmd,-1e0\nx;=1,-1\n')).split('\n');
    expect(lines.map((line) => line.replace(/,0,0$/, ''))).toEqual([
      "'=name,a,cluster,distance",
      "'=1+1,-1",
      "'@SUM(A1),-1",
      "'-2+3,-$1",
      "'+cmd,-1e0",
      '"x;=1",-1',
      '',
    ]);
  });

  it('keeps long ids and dates from other formats', async () => {
    for (const input of [fixture('shop-zstd.parquet'), fixture('shop-lz4.feather'), fixture('shop.xlsx')]) {
      expect((await label(input)).split('\n')[3]).toMatch(/^1152921504606846979,Cy,2022-01-24,,2.125,0,/);
    }
    expect(await label('[{"id":1152921504606846979,"a":1}]')).toContain('1152921504606846979,1,0,0');
  });

  it('keeps the spelling of a long file of plain numbers', async () => {
    const lines = Array.from({ length: 20_000 }, (_, row) => `${row % 2 ? '1.50' : '-0.50'},1e0`);
    expect(await label(`a,b\n${lines.join('\n')}`)).toBe(
      `a,b,cluster,distance\n${lines.join(',0,1\n')},0,1\n`,
    );
  });
});

it('a report shows the nearest and the farthest rows as they were written', async () => {
  const prepared = prepareTable(await readTable('n,a\np,0\nq,NA\nr,1.0\ns,5\n'), { missing: 'drop' });
  const { typical, outliers } = await reportData(prepared, await kmeans(prepared.matrix, { k: 1 }));
  expect(typical[0]).toEqual({ index: 2, cluster: 0, distance: 1, cells: ['r', '1.0'] });
  expect(outliers.map(({ cells }) => cells[0])).toEqual(['s', 'p', 'r']);
});

it('quantizePixels weighs colours by how much of them shows, and keeps alpha', async () => {
  const rgba = Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 255, 30, 0, 0, 255, 0, 0, 200, 51, 0, 255, 0, 0);
  const { pixels, palette } = await quantizePixels(rgba, { k: 2 });
  expect(palette.map(({ hex, share }) => [hex, share])).toEqual([
    ['#0a0000', 15 / 16],
    ['#0000c8', 1 / 16],
  ]);
  expect([...pixels]).toEqual([10, 0, 0, 255, 10, 0, 0, 255, 10, 0, 0, 255, 0, 0, 200, 51, 10, 0, 0, 0]);
});
