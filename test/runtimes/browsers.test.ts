// The built package, bundled by Vite as the docs say, in each browser engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, preview } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium, skipWithoutChromium } from '../support/chromium';
import { examplesIn } from '../support/examples';
import { launchFirefox, skipWithoutFirefox } from '../support/firefox';
import { createProject } from '../support/project';
import { evaluateInWebKit, skipWithoutWebKit } from '../support/webkit';
import { root } from '../support/workspace';

const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** The examples that start with the name of their file. */
const RECIPE = Object.fromEntries(
  examplesIn(readFileSync(join(root, 'docs/embedding.md'), 'utf8'), /^ts/).map((code) => [
    code.match(/^\/\/ (\S+)/)![1],
    code,
  ]),
);

const IN_WORKER = `import { createPredictor } from 'kmeans-kit';
  import { fitInWorker } from './fit-in-worker.js';
  globalThis.run = async () => {
    const { labels, model } = await fitInWorker(Array.from({ length: 600 }, (_, row) => [row >> 1]), { k: 300, effort: 'fast' });
    const refusal = await fitInWorker([1, NaN], { k: 1 }).catch((error) => error.message);
    return [createPredictor(model).predict([123.4]) === labels[246], refusal];
  };`;

const CONFORMANCE = `import { jsBackend, wasmBackend } from 'kmeans-kit';
  import { conformanceCases } from 'kmeans-kit/conformance';
  globalThis.run = async () => {
    const outcomes = new Set(['isolated: ' + crossOriginIsolated]);
    for (const [backend, largeRows] of [[wasmBackend({ threads: 2 }), 12_001], [jsBackend(), 1001]]) {
      for (const { name, run } of conformanceCases(backend, { propertyCases: 2, largeRows }))
        outcomes.add(await run().then(() => 'passed', (error) => backend.name + ', ' + name + ': ' + error));
    }
    return [...outcomes];
  };`;

async function serve(main: string, headers = {}): Promise<string> {
  const page = '<!doctype html><script type="module" src="./main.js"></script>';
  const { cwd } = await createProject({
    ...RECIPE,
    'package.json': '{ "type": "module" }',
    'index.html': page,
    'main.js': main,
  });
  const config = { root: cwd, logLevel: 'error' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } });
  onTestFinished(() => server.close());
  return server.resolvedUrls!.local[0];
}

const evaluateIn = (launch: () => Promise<Browser>) => async (url: string, expression: string) => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page.evaluate(expression);
};

for (const [name, skip, evaluate] of [
  ['Chromium', skipWithoutChromium, evaluateIn(launchChromium)],
  ['Firefox', skipWithoutFirefox, evaluateIn(launchFirefox)],
  ['WebKit', skipWithoutWebKit, evaluateInWebKit],
] as const) {
  describe.skipIf(skip)(`in ${name}`, { timeout: 300_000 }, () => {
    it("the docs' worker fits on a plain page, and passes an error on", async () => {
      expect(await evaluate(await serve(IN_WORKER), 'run()')).toEqual([
        true,
        expect.stringContaining('Row 1, column 0'),
      ]);
    });

    it('the wasm backend on threads, and the js backend, pass the conformance suite', async () => {
      expect(await evaluate(await serve(CONFORMANCE, ISOLATED), 'run()')).toEqual([
        'isolated: true',
        'passed',
      ]);
    });
  });
}
