import {
  clusterTable,
  judgeColumns,
  labelledCsv,
  parseTableModel,
  predictTable,
  prepareTable,
  readTable,
  reportData,
  fitTable,
  tableFromRecords,
} from 'kmeans-kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expOf, logOf } from '../src/plan/steps';
import { fixture, textOf } from './support';

const records = (count: number, make: (row: number) => object) =>
  Array.from({ length: count }, (_, row) => make(row));
const noise = (row: number, salt = 0) => Math.abs(Math.sin(row * 12.9898 + salt) * 43758.5453) % 1;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
/** The rows that share each row's cluster, whatever its number. */
const groupsOf = (labels: ArrayLike<number>) =>
  Array.from(labels, (label) => Array.from(labels).indexOf(label));
const cluster = async (text: string, options = {}) =>
  clusterTable(await readTable(text), { k: 2, ...options });

// Three tiers, each ten times the last and far rarer.
const tierOf = (row: number) => (row % 20 === 0 ? 2 : row % 4 === 1 ? 1 : 0);
const SPENDERS = records(200, (row) => ({
  spend: Math.round(20 * 10 ** tierOf(row) * 2 ** noise(row)),
  orders: Math.round(2 * 6 ** tierOf(row) * 2 ** noise(row, 1)),
}));
const TIERS = groupsOf(SPENDERS.map((_, row) => tierOf(row)));

describe('a skewed amount', () => {
  it('gets a logarithm, and keeps its figures in its own unit', async () => {
    const { labels, clusters, measures, model } = await clusterTable(SPENDERS, { k: 3 });
    expect(groupsOf(labels)).toEqual(TIERS);
    expect(model.steps).toMatchObject([{ log: expect.any(Number) }, { log: expect.any(Number) }]);
    const top = SPENDERS.filter((_, row) => tierOf(row) === 2)
      .map(({ spend }) => spend)
      .sort((a, b) => a - b);
    const all = SPENDERS.map(({ spend }) => spend).sort((a, b) => a - b);
    expect(clusters[labels[0]].centre[0]).toBeCloseTo(mean(top), 8);
    expect(clusters[labels[0]].figures[0]).toBe((top[4] + top[5]) / 2);
    expect(measures[0]).toEqual({ name: 'spend', statistic: 'median', all: (all[99] + all[100]) / 2 });
    expect((await predictTable(parseTableModel(JSON.stringify(model)), SPENDERS)).labels).toEqual(labels);
  });

  it('gives the same distances in cents, and takes a refund', async () => {
    const { distances } = await clusterTable(SPENDERS, { k: 3 });
    const inCents = await clusterTable(
      SPENDERS.map((row) => ({ ...row, spend: 100 * row.spend })),
      { k: 3 },
    );
    inCents.distances.forEach((distance, row) => expect(distance).toBeCloseTo(distances[row], 7));
    expect(
      groupsOf((await clusterTable(SPENDERS.with(2, { spend: -5, orders: 2 }), { k: 3 })).labels),
    ).toEqual(TIERS);
    const rises = fc.property(
      fc.integer({ min: -1e6, max: 1e6 }),
      fc.integer({ min: 1, max: 99 }),
      (value, shift) => {
        expect(logOf(value + 1, shift)).toBeGreaterThan(logOf(value, shift));
        expect(expOf(logOf(value, shift), shift)).toBeCloseTo(value, 6);
      },
    );
    fc.assert(rises, { seed: 1 });
  });

  const glow = (row: number, col: number) => Math.floor(255 * noise(row, col) ** 12);
  it.each([
    ['under scale standard', SPENDERS, { scale: 'standard' }],
    ['under scale none', SPENDERS, { scale: 'none' }],
    ['under cosine', SPENDERS, { metric: 'cosine' }],
    ['that is named a number', SPENDERS, { kinds: { spend: 'number', orders: 'number' } }],
    [
      'of pixels',
      records(200, (row) => Object.fromEntries(records(40, (col) => [`sensor${col}`, glow(row, col)]))),
      {},
    ],
    ['of colours', records(900, (row) => ({ r: glow(row, 0), g: glow(row, 1), b: glow(row, 2) })), {}],
    ['in a vector', SPENDERS.map(({ spend, orders }) => ({ v: [spend, orders] })), {}],
  ])('gets none %s', (_, rows, options) => {
    expect(prepareTable(tableFromRecords(rows), options).steps.filter((step) => 'log' in step)).toEqual([]);
  });
});

it.each([
  ['length', 'width', 'length', 'breadth'],
  ['x', 'y', 'age', 'income'],
  ['height', 'phoneme', 'plasmid', 'distance'],
])('renaming %s and %s changes no number', (...names) => {
  for (const ratio of [2, 4, 20]) {
    const [first, second] = [0, 2].map((at) => {
      const rows = records(30, (row) => ({
        [names[at]]: 150 + ((row * 7) % 30),
        [names[at + 1]]: 64_000 + Math.round(30 * ratio * noise(row)),
      }));
      return prepareTable(tableFromRecords(rows)).matrix;
    });
    expect([second, first.cols]).toEqual([first, 2]);
  }
});

describe('a flag', () => {
  it.each([
    [0, 1],
    [false, true],
    ['No', 'yes'],
    ['FALSE', 'TRUE'],
  ])('typed %s and %s stays 0 or 1, so that a rare one takes no cluster', async (no, yes) => {
    const rows = records(150, (row) => ({
      age: [25, 45, 65][row % 3] + 8 * noise(row),
      income: [3, 9, 4][row % 3] * 1e4 + 8e3 * noise(row, 1),
      complained: row < 3 ? yes : no,
    }));
    const { labels, measures, model } = await clusterTable(rows, { k: 3 });
    expect(groupsOf(labels)).toEqual(rows.map((_, row) => row % 3));
    expect(measures[2]).toEqual({ name: 'complained', statistic: 'share', all: 0.02 });
    const { distances } = await predictTable(
      model,
      [1, 'true', 'Y'].map((complained) => ({ ...rows[0], complained })),
    );
    expect(new Set(distances).size).toBe(1);
    await expect(predictTable(model, [{ ...rows[0], complained: 'maybe' }])).rejects.toThrow(/"maybe"/);
  });
});

describe('a row with gaps', () => {
  it('adds nothing to a mean that it has no value for', async () => {
    const { centroids, clusters, measures, inertia } = await cluster(
      'age,spend\n20,10\n21,12\n22,11\n70,1000\n71,\n72,\n',
      { scale: 'none' },
    );
    expect(centroids).toEqual([
      [21, 11],
      [71, 1000],
    ]);
    expect(clusters.map(({ centre }) => centre)).toEqual(centroids);
    expect([inertia, measures[1].all]).toEqual([6, 258.25]);
  });

  it.each(['auto', 'none'])('is placed by the values that it has, under scale %s', async (scale) => {
    const { labels, model, distances } = await cluster('x,y\n0,0\n1,0\n0,1\n1,1\n10,100\n11,100\n10,\n', {
      scale,
    });
    expect([...labels]).toEqual([0, 0, 0, 0, 1, 1, 1]);
    const later = await predictTable(model, [
      { x: 10, y: null },
      { x: null, y: 2 },
      { x: null, y: null },
    ]);
    expect([...later.labels]).toEqual([1, 0, -1]);
    expect(later.distances[0]).toBe(distances[6]);
  });

  it('is placed by the categories that it has', async () => {
    const { labels } = await cluster('p,q,r,s\na,x,x,x\nb,y,y,y\na,,,\nb,,,\n', { categorical: [...'pqrs'] });
    expect(groupsOf(labels)).toEqual([0, 1, 0, 1]);
  });

  it('ends nearest its centroid, which is the mean of the known values, in any table', async () => {
    const property = fc.asyncProperty(fc.nat(999), fc.integer({ min: 2, max: 4 }), async (salt, k) => {
      const cells = records(40, (row) =>
        [0, 1, 2].map((col) =>
          noise(row, salt + col / 3) < 0.2 ? NaN : 9 * noise(row + 99, salt + col / 3),
        ),
      ) as number[][];
      const { labels, centroids, inertia, model } = await clusterTable(
        cells.map(([a, b, c]) => ({ a, b, c })),
        { k, scale: 'none', tolerance: 0 },
      );
      const squares = cells.map((row) =>
        centroids.map((centroid) =>
          row.reduce((sum, value, col) => sum + ((value - centroid[col]) ** 2 || 0), 0),
        ),
      );
      expect([...labels]).toEqual(
        squares.map((own, row) => (cells[row].every(Number.isNaN) ? -1 : own.indexOf(Math.min(...own)))),
      );
      expect(inertia).toBeCloseTo(
        squares.reduce((sum, own) => sum + Math.min(...own), 0),
        9,
      );
      centroids.forEach((centroid, at) => {
        const known = cells.flatMap((row, index) => (labels[index] === at && row[0] >= 0 ? row[0] : []));
        if (known.length > 0) expect(centroid[0]).toBeCloseTo(mean(known), 9);
      });
      expect(model.missing).toBe('ignore');
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('in most rows sets its column aside, unless that is asked for', () => {
    const table = tableFromRecords(
      records(50, (row) => ({ a: noise(row), b: row < 9 ? noise(row, 1) : null })),
    );
    expect(prepareTable(table).setAside).toEqual([{ column: 'b', reason: 'mostly empty' }]);
    expect(prepareTable(table, { columns: ['a', 'b'] }).features).toEqual(['a', 'b']);
  });

  it('may be spelled as the option na says, which the error offers and the model remembers', async () => {
    const table = await readTable("Q1,Q2\n1,2\n5,4\nDon't know,5\n2,99\n1,1\n");
    await expect(clusterTable(table, { k: 2 })).rejects.toThrow("say so with na: 'Don't know'");
    const { labels, gaps, model } = await clusterTable(table, { k: 2, na: ["don't know", '99'] });
    expect([[...labels], gaps.map(({ count }) => count)]).toEqual([
      [0, 1, 1, 0, 0],
      [1, 1],
    ]);
    expect((await predictTable(parseTableModel(JSON.stringify(model)), table)).labels).toEqual(labels);
    expect(table.numbers).toContain(99);
  });
});

describe('a place', () => {
  it('lies on the globe, across the date line too, at distances in kilometres', async () => {
    const fit = await cluster('Longitude,Latitude\n179,0\n-179,0\n151,-34\n151,-33\n');
    expect(groupsOf(fit.labels)).toEqual([0, 0, 2, 2]);
    expect(fit.features).toEqual(['Latitude', 'Longitude']);
    expect(fit.centroids[fit.labels[0]].map(Math.abs)).toEqual([0, 180]);
    expect(fit.centroids[fit.labels[2]]).toEqual([-33.5, 151]);
    const degree = (6371.0088 * Math.PI) / 180;
    [1, 1, 0.5, 0.5].forEach((degrees, row) => expect(fit.distances[row]).toBeCloseTo(degrees * degree, 6));
    await expect(predictTable(fit.model, [{ latitude: 151, longitude: -33 }])).rejects.toThrow(
      '151 is no latitude',
    );
  });

  it('has shorter degrees of longitude in the north, unless it is not to be scaled', async () => {
    const text = 'lat,lon\n69.65,18\n69.65,19\n70.25,18\n70.25,19\n';
    expect(groupsOf((await cluster(text)).labels)).toEqual([0, 0, 2, 2]);
    expect(groupsOf((await cluster(text, { scale: 'none' })).labels)).toEqual([0, 1, 0, 1]);
  });

  it('is drawn with its longitude across', async () => {
    const prepared = prepareTable(await readTable('lat,lon\n10,20\n-10,22\n'));
    const { plane } = await reportData(prepared, await fitTable(prepared, { k: 1 }));
    expect(plane).toMatchObject({
      place: true,
      values: Float64Array.of(20, 10, 22, -10),
      centres: [[21, 0]],
    });
  });
});

describe('a vector', () => {
  class ArrowVector {
    length = 2;
    constructor(private data: number[]) {}
    [Symbol.iterator] = () => this.data.values();
  }

  it.each<[string, (values: number[]) => unknown]>([
    ['a list', (values) => values],
    ['JSON', JSON.stringify],
    ["NumPy's text", (values) => `[ ${values.join('  ')}]`],
    ["PostgreSQL's text", (values) => `{${values}}`],
    ['an Arrow vector', (values) => new ArrowVector(values)],
  ])('held as %s is one column by name', (_, hold) => {
    const table = tableFromRecords(
      [null, [0.9, 7], [-1e-3, 7]].map((v, n) => ({ n: n / 3, v: v && hold(v) })),
    );
    expect(judgeColumns(table).map(({ name, kind }) => [name, kind])).toEqual([
      ['n', 'number'],
      ['v', 'vector'],
    ]);
    expect([...prepareTable(table, { columns: ['V'] }).matrix.data]).toEqual([0.9, 7, -1e-3, 7]);
    expect(prepareTable(table, { exclude: ['v'] }).setAside).toEqual([{ column: 'v', reason: 'excluded' }]);
  });

  it('of zeros is left out under cosine, and one of text is written back as it was', async () => {
    const prepared = prepareTable(await readTable('n,v\na,"[2, 0]"\nb,"[0, 0]"\n'), { metric: 'cosine' });
    expect([prepared.dropped, prepared.notices.at(-1)]).toMatchObject([
      1,
      { code: 'zeros', params: { count: 1 } },
    ]);
    expect(await textOf(labelledCsv(prepared, await fitTable(prepared, { k: 1 })))).toBe(
      'n,v,cluster,distance\na,"[2, 0]",0,0\nb,"[0, 0]",,\n',
    );
  });
});

it('a labelled file gives the features that it was fitted on', async () => {
  const { features, setAside } = await cluster(
    'a,distance,cluster,distance_2\n1.5,7,0,0.5\n2.5,3,0,0.5\n9.5,4,1,0\n',
  );
  expect([features, setAside.map(({ reason }) => reason)]).toEqual([
    ['a', 'distance'],
    ['earlier result', 'earlier result'],
  ]);
});

it("a profile gives weighted figures, described columns, and one column's ranges", async () => {
  const text = 'x,w,plan,tip\n0,1,free,1.5\n2,3,paid,\n10,2,paid,4.5\n12,2,,6.5\n';
  const { measures, clusters } = await cluster(text, { weights: 'w', describe: ['plan', 'tip'] });
  expect(measures).toEqual([
    { name: 'x', statistic: 'mean', all: 6.25 },
    { name: 'plan=free', statistic: 'share', all: 1 / 6, described: true },
    { name: 'plan=paid', statistic: 'share', all: 5 / 6, described: true },
    { name: 'tip', statistic: 'mean', all: 4.7, described: true },
  ]);
  expect(clusters).toMatchObject([
    { weightShare: 0.5, range: [0, 2], figures: [1.5, 0.25, 0.75, 1.5], stability: expect.any(Number) },
    { weightShare: 0.5, range: [10, 12], figures: [11, 0, 1, 5.5] },
  ]);
});

it('drift is told of by its column, and rows like those of the fit are not', async () => {
  const { model } = await clusterTable(SPENDERS, { k: 3 });
  const warningsOf = async (rows: object[]) => (await predictTable(model, rows)).warnings;
  for (const count of [1, 5, 60]) expect(await warningsOf(SPENDERS.slice(100, 100 + count))).toEqual([]);
  expect(await warningsOf(SPENDERS.map((row) => ({ ...row, spend: 100 * row.spend })))).toEqual([
    expect.stringMatching(/^In "spend", the new rows lie [\d.]+ times as far/),
  ]);
  expect(await warningsOf(SPENDERS.filter((_, row) => tierOf(row) === 1))).toEqual([
    expect.stringMatching(/takes 100% of the new rows, and took 25%/),
  ]);
});

// The first release wrote these models, and these labels and distances for the rows.
it.each(['median', 'drop', 'cosine'])('a model of version 1 gives what it gave: %s', async (name) => {
  const [json, labelled] = ['json', 'csv'].map((ending) => fixture(`version-1/${name}.${ending}`).toString());
  const model = parseTableModel(json);
  expect(model).toMatchObject({ version: 1, steps: JSON.parse(json).steps });
  const { labels, distances } = await predictTable(model, await readTable(fixture('version-1/rows.csv')));
  const answers = Array.from(labels, (label, row) =>
    label < 0 ? ',' : `${label},${Number(distances[row].toPrecision(8))}`,
  );
  expect(answers).toEqual(
    labelled
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').slice(-2).join()),
  );
});

it('an amount that few rows have is scaled as if half of them had it', async () => {
  const lines = Array.from({ length: 100 }, (_, row) => `${Math.sin(row)},${row % 20 === 0 ? 9 : 0}`);
  const table = await readTable(`x,refunds\n${lines.join('\n')}`);
  const { data } = prepareTable(table, { kinds: { refunds: 'amount' } }).matrix;
  // Standardised, the step would be 1 / √(0.05 × 0.95) = 4.6.
  expect(data[1] - data[3]).toBeCloseTo(2, 6);
});
