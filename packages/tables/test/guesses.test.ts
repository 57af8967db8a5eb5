import { readTable } from '@kmeans-kit/tables';
import { describe, expect, it } from 'vitest';
import { read } from './support';

const BODY = '-0.1,0.2,0.1\n0.2,0.1,-0.3\n0.9,0.8,0.7\n0.8,0.9,0.95\n';
const labelled = (text: string) => text.replace(/^(?=.)/gm, (_, at) => `g${at},`);

describe('a first row of numbers', () => {
  it.each([
    ['times beside a label', `time,40,50,60\n${labelled(BODY)}`, true],
    ['times alone', `40,50,60\n${BODY}`, true],
    ['falling wavelengths', `nm,700.5,650.25,600\n${labelled(BODY)}`, true],
    ['in no order', `812,77,403\n${BODY}`, false],
    ['two far values', '40,50\n0.1,0.2\n0.3,0.1\n0.2,0.4\n', false],
  ])('is a guess, and the guess is stated: %s', async (_, text, header) => {
    const table = await readTable(text);
    expect(table.rows).toBe(text.split('\n').length - 1 - Number(header));
    expect(table.notices).toMatchObject([{ code: 'assumed-header', params: { header } }]);
    expect((await readTable(text, { header: !header })).notices).toEqual([]);
  });

  it.each([
    BODY,
    '1,2,3\n2,3,4\n3,4,5\n4,5,6\n',
    '5.1,3.5,1.4,0.2,a\n4.9,3,1.4,0.2,a\n4.7,3.2,1.3,0.2,a\n7,3.2,4.7,1.4,b\n',
  ])('is data, with nothing to say, where it is like the rest', async (text) =>
    expect(await readTable(text)).toMatchObject({ rows: 4, notices: [] }),
  );
});

describe('a decimal mark that no cell shows', () => {
  it.each([
    ['w,h\n"2,901",151\n"2,809",172\n', 2901],
    ['w\th\n2.901\t151\n2.809\t172\n', 2.901],
    ['[{"w":"2,901"},{"w":"2,809"}]', 2901],
  ])('is stated for %j', async (text, value) => {
    const table = await readTable(text);
    expect(table.numbers[0]).toBe(value);
    expect(table.notices).toMatchObject([{ code: 'assumed-decimal', params: { column: 'w', value } }]);
    expect((await readTable(text, { decimal: '.' })).notices).toEqual([]);
  });

  it.each([
    'w,h\n2.901,151\n2.809,172\n',
    'w,h\n"2,901",1.5\n"2,809",2.5\n',
    'w,h\n"$2,901",1\n"$2,809",2\n',
  ])('is no guess in %j', async (text) => expect((await readTable(text)).notices).toEqual([]));
});

it('tabs that are doubled to line columns up are not gaps, and those of a row of the right length are', async () => {
  const text = 'a\tb\tc\n1.5\t2\t3\n4\t\t5\t\t6\n7\t\t9\n1\t8\t2\n';
  expect((await read(text, {}, { missing: 'drop' })).rows).toEqual([
    [1.5, 2, 3],
    [4, 5, 6],
    [1, 8, 2],
  ]);
  await expect(read(`${text}1\t\t2\t3\t4\n`)).rejects.toThrow('line 6 has 5 fields');
});
