// Installs the package into an empty project, and uses it as a stranger would.
// INSTALL_FROM gives another source than a fresh tarball, such as a git URL. RUNTIMES lists more commands to run
// it with, separated by commas: `bun,deno run -A`.
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { build, preview } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium, skipWithoutChromium } from '../support/chromium';
import { freePort } from '../support/redis';
import { root } from '../support/workspace';
import { pack, published, run, scratchFolder } from './commands';

const ANSWER = JSON.stringify({ sizes: Array(6).fill(20_000), label: 2 });
const PENGUINS = join(root, 'examples/penguins.csv');
const runtimes = ['node', ...(process.env.RUNTIMES?.split(',') ?? [])];

async function install(project: string, sources: string[]) {
  cpSync(join(root, 'test/release/consumer'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...sources);
}

describe('a project that installs kmeans-kit', () => {
  const project = scratchFolder();
  beforeAll(async () => install(project, [process.env.INSTALL_FROM ?? (await pack('.', project))]));

  describe.each(runtimes)('under %s', (runtime) => {
    const [command, ...flags] = runtime.split(' ');
    const script = (...args: string[]) => run(project, command, ...flags, ...args);

    it.each(['import.mjs', 'require.cjs'])('fits on threads from %s, and exits', async (file) => {
      expect((await script(file)).trim()).toBe(ANSWER);
    });

    it('clusters a table from the command line', async () => {
      const output = await script(
        'node_modules/kmeans-kit/dist/cli.js',
        'fit',
        PENGUINS,
        '-k',
        '3',
        '--json',
      );
      expect(JSON.parse(output)).toMatchObject({ k: 3, scaled: true });
    });
  });

  it('has the command on its path, with the libraries of the report', async () => {
    await run(project, 'node_modules/.bin/kmeans', 'fit', PENGUINS, '-k', '3', '--report', 'report.html');
    expect(existsSync(join(project, 'report.html'))).toBe(true);
  });

  it('can require every subpath', async () => {
    const code = `for (const path of Object.keys(require('kmeans-kit/package.json').exports))
      console.log(Object.keys(require('kmeans-kit' + path.slice(1))).length > 0)`;
    expect(await run(project, 'node', '-e', code)).toMatch(/^(true\n)+$/);
  });

  it("gets no heavy backend's library, and is told what to install", async () => {
    const installed = readdirSync(join(project, 'node_modules'));
    expect(installed.filter((name) => /tensorflow|webgpu|bullmq|ioredis/.test(name))).toEqual([]);
    expect(await run(project, 'node', 'missing.mjs', `redis://127.0.0.1:${await freePort()}`)).toMatch(
      /npm install @tensorflow\/tfjs[^]*npm install webgpu[^]*npm install bullmq/,
    );
  });

  it('gets at most 15 packages and 10 MB, with nothing native and only permissive licences', async () => {
    const folders = (await run(project, 'npm', 'ls', '--all', '--parseable')).trim().split('\n').slice(1);
    const files = globSync('node_modules/**', { cwd: project, absolute: true, dot: true });
    expect(folders.length).toBeLessThanOrEqual(15);
    expect(files.reduce((bytes, path) => bytes + statSync(path).size, 0)).toBeLessThanOrEqual(10e6);
    expect(files.filter((path) => /\.(node|so|dll|dylib)\b|binding\.gyp/.test(basename(path)))).toEqual([]);
    const copied = readFileSync(
      join(project, 'node_modules/kmeans-kit/dist/THIRD-PARTY-LICENSES.txt'),
      'utf8',
    );
    const licences = [
      ...folders.map((folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).license),
      ...[...copied.matchAll(/^\S+ \d\S+ \((.+)\)$/gm)].map(([, licence]) => licence),
    ];
    expect(
      licences.filter((licence) => !/^(MIT|ISC|BSD-[23]-Clause|Apache-2\.0|Unlicense)$/.test(licence)),
    ).toEqual([]);
  });

  it('type-checks under strict settings', async () => {
    copyFileSync(join(project, 'types.mts'), join(project, 'types.cts'));
    const flags = '--noEmit --strict --exactOptionalPropertyTypes --module nodenext --target es2022';
    const tsc = join(root, 'node_modules/.bin/tsc');
    expect(await run(project, tsc, ...flags.split(' '), 'types.mts', 'types.cts')).toBe('');
  });

  it.skipIf(skipWithoutChromium).each([
    { page: 'a plain page', headers: {}, threaded: false },
    {
      page: 'an isolated page',
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
      threaded: true,
    },
  ])('builds with Vite and no set-up, and runs in $page', async ({ headers, threaded }) => {
    const config = { root: project, configFile: false, logLevel: 'warn' } as const;
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } });
    onTestFinished(() => server.close());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls!.local[0]);
    expect(await page.evaluate('answer')).toBe(ANSWER);
    if (threaded) await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBeGreaterThan(0);
    else expect(page.workers()).toEqual([]);
  });
});

describe('a project that installs the members', () => {
  const project = scratchFolder();
  const light = published.filter((folder) => /^packages\/(?!backend-(tfjs|bullmq))/.test(folder));
  beforeAll(async () => install(project, await Promise.all(light.map((folder) => pack(folder, project)))));

  it('fits with core and a backend', async () => {
    expect((await run(project, 'node', 'members.mjs')).trim()).toBe(ANSWER);
  });

  it.each(light)('can import and require %s', async (folder) => {
    const name = folder.replace('packages', '@kmeans-kit');
    const code = `import('${name}').then((esm) => console.log(Object.keys(esm).every((key) => key in require('${name}'))))`;
    expect(await run(project, 'node', '-e', code)).toBe('true\n');
  });
});
