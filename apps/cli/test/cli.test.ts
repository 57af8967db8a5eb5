import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'npyjs';
import sharp from 'sharp';
import { describe, expect, it, vi } from 'vitest';
import { cli, root, scratch } from './command';

const PENGUINS = readFileSync(join(root, 'examples/penguins.csv'));
const FOUR = 'name,x,w\nAnn,0,1\nBob,2,3\nCy,10,1\nDi,12,1\n';
const csv = (count: number, row: (at: number) => number[]) =>
  `a,b\n${Array.from({ length: count }, (_, at) => row(at).join(',')).join('\n')}\n`;
const noise = (at: number) => Math.abs(Math.sin(at * 12.9898) * 43758.5453) % 1;
const GROUPS = csv(120, (at) => [20 * (at % 2) + noise(at), 10 * (at & 2) + noise(at + 0.5)]);

describe('fit', () => {
  it('prints hand-computed figures as JSON, from a file or a pipe', () => {
    const { json } = scratch({ 'a.csv': FOUR });
    const result = json('fit a.csv -k 2 --weights w');
    expect(result).toMatchObject({
      k: 2,
      rows: 4,
      features: ['x'],
      scaled: false,
      inertia: 5,
      sizes: [2, 2],
      centroids: [[1.5], [11]],
      converged: true,
    });
    expect(result.distortion).toBeCloseTo(5 / 6, 12);
    expect(json('fit -k 2 --weights w --backend js', FOUR)).toEqual(result);
  });

  it('sums up a real table, and writes rows that predict gives again', () => {
    const { run, read } = scratch({ 'p.csv': PENGUINS });
    const { stdout, status } = run('fit p.csv -k 3 --out out.csv --model m.json --report r.html');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /342 rows, 4 features, 3 clusters\nSet aside "Species" \(text\).*\nLeft out 2 rows.*\nStandardised/,
    );
    expect(stdout).toMatch(
      /123 +36.0% +1.00 +high Flipper Length[^]*All rows[^]*4202 .*5076[^]*Silhouette 0.4/,
    );
    expect(read('out.csv').replace(/,[^,]*,[^,]*\n/g, '\n')).toBe(PENGUINS.toString());
    expect(run('predict m.json p.csv').stdout).toBe(read('out.csv'));
    expect(read('r.html')).toMatch(/<svg[^]*Gentoo/);
  });

  it('chooses K, and splits a table without clusters all the same', () => {
    const { json, run } = scratch({
      'groups.csv': GROUPS,
      'noise.csv': csv(400, (at) => [noise(at), noise(at + 0.5)]),
    });
    expect(json('fit groups.csv')).toMatchObject({ k: 4, confidence: 'clear' });
    expect(json('choose-k groups.csv --max 7')).toMatchObject({ k: 4, curve: { length: 7 } });
    expect(json('choose-k noise.csv').k).toBe(1);
    expect(run('fit noise.csv').stdout).toMatch(/no distinct clusters. These [2-9] segments/);
  });

  it('passes on the flags of the variants', () => {
    const { json } = scratch({ 'a.csv': 'x\n0\n1\n2\n10\n', 'b.csv': 'a,b\n100,0\n0,1\n' });
    expect(json('fit a.csv -k 2 --max-size 2').inertia).toBe(32.5);
    expect(json('fit a.csv -k 2 --algorithm bisecting').inertia).toBe(2);
    expect(json('fit a.csv -k 2 --restarts 5 --init random --threads 1').inertia).toBe(2);
    expect(json('fit b.csv -k 1 --metric cosine').inertia).toBeCloseTo(2 - Math.SQRT2, 9);
  });

  it("keeps users' text as text in the terminal and in the report", () => {
    const { run, read, cwd } = scratch({
      'a.csv': FOUR.replace('x,', '\x1b[2J<script>x,').replace('Ann', '<img src=x>'),
    });
    const { stdout } = run(`fit ${cwd}/a.csv -k 2 --report r.html`);
    expect(read('r.html')).not.toContain(cwd);
    expect(stdout).toContain('\\u001b[2J<script>x');
    expect(stdout).not.toContain('\x1b');
    expect(read('r.html').replace(/ [\w-]+="[^"]*"/g, '')).not.toMatch(/<script>x|<img/);
  });
});

describe('a mistake', () => {
  it.each([
    ['fit gone.csv -k 2', 1, /Cannot read gone.csv: there is no such file/],
    ['fit . -k 2', 1, /is a folder, and a.csv in it is not Parquet/],
    ['fit empty.csv -k 2', 1, /empty.csv is empty/],
    ['fit stray.csv -k 2', 1, /stray.csv, line 3, column "x": "two"/],
    ['fit a.csv -k 2 --init empty.csv', 1, /empty.csv is empty/],
    ['fit a.csv -k 2 --init best', 2, /--init must be kmeans\+\+.* or a file/],
    ['fit stray.csv', 1, /say so with --na two/],
    ['fit a.csv -k 2 --out nowhere/out.csv', 1, /Cannot write nowhere\/out.csv/],
    ['predict a.csv a.csv', 1, /a.csv: The model cannot be used/],
    ['quantize a.csv -k 2', 1, /not an image/],
    ['fit a.csv -k 2.5', 2, /-k.*whole number/],
    ['fit a.csv -k 9', 2, /-k .*4/],
    ['fit a.csv --colums x', 2, /Did you mean --columns/],
    ['fit a.csv --columns y', 2, /--columns names "y"/],
    ['fit a.csv --backend js --threads 2', 2, /--threads goes only with/],
    ['fit a.csv --out out.xlsx', 2, /writes CSV/],
    ['quantize a.png -k 2 --out b.jpg', 2, /must end in .png/],
  ])('%s exits with %d and one short message', (line, status, message) => {
    const { run, list } = scratch({ 'a.csv': FOUR, 'empty.csv': '', 'stray.csv': FOUR.replace('2', 'two') });
    const result = run(line);
    expect(result.stderr).toMatch(message);
    expect(result.stderr).not.toMatch(/\n\s+at /);
    expect([result.status, result.stdout, list().length]).toEqual([status, '', 3]);
  });

  it('never overwrites an input or another output, by any name', () => {
    const { run, read, cwd } = scratch({ 'a.csv': FOUR });
    symlinkSync('a.csv', join(cwd, 'soft.csv'));
    linkSync(join(cwd, 'a.csv'), join(cwd, 'hard.csv'));
    for (const flags of ['--out ./a.csv', '--model soft.csv', '--report hard.csv', '--out b --model ./b']) {
      expect(run(`fit a.csv -k 2 ${flags}`).stderr).toMatch(/would overwrite/);
    }
    expect(read('a.csv')).toBe(FOUR);
  });

  it('leaves no part of an output when Ctrl-C comes during the writing', async () => {
    const { cwd, list } = scratch({ 'a.csv': `a,b\n${'1,"x"\n2,"y"\n'.repeat(300_000)}` });
    const child = spawn(process.execPath, [cli, ...'fit a.csv -k 2 --out out.csv'.split(' ')], { cwd });
    await vi.waitFor(() => expect(list()).toHaveLength(2), { timeout: 60_000, interval: 5 });
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(list()).toEqual(['a.csv']);
  });
});

it('fails if standard output cannot be written', () => {
  const { cwd } = scratch({ 'a.csv': FOUR });
  const readOnly = openSync(join(cwd, 'a.csv'), 'r');
  const { status, stderr } = spawnSync(process.execPath, [cli, 'fit', 'a.csv', '-k', '2'], {
    cwd,
    stdio: ['ignore', readOnly, 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot write standard output/)]);
});

it('starts from a model or a file of centroids, and writes centroids and labels for NumPy', () => {
  const { run, json, cwd } = scratch({
    'a.csv': FOUR,
    'start.csv': 'W,name,x\n1,far,12\n1,near,0\n',
    'new.csv': 'x,w\n11,1\nNA,NA\n0,2\n',
  });
  const array = (name: string) => parse(new Uint8Array(readFileSync(join(cwd, name))).buffer);
  const { centroids } = json('fit a.csv --scale standard --init start.csv --centroids c.npy --model m.json');
  expect(centroids).toEqual(
    [
      [11, 1],
      [1, 2],
    ].map((row) => row.map((value) => expect.closeTo(value, 9))),
  );
  expect(array('c.npy')).toMatchObject({ shape: [2, 2], data: Float64Array.from(centroids.flat()) });
  expect(json('fit a.csv --scale none --init m.json').centroids).toEqual([
    [11, 1],
    [1, 2],
  ]);
  expect(json('fit a.csv --scale none --init c.npy -k 3').centroids[0]).toEqual([11, 1]);
  expect(run('fit a.csv --columns x --init c.npy').stderr).toContain(
    'has 2 columns, but the fit has 1 feature',
  );
  run('predict m.json new.csv --out labels.npy');
  expect(array('labels.npy').data).toEqual(Int32Array.of(0, -1, 1));
});

it('keeps a cluster that its starting centroid leaves empty, in every output', () => {
  const { run, read, json } = scratch({
    'a.csv': 'x\n0\n0\n30\n30\n30\n',
    'start.csv': 'x\n0\n10\n20\n30\n',
  });
  const { stdout, status } = run('fit a.csv --init start.csv --model m.json --report r.html');
  expect([status, stdout + read('r.html').replace(/<style[^]*?<\/style>/g, '')]).toEqual([
    0,
    expect.not.stringMatching(/NaN|Infinity/),
  ]);
  expect(JSON.parse(read('m.json')).baseline).toEqual({ shares: [0.4, 0, 0, 0.6], distances: [0] });
  expect(json('predict m.json a.csv')).toMatchObject({ labels: [0, 0, 3, 3, 3], warnings: [] });
});

it("prints one column's ranges in ascending order, with commas in its file", () => {
  const { stdout, stderr } = scratch().run('fit -k 2 --out -', 'x\n20\n21\n22\n1\n2\n');
  expect(stdout).toMatch(/^x,cluster,distance\n20,0,1\n/);
  expect(stderr).toMatch(/From +To\n +1 .* 1 +2\n +0 .* 20 +22\n/);
});

describe('predict', () => {
  it('reads as the fit was told to, and warns of drift, as update does', () => {
    const { run, json } = scratch({ 'a.csv': 'x,y\n"1,100",1\n"1,300",n.k.\n"9,100",2\n"9,300",2\n' });
    run('fit a.csv -k 2 --decimal , --na n.k. --model m.json');
    expect(json('predict m.json a.csv')).toMatchObject({ labels: [0, 0, 1, 1], warnings: [] });
    for (const command of ['predict m.json a.csv', 'update m.json a.csv --model n.json']) {
      expect(run(`${command} --decimal .`).stderr).toMatch(/warning: In "x", the new rows lie/);
    }
  });

  it('takes columns in any order and case, and names a missing one', () => {
    const { run, json } = scratch({ 'a.csv': FOUR });
    run('fit a.csv -k 2 --scale none --model m.json');
    expect(json('predict m.json', 'W;X\n1;11,5\n2;0\n').labels).toEqual([1, 0]);
    expect(run('predict m.json', 'x\n1\n')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/needs the column "w"/),
    });
  });

  it("takes the library's bare model", () => {
    const model = JSON.stringify({ kind: 'kmeans', version: 1, metric: 'euclidean', centroids: [[0], [10]] });
    const { run } = scratch({ 'm.json': model });
    expect(run('predict m.json', 'name,v\nAnn,7\n').stdout).toBe('name,v,cluster,distance\nAnn,7,1,3\n');
  });
});

describe('quantize', () => {
  const pixelsOf = async (path: string) => [...(await sharp(path).ensureAlpha().raw().toBuffer())];

  it('gives k colours, and keeps transparency', async () => {
    const rgba = Uint8Array.of(0, 0, 0, 255, 20, 0, 0, 255, 0, 0, 200, 128, 0, 255, 0, 0);
    const png = await sharp(rgba, { raw: { width: 2, height: 2, channels: 4 } })
      .png()
      .toBuffer();
    const { run, cwd } = scratch({ 'a.png': png });
    expect(run('quantize a.png -k 2 --out b.png').stdout).toMatch(/#0a0000 +79.9%\n#0000c8 +20.1%/);
    const pixels = await pixelsOf(join(cwd, 'b.png'));
    expect([...pixels.slice(0, 12), pixels[15]]).toEqual([10, 0, 0, 255, 10, 0, 0, 255, 0, 0, 200, 128, 0]);
  });

  it('turns a grey photo upright', async () => {
    const blackThenWhite = Uint8Array.from({ length: 16 * 8 }, (_, at) => (at % 16 < 8 ? 0 : 255));
    const image = sharp(blackThenWhite, { raw: { width: 16, height: 8, channels: 1 } });
    const { json, cwd } = scratch({
      'a.jpg': await image.toColourspace('b-w').withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    });
    expect(json('quantize a.jpg -k 2 --out b.png')).toMatchObject({ width: 8, height: 16 });
    const pixels = await pixelsOf(join(cwd, 'b.png'));
    expect([pixels[0] < 9, pixels[4 * 7] < 9, pixels.at(-2)! > 246]).toEqual([true, true, true]);
  });
});

it('compare finds that the backends agree, and says why one cannot run', () => {
  const { backends, unavailable } = scratch({ 'a.csv': GROUPS }).json(
    'compare a.csv -k 4 --backends wasm,js,bullmq',
  );
  expect(backends).toMatchObject([
    { backend: 'wasm', agreement: 1 },
    { backend: 'js', agreement: 1, inertia: backends[0].inertia },
  ]);
  expect(unavailable).toMatchObject([{ backend: 'bullmq' }]);
});
