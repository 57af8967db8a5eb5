import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions, type Rollup } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium, skipWithoutChromium } from '@kmeans-kit/tests/support/chromium';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

describe.skipIf(skipWithoutChromium)('in a browser page', () => {
  it('the suite runs with no test runner, and the js backend passes', async () => {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'silent',
      resolve: { conditions: ['kmeans-kit-source', ...defaultClientConditions] },
      build: {
        write: false,
        minify: false,
        lib: { entry: path('page.ts'), formats: ['iife'], name: 'suite' },
      },
    })) as Rollup.RollupOutput[];
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const outcomes = await page.evaluate<string[]>('suite.runAll()');
    expect(new Set(outcomes)).toEqual(new Set(['passed']));
  });
});
