import { join } from 'node:path';
import { build } from 'tsup';
import { expect, it } from 'vitest';
import { root, scratch } from './command';

const TABLE = 'x,y\n0,0\n0,2\n10,0\n10,2\n20,0\n20,2\n';

it('takes a backend by its path, and says what is wrong with another module', async () => {
  const { cwd, run } = scratch({
    'a.csv': TABLE,
    'busy.mjs': `export default async () => ({ name: 'busy', upload() { throw new Error('The device is busy.'); } });`,
    'mine.mjs': `export { jsBackend as default } from './backend.mjs';`,
    'number.mjs': 'export default 3;',
  });
  // With a copy of core of its own, as a third party's would have.
  await build({
    entry: { backend: join(root, 'packages/backend-js/src/index.ts') },
    outDir: cwd,
    outExtension: () => ({ js: '.mjs' }),
    format: 'esm',
    noExternal: [/./],
    esbuildOptions: (options) => void (options.conditions = ['kmeans-kit-source']),
    config: false,
    silent: true,
  });
  const { stdout } = run('compare a.csv -k 3 --repeats 3 --backends js,./mine.mjs,./busy.mjs,number.mjs');
  expect(stdout).toMatch(/^\.\/mine\.mjs .* same$/m);
  expect(stdout).toContain('./busy.mjs is not available. The device is busy.');
  expect(stdout).toContain('number.mjs is not available. Its default export must be a backend');
  expect(run('compare a.csv -k 3 --backends ./absent.mjs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"./absent.mjs" is neither a file nor one of wasm'),
  });
});

it('runs tfjs on each runtime that is asked for, and measures memory in a new process', () => {
  const { backends } = scratch().json(
    'compare -k 3 --scale none --repeats 3 --backends js,tfjs:wasm,tfjs',
    TABLE,
  );
  expect(backends).toMatchObject([
    { backend: 'js', inertia: 6, fit: { runs: 3 } },
    { backend: 'tfjs:wasm', runtime: 'wasm', agreement: 1 },
    { backend: 'tfjs', runtime: 'cpu', agreement: 1 },
  ]);
  expect(backends[0].firstCall.peakBytes).toBeGreaterThan(2 ** 24);
  expect(backends[0].firstCall.peakBytes).toBeLessThan(backends[2].firstCall.peakBytes);
});

it('sets efforts side by side on the default backend', () => {
  const { stdout } = scratch({ 'a.csv': TABLE }).run(
    'compare a.csv -k 3 --scale none --repeats 3 --efforts fast,balanced',
  );
  expect(stdout).toMatch(/^wasm fast .* 6 +same\nwasm balanced .* 6 +same$/m);
});
