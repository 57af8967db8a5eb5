import { gzipSync } from 'node:zlib';
import { readSparse, readTable } from '@kmeans-kit/tables';
import { streamSource } from '@kmeans-kit/tables/node';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { fixture, read, rowsOf } from './support';

const CSV = 'a,b\n1,2\n3,4\n5,6\n';
const MATRIX = [
  [1, 2],
  [3, 4],
  [5, 6],
];
const file = (name: string, bytes: Uint8Array) => new File([bytes as Uint8Array<ArrayBuffer>], name);
const zipped = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
  );

describe('a packed table', () => {
  it.each<[string, Uint8Array]>([
    ['t.csv.gz', gzipSync(CSV)],
    ['joined.gz', Buffer.concat([gzipSync(CSV.slice(0, 9)), gzipSync(CSV.slice(9))])],
    ['t.jsonl.gz', gzipSync('[1,2]\n[3,4]\n[5,6]')],
    ['t.npy.gz', gzipSync(fixture('int64.npy'))],
    ['t.xlsx.gz', gzipSync(fixture('chart.xlsx'))],
    ['t.zip', zipped({ 'data/t.csv': CSV, '__MACOSX/data/._t.csv': 'x', 'README.txt': 'Hello' })],
    ['bare.zip', zipped({ 'iris.data': CSV })],
    ['twice.zip', zipped({ 't.csv.gz': gzipSync(CSV) })],
    ['book.zip', zipped({ 't.xlsx': fixture('chart.xlsx') })],
    ['matrix.npz', fixture('matrix.npz')],
  ])('is read from %s, as a file or a pipe', async (name, bytes) => {
    expect((await read(file(name, bytes))).rows).toEqual(MATRIX);
    const pipe = (async function* () {
      yield bytes;
    })();
    expect((await read(streamSource(pipe, 'standard input'))).rows).toEqual(MATRIX);
  });

  it('streams from gzip, and is read again for its text', async () => {
    const lines = Array.from({ length: 200_000 }, (_, row) => `${row},${Math.sin(row)}`);
    const table = await readTable(gzipSync(`a,b\n${lines.join('\n')}`, { level: 1 }));
    expect(rowsOf({ data: table.numbers, rows: table.rows, cols: 2 }).map(String).join('\n')).toBe(
      lines.join('\n'),
    );
    let last;
    for await (const block of table.blocks()) last = block.cells(block.count - 1);
    expect(String(last)).toBe(lines.at(-1));
  });

  it('must be named if there are several', async () => {
    await expect(read(fixture('two.npz'))).rejects.toThrow(/several tables: "X", "y". Choose one with sheet/);
    expect((await read(fixture('two.npz'), { sheet: 'X' })).rows).toEqual(MATRIX);
    await expect(read(fixture('two.npz'), { sheet: 'Z' })).rejects.toThrow('has no table "Z"');
    await expect(read(zipped({}))).rejects.toThrow('is empty');
  });

  it.each([
    ['gzip', gzipSync(CSV.repeat(3))],
    ['zip', zipped({ 't.csv': CSV.repeat(3) })],
    ['npz', fixture('matrix.npz')],
  ])('in %s is never misread, whichever byte is changed or cut off', async (_, bytes) => {
    const expected = await read(bytes);
    // Without its signature, a file is not known for an archive.
    for (let at = 4; at < bytes.length; at++) {
      for (const damaged of [
        bytes.subarray(0, at),
        Uint8Array.from(bytes).fill(bytes[at] ^ 0x11, at, at + 1),
      ]) {
        const outcome = await read(damaged).catch(({ name }) => name);
        expect([expected, 'KMeansError']).toContainEqual(outcome);
      }
    }
  });

  it('may be sparse', async () => {
    const { data } = await readSparse(
      file('t.mtx.gz', gzipSync('%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 7\n')),
    );
    expect([...data]).toEqual([7]);
  });
});

describe('a format that is not read', () => {
  /** A stream's first message, whose schema says only that it is big-endian. */
  const bigEndian = Uint16Array.of(
    0xffff,
    0xffff,
    48,
    0,
    16,
    0,
    10,
    12,
    4,
    6,
    8,
    0,
    12,
    0,
    4,
    1,
    12,
    0,
    6,
    8,
    4,
    0,
    8,
    0,
    1,
    0,
    0,
    0,
  );

  it.each<[string, string | Uint8Array]>([
    ['ARFF', `% It's "quoted\n${'% more\n'.repeat(500)}\n@RELATION iris\n@DATA\n1,2\n`],
    ['Feather V1', 'FEA1\0\0\0\0'],
    ['structured NumPy', fixture('structured.npy')],
    ['big-endian Arrow', new Uint8Array(bigEndian.buffer)],
    ['SciPy sparse', zipped({ 'indptr.npy': '', 'data.npy': '' })],
    ['OpenDocument', zipped({ mimetype: '', 'content.xml': '' })],
    ['tar archive', gzipSync(`${'t.csv'.padEnd(257, '\0')}ustar\0`)],
    ['Git LFS', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 12\n'],
  ])('is named: %s', async (name, bytes) => {
    const error = await read(bytes).catch((thrown) => thrown);
    expect(error).toMatchObject({ reason: 'other-format', message: expect.stringContaining(name) });
  });
});
