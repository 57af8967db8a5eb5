import { judgeColumns, readSparse, readTable } from '@kmeans-kit/tables';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { fixture, read } from './support';

const SHOP = {
  features: ['age', 'spend'],
  rows: [
    [23, -1.25],
    [45, 3.5],
    [45, 2.125],
    [60, 1200.5],
  ],
};
const SHOP_FILES = [
  'shop-snappy.parquet',
  'shop-zstd.parquet',
  'shop-gzip.parquet',
  'shop-lz4.feather',
  'shop-zstd.feather',
  'shop.arrows',
  'shop.xlsx',
];
const MATRIX = [
  [1, 2],
  [3, 4],
  [5, 6],
];

describe('binary formats', () => {
  it.each(SHOP_FILES)('%s gives its numbers, with the gap filled and the rest set aside', async (name) => {
    expect(await read(fixture(name))).toEqual(SHOP);
    const reasons = judgeColumns(await readTable(fixture(name))).map(({ reason }) => reason);
    expect(reasons).toEqual(['id', 'text', 'date', undefined, undefined]);
  });

  it.each(['int64.npy', 'float16.npy', 'fortran.npy'])('%s gives its rows', async (name) => {
    expect((await read(fixture(name))).rows).toEqual(MATRIX);
  });

  it.each(['vectors.parquet', 'vectors.feather'])('%s spreads its vectors over columns', async (name) => {
    expect(await read(fixture(name))).toEqual({
      features: ['v.0', 'v.1'],
      rows: [
        [1, 2],
        [3, 4.5],
        [5, 6],
      ],
    });
  });

  it.each([...SHOP_FILES, 'int64.npy'])('%s is refused if it is cut short', async (name) => {
    const bytes = fixture(name);
    for (const share of [0.1, 0.5, 0.8, 0.95]) {
      await expect(read(bytes.subarray(0, Math.floor(bytes.length * share)))).rejects.toMatchObject({
        code: 'invalid-data',
      });
    }
  });

  it('refuses a sheet that spans billions of empty cells', async () => {
    await expect(read(fixture('far-cell.xlsx'))).rejects.toThrow(/reaches to XFD1048576/);
  });

  it.each(['shop-lz4.feather', 'shop.arrows', 'vectors.feather'])(
    'reads %s or refuses it, whichever of its lengths is made huge or negative',
    async (name) => {
      const bytes = fixture(name);
      const codes = new Set();
      for (let at = 3; at < bytes.length; at += 4) {
        for (const byte of [0x7f, 0xff]) {
          await readTable(Uint8Array.from(bytes).fill(byte, at, at + 1)).catch(({ code }) => codes.add(code));
        }
      }
      expect(['invalid-data', 'too-large']).toEqual(expect.arrayContaining([...codes]));
      expect(codes).toContain('invalid-data');
    },
  );

  it.each(['stored.feather', 'stored.parquet'])(
    'takes the hashes and times of day in %s for text',
    async (name) => {
      const table = await readTable(fixture(name));
      expect(judgeColumns(table).map(({ reason }) => reason)).toEqual([undefined, 'text', 'date']);
      expect(table.columns.map(({ levels }) => levels)).toEqual([
        [],
        ['0x01ff', '0x0a10'],
        ['00:00:00', '13:05:09.25'],
      ]);
    },
  );

  it.each(['periods.parquet', 'periods.feather'])("takes pandas's periods in %s for dates", async (name) => {
    const table = await readTable(fixture(name));
    expect(table.columns.flatMap(({ levels }) => levels)).toEqual([
      '2021-07-01',
      '2021-10-01',
      '2021-10',
      '2021-10-07',
      '2021-10-13',
      '2021-10-13T05:06:00.000Z',
    ]);
  });

  it.each(['late-vectors.parquet', 'late-vectors.feather'])(
    'finds the vectors in %s past their gaps',
    async (name) => {
      const { columns, numbers } = await readTable(fixture(name));
      expect(columns.map((column) => column.name)).toEqual(['x', 'v.0', 'v.1']);
      expect([...numbers]).toEqual([1, NaN, NaN, 2, NaN, NaN, 3, NaN, 2, 4, 3, 4]);
    },
  );

  it('passes over a sheet that is only a chart', async () => {
    expect((await read(fixture('chart.xlsx'))).rows).toEqual(MATRIX);
  });

  it('reads a sheet that is taller than one slice, and knows the place of each row', async () => {
    const workbook = () => {
      const row = (at: number, value: string) =>
        `<row r="${at}"><c r="A${at}"><v>${at}</v></c>${value}</row>`;
      const rows = [1, 2, 3, 131_072, 131_073].map((at) => row(at, `<c r="B${at}"><v>0.5</v></c>`));
      const sheet = `<worksheet><sheetData>${rows.join('')}${row(262_150, '')}</sheetData></worksheet>`;
      return zipSync({ ...unzipSync(fixture('chart.xlsx')), 'xl/worksheets/sheet1.xml': strToU8(sheet) });
    };
    const { numbers, columns } = await readTable(workbook(), { header: false });
    expect([...numbers]).toEqual([1, 0.5, 2, 0.5, 3, 0.5, 131_072, 0.5, 131_073, 0.5, 262_150, NaN]);
    expect(columns[1].firstGap?.place).toBe('the input, row 262150');
  });

  it('refuses complex numbers, and a sheet that is not there', async () => {
    await expect(read(fixture('complex.npy'))).rejects.toThrow(/not real numbers/);
    await expect(read(fixture('shop.xlsx'), { sheet: 'Q3' })).rejects.toThrow(/only "Cover", "Customers"/);
  });
});

describe('Matrix Market', () => {
  const dense = async (text: string) => {
    const { data, indices, indptr, rows, cols } = await readSparse(`%%MatrixMarket matrix ${text}`, {
      format: 'mtx',
    });
    const values = Array.from({ length: rows }, () => Array(cols).fill(0));
    values.forEach((row, at) => {
      for (let entry = indptr[at]; entry < indptr[at + 1]; entry++) row[indices[entry]] = data[entry];
    });
    return values;
  };

  it.each([
    [
      'coordinate unsigned-integer general\n%\n2 2 1\n2 1 13\n',
      [
        [0, 0],
        [13, 0],
      ],
    ],
    ['array real general\n3 2\n1\n3\n5\n2\n4\n6\n', MATRIX],
    [
      'array integer symmetric\n2 2\n1\n2\n0\n',
      [
        [1, 2],
        [2, 0],
      ],
    ],
    [
      'array real skew-symmetric\n3 3\n1\n2\n3\n',
      [
        [0, -1, -2],
        [1, 0, -3],
        [2, 3, 0],
      ],
    ],
  ])('reads %j', async (text, expected) => expect(await dense(text)).toEqual(expected));

  it('refuses a dense one that is short, and complex numbers', async () => {
    await expect(dense('array real general\n2 2\n1\n2\n3\n')).rejects.toThrow(
      'announces 4 entries, but has 3',
    );
    await expect(dense('coordinate complex general\n1 1 1\n1 1 2 3\n')).rejects.toThrow('complex numbers');
  });
});

describe('JSON', () => {
  it('reads a long array in runs, wherever its text is cut', async () => {
    const notes = ['a, ]', '\\', '"}, {', '[', ''];
    const records = Array.from({ length: 30_000 }, (_, row) => ({
      x: row,
      v: [row % 7, 1],
      note: notes[row % 5],
    }));
    const text = JSON.stringify(records);
    const { numbers, rows } = await readTable(text);
    expect(rows).toBe(30_000);
    expect(records.every(({ x, v }, row) => numbers[4 * row] === x && numbers[4 * row + 1] === v[0])).toBe(
      true,
    );
    await expect(readTable(text.slice(0, -1))).rejects.toThrow(
      /after record 29999, is not valid JSON, or was cut short/,
    );
  });

  it.each([
    ['records', '[{"a":1,"b":2},{"b":4,"a":3},{"A":5,"b":"6"}]'],
    ['lines', '{"a":1,"b":2}\r\n\r\n{"a":3,"b":4}\r\n{"a":5,"b":6}'],
    ['a wrapper', '{"count":3,"items":[{"a":1,"b":2},{"a":3,"b":4},{"a":5,"b":6}]}'],
    ['arrays under names', '[["a","b"],[1,2],[3,4],[5,6]]'],
    ['columns', '{"a":[1,3,5],"b":[2,4,6]}'],
    ["pandas's default", '{"a":{"0":1,"1":3,"2":5},"b":{"0":2,"1":4,"2":6}}'],
    ["pandas's split", '{"columns":["a","b"],"index":[0,1,2],"data":[[1,2],[3,4],[5,6]]}'],
    ["Python's NaN", '[{"a":1,"b":2},{"a":NaN,"b":4},{"a":5,"b":6}]'],
  ])('reads %s', async (_, text) => {
    expect(await read(text)).toEqual({ features: ['a', 'b'], rows: MATRIX });
  });

  it('spreads nested objects and vectors, and reads bare arrays', async () => {
    const text = '[{"p":{"x":1},"v":[2]},{"p":{"x":3},"v":[4]},{"p":{"x":5},"v":[6]}]';
    expect(await read(text)).toEqual({ features: ['p.x', 'v.0'], rows: MATRIX });
    expect((await read('[[1,2],[3,4],[5,6]]')).rows).toEqual(MATRIX);
  });

  it.each([
    ['[{"a":1},{"a"', /not valid JSON, or was cut short/],
    ['{"a":1}\n{"a":2}\n{"a":', /line 3 is not valid JSON/],
    ['[{"a":1},{"a":"x"},{"a":3}]', /record 2, column "a": "x"/],
    ['[{"a":1},7]', /record 2 is not an object/],
    ['[[1,2],[3],[4,5]]', /row 2 has 1 field/],
    ['[]', /no data rows/],
  ])('refuses %s', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});
