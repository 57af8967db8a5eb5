import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { cli, scratch } from './command';

const table = (rows: number) =>
  `x,y,note\n${Array.from({ length: rows }, (_, row) => `${(row % 2) * 50 + Math.sin(row)},${Math.cos(row)},a\n`).join('')}`;

/** `kmeans` is the command. With `blocks`, no file may grow past that many kibibytes, as on a disk that fills. */
function shell(cwd: string, line: string, blocks: number | 'unlimited' = 'unlimited') {
  const script = `set -o pipefail; ulimit -f ${blocks}; kmeans() { "$0" "${cli}" "$@"; }; ${line}`;
  return spawnSync('bash', ['-c', script, process.execPath], { cwd, encoding: 'utf8' });
}

describe('output that does not fit', () => {
  it.each(['predict m.json t.csv', 'fit t.csv -k 2 --out -', 'fit t.csv -k 40 --json', 'fit --help'])(
    'fails `%s`, though the last write is the one cut short',
    (line) => {
      const { cwd, run } = scratch({ 't.csv': table(100) });
      run('fit t.csv -k 2 --model m.json');
      const { status, stderr } = shell(cwd, `kmeans ${line} > out`, 1);
      expect(stderr).toContain('Cannot write standard output: it would pass the limit');
      expect(status).toBe(1);
    },
  );

  it('leaves no empty checkpoint, and names it', () => {
    const { cwd, list } = scratch({ 't.csv': table(100) });
    const { status, stderr } = shell(cwd, 'kmeans fit t.csv -k 2 --checkpoint saved', 0);
    expect([status, list()]).toEqual([1, ['t.csv']]);
    expect(stderr).toContain('Cannot write saved');
  });

  it('keeps the passes that a checkpoint had room for', () => {
    const { cwd, run } = scratch({ 't.csv': table(100) });
    expect(shell(cwd, 'kmeans fit t.csv -k 5 --checkpoint saved', 2).status).toBe(1);
    const resumed = run('fit t.csv -k 5 --checkpoint saved');
    expect(resumed.stderr).toContain('Resuming');
    expect(resumed.stdout).toBe(run('fit t.csv -k 5').stdout);
  });
});

it("another release's checkpoint is not read: the fit starts over, and says so", () => {
  const { run, list } = scratch({ 't.csv': table(100), saved: `kmeans-kit checkpoint 1\n${'x'.repeat(99)}` });
  const { stdout, stderr } = run('fit t.csv -k 2 --checkpoint saved');
  expect(stderr).toContain('of another release, so the fit starts over');
  expect([stdout, list()]).toEqual([run('fit t.csv -k 2').stdout, ['t.csv']]);
});

it.each([
  ['2>&1 >/dev/null | true', 0],
  ['2>/dev/full', 1],
])('the model is written though the notes are lost to `%s`', (redirection, code) => {
  const { cwd, read } = scratch({ 't.csv': `Title\n\n${table(30_000)}` });
  expect(shell(cwd, `kmeans stream t.csv -k 2 --model m.json ${redirection}`).status).toBe(code);
  expect(read('m.json')).toContain('centroids');
});

describe('an image keeps its own colours', () => {
  const raw = { width: 2, height: 1, channels: 3 } as const;
  const colours = () => sharp(Uint8Array.of(255, 0, 0, 0, 200, 50), { raw });
  const paletteOf = (bytes: Uint8Array) =>
    scratch({ image: bytes })
      .json('quantize image -k 2')
      .palette.map(({ hex }) => hex)
      .sort();

  it('in 16 bits, with a profile and without', async () => {
    const plain = await colours().toColourspace('rgb16').png().toBuffer();
    const tagged = await colours().withIccProfile('srgb').png().toBuffer();
    const start = tagged.indexOf('iCCP') - 4;
    const profile = tagged.subarray(start, start + 12 + tagged.readUInt32BE(start));
    const both = Buffer.concat([plain.subarray(0, 33), profile, plain.subarray(33)]);
    expect([plain, both].map(paletteOf)).toEqual(Array(2).fill(['#00c832', '#ff0000']));
  });

  /** Two pixels of float32, uncompressed. */
  function floatTiff(samples: number[]) {
    const channels = samples.length / 2;
    const tags = {
      256: 2,
      257: 1,
      258: 32,
      262: channels === 1 ? 1 : 2,
      273: 112,
      277: channels,
      279: 8 * channels,
      339: 3,
    };
    const head = Buffer.alloc(112);
    head.write('II*\0\x08\0\0\0\x08', 'latin1');
    Object.entries(tags).forEach(([tag, value], at) =>
      head.set(new Uint8Array(Uint16Array.of(+tag, 3, 1, 0, value, 0).buffer), 10 + 12 * at),
    );
    return Buffer.concat([head, new Uint8Array(Float32Array.from(samples).buffer)]);
  }

  it('in floats', () => {
    expect(paletteOf(floatTiff([0.2, 0.8]))).toEqual(['#333333', '#cccccc']);
    expect(paletteOf(floatTiff([1, 0, 0, 0, 0.8, 0.2]))).toEqual(['#00cc33', '#ff0000']);
    expect(paletteOf(floatTiff([255, 0, 0, 0, 200, 50]))).toEqual(['#00c832', '#ff0000']);
    const { cwd, run } = scratch();
    writeFileSync(join(cwd, 'heights.tiff'), floatTiff([12, 4807]));
    expect(run('quantize heights.tiff -k 2').stderr).toContain('measurements such as 4807');
  });
});
