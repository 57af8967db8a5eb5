import { judgeColumns, prepareTable, tableFromRecords } from '@kmeans-kit/tables';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { median } from '../src/stats/number-stats';
import { rowsOf } from './support';

const records = (count: number, make: (row: number) => object) =>
  Array.from({ length: count }, (_, row) => make(row));
const prepare = (rows: object[], options = {}) => prepareTable(tableFromRecords(rows), options);
const wave = (row: number, phase = 0) => Math.sin(row * 1.7 + phase);

describe('choosing the features', () => {
  it.each<[string, (row: number) => unknown, string | undefined]>([
    ['CustomerID', (row) => 5000 + ((row * 37) % 11), 'id'],
    ['user id', (row) => row % 7, 'id'],
    ['plasmid', (row) => row % 7, undefined],
    ['zip', (row) => 10_000 + (row % 5), 'id'],
    ['order no', (row) => row * row, 'id'],
    ['zip5', (row) => 10_000 + (row % 5), 'id'],
    ['CUST_ID', (row) => 1e5 + row * row, 'id'],
    ['uid', (row) => 1e5 + row * row, 'id'],
    ['acct', (row) => 7e9 + row * row, 'id'],
    ['phone1', (row) => 4e9 + row * row, 'id'],
    ['contact', (row) => `+${1e10 + row * row}`, 'id'],
    ['last_seen', (row) => 1.7e9 + row * row, 'date'],
    ['purchased', (row) => 20_240_101 + 100 * (row % 12), 'date'],
    ['last year revenue', (row) => 7e8 + 1e6 * row * row, undefined],
    ['cell', (row) => row % 9, undefined],
    ['tweet', (row) => 2n ** 60n + BigInt(row * row), 'id'],
    ['mass', (row) => 6e24 * (1 + row * row), undefined],
    ['anything', (row) => row + 1, 'id'],
    ['shuffled', (row) => (row * 7) % 30, 'id'],
    ['branch', (row) => `00${100 + (row % 9)}`, 'id'],
    ['seen', (row) => `${1 + (row % 28)}/01/2024`, 'date'],
    ['when', (row) => new Date(row * 1e9), 'date'],
    ['signup_date', (row) => 44_000 + row * row, 'date'],
    ['salary', (row) => 40_000 + 500 * (row % 9), undefined],
    ['created_at', (row) => 1.7e12 + row * row, 'date'],
    ['city', (row) => `town ${row % 3}`, 'text'],
    ['active', (row) => row % 2 === 0, undefined],
    ['version', () => 3, 'constant'],
    ['notes', () => null, 'empty'],
    ['paid', (row) => row * row, undefined],
    ['amount paid', (row) => row * row, undefined],
    ['citric acid', (row) => row % 4, undefined],
    ['number of rooms', (row) => row % 4, undefined],
    ['income', (row) => 30_000 + row * row * 11, undefined],
    ['steps per day', (row) => 11_000 + row * row, undefined],
    ['age', (row) => 20 + row, undefined],
  ])('sets %s aside as %3$s', (name, value, reason) => {
    const table = tableFromRecords(records(30, (row) => ({ x: wave(row), [name]: value(row) })));
    expect(judgeColumns(table)[1].reason).toBe(reason);
  });

  it('keeps a count or a constant if there is nothing else', () => {
    expect(prepare(records(30, (row) => ({ v: row }))).features).toEqual(['v']);
    expect(prepare(records(3, () => ({ v: 1, w: 2 }))).features).toEqual(['v', 'w']);
  });

  it('obeys columns and exclude in any letter case, and refuses a name that is not there', () => {
    const rows = records(9, (row) => ({ id: row, a: wave(row), b: wave(row, 1) }));
    expect(prepare(rows, { columns: ['ID', 'b'] }).features).toEqual(['id', 'b']);
    expect(prepare(rows, { exclude: ['A'] }).features).toEqual(['b']);
    expect(() => prepare(rows, { columns: ['c'] })).toThrow(/"c", but the columns .* are "id", "a", "b"/);
    expect(() => prepare(rows, { scael: 'none' })).toThrow(/scael is unknown/);
  });

  it('names a stray word, and does not drop its column', () => {
    const rows = records(9, (row) => ({ a: wave(row), b: row === 4 ? 'unknown' : wave(row, 1) }));
    expect(() => prepare(rows)).toThrow(/record 5, column "b": "unknown"/);
    expect(prepare(rows, { exclude: ['b'] }).features).toEqual(['a']);
  });

  it('one-hot encodes, whatever the letter case, with a level for gaps', () => {
    const rows = [
      { c: 'red', n: 1 },
      { c: 'Blue', n: 2 },
      { c: ' RED', n: 1 },
      { c: '', n: 2 },
    ];
    const { features, matrix } = prepare(rows, { categorical: ['c', 'n'], missing: 'median' });
    expect(features).toEqual(['c=(none)', 'c=Blue', 'c=red', 'n=1', 'n=2']);
    expect(rowsOf(matrix)).toEqual([
      [0, 0, 1, 1, 0],
      [0, 1, 0, 0, 1],
      [0, 0, 1, 1, 0],
      [1, 0, 0, 0, 1],
    ]);
    expect(() =>
      prepare(
        records(1002, (row) => ({ c: `c${row}` })),
        { categorical: ['c'] },
      ),
    ).toThrow(/too many/);
  });
});

describe('gaps', () => {
  const rows = [
    { a: 1, b: 5 },
    { a: 'NA', b: 6 },
    { a: 4, b: null },
    { a: 100, b: 9 },
  ];

  it('are filled with the median and counted', () => {
    const { matrix, filled } = prepare(rows, { scale: 'none', missing: 'median' });
    expect(rowsOf(matrix)).toEqual([
      [1, 5],
      [4, 6],
      [4, 6],
      [100, 9],
    ]);
    expect(filled).toEqual([
      { column: 'a', count: 1 },
      { column: 'b', count: 1 },
    ]);
  });

  it('drop their rows, or fail, when asked to', () => {
    expect([...prepare(rows, { missing: 'drop' }).kept!]).toEqual([0, 3]);
    expect(() => prepare(rows, { missing: 'error' })).toThrow(/record 2, column "a" has no value/);
  });

  it('take the median that sorting gives', () => {
    const property = fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1 }), (values) => {
      const sorted = values.toSorted((a, b) => a - b);
      expect(median(Float64Array.from(values))).toBe(
        (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('scaling', () => {
  const scaled = (make: (row: number) => object, options = {}) => prepare(records(50, make), options).scaled;
  const wide = (scaleOf: (col: number) => number) => (row: number) =>
    Object.fromEntries(Array.from({ length: 64 }, (_, col) => [`c${col}`, scaleOf(col) * wave(row, col)]));

  it('standardises unlike units', () => {
    expect(scaled((row) => ({ age: 10 * wave(row), income: 2e4 * wave(row, 1) }))).toBe(true);
    expect(scaled((row) => ({ 'height (cm)': wave(row), 'mass (kg)': wave(row, 1) }))).toBe(true);
    expect(
      scaled((row) => ({ Age: Math.round(9 * wave(row)), AnnualIncome: Math.round(27 * wave(row, 1)) })),
    ).toBe(true);
    expect(scaled(wide((col) => (col === 0 ? 100 : 1)))).toBe(true);
  });

  it.each([
    ['Alter', 'Besuche', 6, true],
    ['dim1', 'dim2', 1000, true],
    ['x1', 'x2', 2, false],
    ['January', 'Feb', 2, false],
    ['sepallength', 'petalwidth', 2, false],
    ['math score', 'art score', 2, false],
    ['waist_cm', 'hip_cm', 2, false],
  ])('of %s and %s, with spreads %d-fold apart, is %s', (first, second, ratio, expected) => {
    expect(scaled((row) => ({ [first]: wave(row), [second]: ratio * wave(row, 1) }))).toBe(expected);
  });

  it('goes by the units in the cells', () => {
    expect(scaled((row) => ({ a: `${wave(row)} kg`, b: `${wave(row, 1)} cm` }))).toBe(true);
    expect(scaled((row) => ({ rent: `$${2 + wave(row)}`, food: `$${2 + wave(row, 1)}` }))).toBe(false);
  });

  it('leaves like spreads, coordinates and images with quiet corners alone', () => {
    expect(scaled((row) => ({ petal_length: 4 * wave(row), sepal_width: wave(row, 1) }))).toBe(false);
    expect(scaled((row) => ({ lat: wave(row), lon: 20 * wave(row, 1) }))).toBe(false);
    expect(scaled(wide((col) => (col < 20 ? 0.01 : 100)))).toBe(false);
  });

  it.each([
    [0, 1],
    [1.7e12, 1],
    [0, 1e200],
    [0, 1e-200],
  ])('gives z-scores at offset %d and scale %d', (offset, unit) => {
    const { matrix } = prepare(
      [1, 1, 3, 3].map((value) => ({ a: offset + unit * value })),
      { scale: 'standard' },
    );
    rowsOf(matrix).forEach(([value], row) => expect(value).toBeCloseTo(row < 2 ? -1 : 1, 8));
  });

  it('counts a row of weight 3 as three rows', () => {
    const { steps, weights, features } = prepare(
      [
        { a: 0, w: 3 },
        { a: 4, w: 1 },
      ],
      { weights: 'W', scale: 'standard' },
    );
    expect([features, [...weights!]]).toEqual([['a'], [3, 1]]);
    expect(steps[0]).toMatchObject({ offset: 1, scale: expect.closeTo(Math.sqrt(3), 8) });
    expect(() =>
      prepare(
        [
          { a: 0, w: 3 },
          { a: 4, w: -1 },
        ],
        { weights: 'w' },
      ),
    ).toThrow(/row 2.*negative/);
  });

  it('gives the same matrix in place, and otherwise leaves the table as it was', () => {
    const rows = records(40, (row) => ({
      t: 'x',
      u: 'y',
      c: `c${row % 2}`,
      a: row % 9 ? wave(row) : null,
      b: 99 * wave(row, 1),
    }));
    for (const missing of ['ignore', 'median', 'drop'] as const) {
      const table = tableFromRecords(rows);
      const options = { categorical: ['c'], missing };
      const copied = prepareTable(table, options).matrix;
      expect(table.numbers).toEqual(tableFromRecords(rows).numbers);
      expect(prepareTable(table, { ...options, inPlace: true }).matrix).toEqual(copied);
    }
  });
});
