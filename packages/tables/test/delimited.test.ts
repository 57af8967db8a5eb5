import { labelledCsv, prepareTable, readTable } from '@kmeans-kit/tables';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { NumericLines } from '../src/source/numeric-lines';
import { read, textOf } from './support';

const CLEAN = 'name,größe,spend\nZoë,23,-1.25\nBob,45,1200.5\nCy,31,3.5\n';
const ROWS = [
  [23, -1.25],
  [45, 1200.5],
  [31, 3.5],
];
const SEMICOLONS = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const [HEADER, ...LINES] = CLEAN.trim().split('\n');
const BODY = LINES.join('\n');

describe('a file as people save it gives the clean result', () => {
  it.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['semicolons and decimal commas', SEMICOLONS],
    ['thousands points', SEMICOLONS.replace('1200', '1.200')],
    ['no-break spaces in thousands', SEMICOLONS.replace('1200', '1\u00a0200')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['pipes', CLEAN.replaceAll(',', '|')],
    ['aligned with spaces', CLEAN.replaceAll(',', '    ').replace(/^(?=.)/gm, '  ')],
    ['a space after each comma', CLEAN.replaceAll(',', ', ').replace('1200.5', '"1,200.5"')],
    ['a BOM', `\ufeff${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['UTF-16 without a BOM', Buffer.from(CLEAN, 'utf16le')],
    ['Latin-1', Buffer.from(CLEAN, 'latin1')],
    ['a euro sign in windows-1252', Buffer.from(CLEAN.replace('3.5', '3.5 \x80'), 'latin1')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no last line end', CLEAN.trim()],
    ['a title', `Sales, 2024\n\n${CLEAN}`],
    ['a padded title', `Sales,,\n,,\n${CLEAN}`],
    ['export details', `Exported,today\nRows,3\n\n${CLEAN}`],
    ['comments', `# made by a tool, v1, 2\n${CLEAN}# the end\n`],
    ["Excel's sep line", `sep=;\n${SEMICOLONS}`],
    ['a row of groups', `who,numbers,\n${CLEAN}`],
    ['a row of units', `${HEADER}\n,cm,EUR\n${BODY}`],
    ['a row of dashes', `${HEADER}\n,-,-\n${BODY}`],
    ['a title with a comma, straight above', `Customer export, final\n${CLEAN}`],
    ['a wordy comment over spaces', `# written by some tool or other\n${CLEAN.replaceAll(',', ' ')}`],
    ["NumPy's header", `# ${CLEAN.replaceAll(',', ' ')}`],
    ["NumPy's header, with commas", '# größe,spend\n23,-1.25\n45,1200.5\n31,3.5'],
    ['order numbers', CLEAN.replace('name', '#').replace(/^(Zoë|Bob|Cy)/gm, (_, __, at) => `#${at}`)],
    ['blank rows', `\n${HEADER}\n\n${LINES.join('\n  \n')}\n,,\n\n`],
    ['a blank row under the first data row', `${HEADER}\n${LINES[0]}\n\n${LINES.slice(1).join('\n')}`],
    ['a totals row', `${CLEAN}Total,99,1202.75\n`],
    ['the header again', `${HEADER}\n${LINES[0]}\n${HEADER}\n${LINES.slice(1).join('\n')}`],
    ['a comma at the end of each line', CLEAN.replaceAll('\n', ',\n')],
    ['quoted numbers', CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ['a line break in a cell', CLEAN.replace('Bob', '"Bob\n""B"", Jr"')],
    ['currency', CLEAN.replace('-1.25', '-$1.25').replace('1200.5', '"$1,200.50"')],
    ['units in the cells', CLEAN.replace(/,(\d\d),/g, ',$1cm,').replace(/\.\d+/g, '$& kg')],
    ['units after decimal commas', SEMICOLONS.replace(/,\d+/g, '$& kg')],
    ['percent signs', CLEAN.replace(/\.\d+/g, '$&%')],
    ["an accountant's brackets", CLEAN.replace('-1.25', '(1.25)')],
    ['a typographic minus and full-width digits', CLEAN.replace('-', '−').replace('45', '４５')],
    [
      "R's row names",
      `"größe" "spend"\n"1" 23 -1.25\n"2" 45 1200.5\n"3" 31 3.5\n`.replace(/"(\d)"/g, '"r$1"'),
    ],
  ])('%s', async (_, input) => {
    expect(await read(input)).toEqual({ features: ['größe', 'spend'], rows: ROWS });
  });

  it.each([
    ['no header', '23,-1.25\n45,1200.5\n31,3.5', ['column1', 'column2']],
    ['no header, and a text column', BODY, ['column2', 'column3']],
    ['no header, with semicolons', '23;-1,25\n45;1200,5\n31;3,5', ['column1', 'column2']],
    ['no header under a title', 'My points\n23,-1.25\n45,1200.5\n31,3.5', ['column1', 'column2']],
    ['years for names', `name,2023,2024\n${BODY}`, ['2023', '2024']],
    ["pandas's names and index", ',0,1\n0,23,-1.25\n1,45,1200.5\n2,31,3.5', ['0', '1']],
    ['a repeated name', `name,a,A\n${BODY}`, ['a', 'A_2']],
  ])('%s', async (_, input, features) => {
    expect(await read(input)).toEqual({ features, rows: ROWS });
  });

  it('reads one column with decimal commas, and two without a header', async () => {
    expect((await read('x\n1,5\n2,25\n')).rows).toEqual([[1.5], [2.25]]);
    expect((await read('1,5\n2,25\n')).rows).toEqual([
      [1, 5],
      [2, 25],
    ]);
    expect((await read('0,1\n1,0\n10,11\n')).rows).toHaveLength(3);
  });

  it.each(['Al,M,NA', 'Al,M,-', 'Al,M,'])(
    'keeps the first row %s, which only looks like units',
    async (row) => {
      expect((await read(`name,size,x\n${row}\nBo,L,1\nCy,S,3\n`)).rows).toEqual([[2], [1], [3]]);
    },
  );

  const sales = Array.from({ length: 10 }, (_, row) => [(row * row) % 7, 10.5 + row]);
  const SALES = `shop,a,b\n${sales.map((row) => `s,${row}\n`).join('')}`;

  it.each([
    'Total,19,150\nAverage,1.9,15\nMax,4,19.5',
    'Average,1.9,15',
    ',,150',
    'All shops,19,150',
    'Total,19,150\nInternal use only,,',
    'Total,19,150\n\nGenerated on 2024-01-05',
  ])('leaves out the foot %j', async (foot) => {
    expect((await read(SALES + foot)).rows).toEqual(sales);
  });

  it.each(['Big shop,3,150', 'Average,1.9,11', 'Max,4,19.5', ',2,90'])(
    'keeps the last row %j',
    async (row) => {
      expect((await read(SALES + row)).rows).toHaveLength(11);
    },
  );

  it('keeps a last row whose grade is Average', async () => {
    expect((await read(`${SALES.replace('\ns,', '\nAverage,')}Average,1.9,15`)).rows).toHaveLength(11);
  });

  it('leaves out subtotals, and counts no gap or word of theirs', async () => {
    const text = 'zone,a,b\n7,2,5\n7,4,6\n7 Total,,11\n9,1,3\n9,8,4\n9 Total,,7\nGrand Total,,18\n';
    expect((await read(text, {}, { missing: 'error' })).rows).toEqual([
      [7, 2, 5],
      [7, 4, 6],
      [9, 1, 3],
      [9, 8, 4],
    ]);
  });

  it('keeps the rows of a brand called Total', async () => {
    const text = 'brand,a\nEsso,2\nTotal,2\nEsso,3\nTotal,3\nTotal,7\nTotal,8\nTotal,6\nEsso,1\n';
    expect((await read(text)).rows).toHaveLength(8);
  });

  it('reads weights, areas and sizes with their units', async () => {
    expect((await read('a,b,c\n250g,80 sq ft,16GB\n500g,95 sq ft,8GB\n90g,70 sq ft,4GB\n')).rows).toEqual([
      [250, 80, 16],
      [500, 95, 8],
      [90, 70, 4],
    ]);
  });

  it.each([
    [(row: number) => `${row} ${row % 2 ? 'g' : 'kg'}`, /line 3, column "b": "1 g" is in g, but .* in kg/],
    [(row: number) => `${row % 2 ? '¥' : '$'}${row}`, /line 3, column "b": "¥1" is in ¥, but .* in \$/],
  ])('refuses a column that mixes units', async (cell, message) => {
    const lines = Array.from({ length: 30 }, (_, row) => `${row % 4},${cell(row)}`);
    await expect(read(`a,b\n${lines.join('\n')}`)).rejects.toThrow(message);
  });

  it('says so if it is given a path', async () => {
    await expect(read('data/penguins.csv')).rejects.toThrow(/contents, not its path/);
  });

  it('keeps a last row that is only called Total', async () => {
    expect((await read(`${CLEAN}Total,7,8\n`)).rows).toHaveLength(4);
  });

  it('joins files whose columns differ in order and case, and names a column that one lacks', async () => {
    expect((await read([CLEAN, 'SPEND;Größe;name\n9,5;1;Di\n'])).rows).toEqual([...ROWS, [1, 9.5]]);
    await expect(read([CLEAN, 'name,spend\nDi,1\n'])).rejects.toThrow(/lacks "größe"/);
  });
});

describe('an ambiguous or broken file', () => {
  it.each([
    ['a;b\n1.234;7\n5.678;9\n', /line 2, column "a": "1.234" may be thousands or a fraction.*decimal: '.'/],
    ['a\tb\n1,234\t7\n5,678\t9\n', /decimal: ','/],
    ['x,5,3\n1,2,3\n4,5,6\n', /header: true or header: false/],
    ['a,b\n1,2\n3,4\n5', /line 4 has 1 field.*cut short/],
    ['n,a,b\n#1,1,2\n#2,3,4\n#3,5', /line 4 has 2 fields/],
    ['a,b\n1,2\n3,4,5\n6,7\n', /line 3 has 3 fields/],
    ['a,b\n1,2,3\n4,5,6\n7,8,9\n', /line 2 has 3 fields/],
    ['a,b\n1,"x\ny"\n2,"z\n3,w\n', /line 4 has a quote that is not closed/],
    ['a,b\nabc,2\n3,4\n5,6\n', /line 2, column "a": "abc" is not a finite number/],
    ['a\nabc\n3\n5\n', /line 2, column "a": "abc"/],
    ['a,b\n1,2 kg\n3,900 g\n5,6 kg\n', /line 3, column "b": "900 g"/],
    ['a,b\n1,2\n3,4 m\n5,6\n', /"4 m"/],
    ['a,b\n1,2\n3,inf\n5,6\n', /line 3, column "b": "inf"/],
    ['a,b\n1,2\n3,1e999\n5,6\n', /line 3, column "b": "1e999" is not a finite/],
    ['a,b\n1,2\n3,0x10\n5,6\n', /"0x10"/],
    ['', /is empty/],
    ['\n \n', /is empty/],
    ['a,b\n', /no data rows/],
    ['\0\x01\x02\x03\x04 binary', /not a table/],
  ])('%j is refused with the cause', async (input, message) => {
    await expect(read(input)).rejects.toThrow(message);
  });

  it('is settled by the option that the message names', async () => {
    const input = 'a;b\n1.234;7\n5.678;9\n';
    expect((await read(input, { decimal: '.' })).rows[0]).toEqual([1.234, 7]);
    expect((await read(input, { decimal: ',' })).rows[0]).toEqual([1234, 7]);
    expect((await read('x,5,3\n1,2,3\n4,5,7\n', { header: true })).features).toEqual(['x', '5', '3']);
  });

  it('takes the decimal mark from the other columns', async () => {
    expect((await read('a;b\n1.234;7,5\n5.678;9\n')).rows[0]).toEqual([1234, 7.5]);
    expect((await read('a;b\n950;7\n52.000;9\n')).rows[1]).toEqual([52000, 9]);
  });

  it('is refused at once if it is past the size limit', async () => {
    const huge = {
      name: 'huge.arrow',
      size: 2 ** 31,
      read: async () => new TextEncoder().encode('ARROW1\0\0'),
    };
    await expect(readTable(huge)).rejects.toMatchObject({ code: 'too-large' });
  });
});

describe('a file of many blocks', () => {
  const rows = Array.from({ length: 24_000 }, (_, row) => [Math.sin(row) * 1e3, (row * 7919) % 1009]);
  const lines = rows.map((row) => row.join(','));

  it.each([
    ['plain', `a,b\n${lines.join('\n')}`],
    ['CRLF', `a,b\r\n${lines.join('\r\n')}`],
    ['decimal commas', `a;b\n${lines.join('\n').replaceAll(',', ';').replaceAll('.', ',')}`],
    ['spaces', `a b\n${lines.join('\n').replaceAll(',', ' ')}`],
    ['texts that span lines', `a,b,c\n${lines.map((line) => `${line},"é\n\nx"`).join('\n')}`],
  ])('gives every value exactly: %s', async (_, input) => {
    expect((await read(input)).rows).toEqual(rows);
  });

  it('names the line of a late stray word or gap', async () => {
    await expect(read(`a,b\n${lines.with(11_000, '1,oops').join('\n')}`)).rejects.toThrow(
      /line 11002, column "b"/,
    );
    const gappy = `a,b\n${lines.with(11_000, ',1').join('\n')}`;
    await expect(read(gappy, {}, { missing: 'error' })).rejects.toThrow(/line 11002, column "a"/);
  });

  it('reads texts among the numbers, and writes them back as text', async () => {
    const texts = ['Köln', 'Washington, DC', 'a "b"', '東京 🗼', '12 Main St', '-', '2024-01-05'];
    const textAt = (row: number) => (row === 12_000 ? '=1+1' : texts[row % texts.length]);
    const cells = rows.map(([a, b], row) => [textAt(row), String(a), `$${b}`]);
    const table = await readTable(Papa.unparse([['t', 'a', 'b'], ...cells]));
    expect(table.columns[0].levels).toEqual([...texts.filter((text) => text !== '-'), '=1+1']);
    expect(table.columns[0].gaps).toBe(cells.filter(([text]) => text === '-').length);
    const prepared = prepareTable(table, { scale: 'none' });
    expect([...prepared.matrix.data]).toEqual(rows.flat());
    const model = { metric: 'euclidean', centroids: [[0, 0]] } as never;
    const csv = await textOf(labelledCsv(prepared, { labels: new Int32Array(rows.length), model }));
    const written = Papa.parse<string[]>(csv.trim()).data.slice(1);
    cells[12_000][0] = "'=1+1";
    expect(written.map((row) => row.slice(0, 3))).toEqual(cells);
    expect(written.map((row) => row[4])).toEqual(
      rows.map(([a, b]) => String(Number(Math.sqrt(a * a + b * b).toPrecision(8)))),
    );
  });

  it('skips a repeated header that holds years, and a total at the foot', async () => {
    const body = lines.map((line) => `s,${line}`).toSpliced(11_000, 0, 'shop,2023,2024');
    const total = rows.reduce((sum, row) => sum + row[1], 0);
    expect((await read(`shop,2023,2024\n${body.join('\n')}\nTotal,,${total}`)).rows).toEqual(rows);
  });

  it('skips the total of a longer table, such as ends the last piece of a stream', async () => {
    expect((await read(`t,a,b\n${lines.map((line) => `s,${line}\n`).join('')}Total,,9e9`)).rows).toEqual(
      rows,
    );
  });

  it('decodes a first accent that comes late', async () => {
    const text = `a,b,c\n${lines.map((line, row) => `${line},${row < 23_999 ? 'x' : 'café'}`).join('\n')}`;
    for (const encoding of ['utf8', 'latin1'] as const) {
      expect((await readTable(Buffer.from(text, encoding))).columns[2].levels).toEqual(['x', 'café']);
    }
  });
});

describe('the fast lane', () => {
  it('gives exactly what Number gives', () => {
    const digits = (most: number) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`));
    const written = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
      fc.integer().map((seed) => (Math.sin(seed) * 10 ** (seed % 7)).toExponential(18)),
      fc.tuple(digits(12), digits(14)).map(([whole, fraction]) => `${whole}.${fraction}`),
      // Whole numbers past 2^53 are often exactly half way between two doubles.
      fc.bigInt(2n ** 53n, 2n ** 56n).map((value) => `${value}.0`),
    );
    const property = fc.property(fc.array(written, { minLength: 100, maxLength: 100 }), (texts) => {
      expect([...new NumericLines(1, ',', '.').read(`${texts.join('\n')}\n`)!]).toEqual(texts.map(Number));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each(['-', '.', '1e', '1.2.3', '1e999', 'é', '', '5" disk'])('hands %j on as text', (cell) => {
    const lines = new NumericLines(2, ',', '.');
    expect([...lines.read(`${cell},1\n`)!]).toEqual([NaN, 1]);
    expect(lines.others).toEqual([cell]);
  });

  it.each(['1\n', '1,2,3\n', ',\n', 'a,b\n', '"a\nb",2\n', '"a"b,2\n'])(
    'leaves %j to the library',
    (text) => {
      expect(new NumericLines(2, ',', '.').read(text)).toBeUndefined();
    },
  );
});
