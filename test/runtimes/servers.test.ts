// The built package, in the runtimes that are not quite Node.
import { EdgeVM } from '@edge-runtime/vm';
import { build } from 'esbuild';
import * as kit from 'kmeans-kit';
import * as sync from 'kmeans-kit/sync';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { createProject } from '../support/project';
import { job } from './job.mjs';

const { resolve } = createRequire(import.meta.url);
const JOB = readFileSync(join(import.meta.dirname, 'job.mjs'), 'utf8').replace('export ', '');
const IMPORTS = `import { kmeans, nearest, transform, createPredictor, KMeansError } from 'kmeans-kit';
  import { kmeansSync } from 'kmeans-kit/sync';
  const answer = () => job({ kmeans, nearest, transform, createPredictor, KMeansError }, { kmeansSync });
  ${JOB}`;

let expected: string;
beforeAll(async () => void (expected = await job(kit, sync)));

async function bundle(code: string, format: 'esm' | 'iife') {
  const stdin = { contents: `${IMPORTS}\n${code}`, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({
    stdin,
    format,
    bundle: true,
    write: false,
    platform: 'browser',
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

describe('the built package', () => {
  it('works in Jest with jsdom', async () => {
    const config = { testEnvironment: resolve('jest-environment-jsdom'), transform: {}, testTimeout: 90_000 };
    const { run } = await createProject({
      'jest.config.json': JSON.stringify(config),
      'fit.test.js': `${JOB}
        test('fits', async () => {
          expect(typeof MessageChannel).toBe('undefined');
          expect(await job(require('kmeans-kit'), require('kmeans-kit/sync'))).toBe(${JSON.stringify(expected)});
        });`,
    });
    expect(
      (await run(process.execPath, resolve('jest/bin/jest'), '--no-cache', '--no-watchman')).stderr,
    ).toContain('1 passed');
  });

  it.each([
    ['2023-01-01', []],
    ['2025-10-01', ['nodejs_compat']],
  ])('works in workerd as of %s, with the flags %j', async (date, flags) => {
    const { run } = await createProject({
      'worker.js': await bundle('export default { async test() { console.log(await answer()); } };', 'esm'),
      'config.capnp': `using Workerd = import "/workerd/workerd.capnp";
        const config :Workerd.Config = (services = [(name = "main", worker = (
          modules = [(name = "worker", esModule = embed "worker.js")],
          compatibilityDate = "${date}", compatibilityFlags = ${JSON.stringify(flags)}))]);`,
    });
    const { stdout, stderr } = await run(
      createRequire(import.meta.url)('workerd').default,
      'test',
      'config.capnp',
    );
    expect(stdout + stderr).toContain(expected);
  });

  it.each([true, false])(
    "works in the edge runtime with Next.js's process, if wasm is allowed: %s",
    async (wasm) => {
      const unsupported = () => {
        throw new Error('A Node.js API is used which is not supported in the Edge Runtime.');
      };
      const process = { env: {}, getBuiltinModule: unsupported, constrainedMemory: unsupported };
      const vm = new EdgeVM({
        codeGeneration: { strings: false, wasm },
        extend: (context) => Object.assign(context, { process }),
      });
      expect(await vm.evaluate(`${await bundle('globalThis.answer = answer;', 'iife')}; answer()`)).toBe(
        expected,
      );
    },
  );

  it.runIf(process.platform === 'linux')('works with too little address space for WebAssembly', async () => {
    const { run } = await createProject({ 'main.mjs': `${IMPORTS}\nconsole.log(await answer());` });
    const { stdout } = await run('sh', '-c', 'ulimit -v 8000000 && exec "$0" main.mjs', process.execPath);
    expect(stdout.trim()).toBe(expected);
  });

  it('has one KMeansError across import and require', async () => {
    const { run } = await createProject({
      'main.cjs': `import('kmeans-kit').then(({ kmeans }) => kmeans([], { k: 1 }))
        .catch((error) => console.log(error instanceof require('kmeans-kit').KMeansError));`,
    });
    expect((await run(process.execPath, 'main.cjs')).stdout).toBe('true\n');
  });
});
