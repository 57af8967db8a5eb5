// Runs a backend's conformance cases in a Chromium page, and reports each as a test of its own.
import { type ConformanceCase, conformanceCases } from 'kmeans-kit/conformance';
import type { Browser, Page } from 'playwright-core';
import { build, defaultClientConditions, type Rollup } from 'vite';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { launchChromium, skipWithoutChromium } from './chromium';

/** What the page's script exports. */
declare const suite: { cases: ConformanceCase[] };

async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['kmeans-kit-source', ...defaultClientConditions] },
    build: { write: false, minify: false, lib: { entry, name: 'suite', formats: ['iife'] } },
  })) as Rollup.RollupOutput[];
  return output[0].code;
}

/** `entry` is a module that exports its `cases`. `args` are for Chromium. `added` names the cases after the usual ones. */
export function describePageSuite(title: string, entry: string, args: string[], added: string[] = []): void {
  describe.skipIf(skipWithoutChromium)(title, () => {
    let browser: Browser;
    let page: Page;

    beforeAll(async () => {
      browser = await launchChromium(args);
      page = await browser.newPage();
      // WebGPU needs a secure origin. The request is answered here, with no server.
      await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
      await page.goto('http://localhost/');
      await page.addScriptTag({ content: await bundle(entry) });
    });
    afterAll(() => browser?.close());

    // Only the names are wanted here, so no backend is ever asked for.
    const usual = conformanceCases(() => Promise.reject(new Error('The cases run in the page.')));
    [...usual.map(({ group, name }) => `${group}: ${name}`), ...added].forEach((name, index) =>
      it(name, () => page.evaluate((at) => suite.cases[at].run(), index)),
    );
  });
}
