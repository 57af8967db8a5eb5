// One build serves the tests of every view, in both browsers.
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { skipWithoutChromium } from '@kmeans-kit/tests/support/chromium';
import { skipWithoutFirefox } from '@kmeans-kit/tests/support/firefox';
import { type Demo, startDemo } from './demo-page';
import { chooseKTests, touchTests } from './views/choose-k';
import { coloursTests } from './views/colours';
import { backendTests, compareTests, firefoxTests } from './views/compare';
import { learnTests } from './views/learn';
import { layoutTests, pageTests } from './views/page';
import { yourDataTests } from './views/your-data';

describe.skipIf(skipWithoutChromium)('the demo', () => {
  let demo: Demo;

  beforeAll(async () => {
    demo = await startDemo();
  });
  afterEach(async () => {
    await demo.closePages();
    expect(demo.errors.splice(0)).toEqual([]);
  });
  afterAll(() => demo?.stop());

  for (const browser of ['chromium', 'firefox'] as const) {
    describe.skipIf(browser === 'firefox' && skipWithoutFirefox)(`in ${browser}`, () => {
      const open: Demo['open'] = (view, options) => demo.open(view, { browser, ...options });
      describe('Learn', () => learnTests(open));
      describe('Choose K', () => chooseKTests(open));
      describe('Your data', () => yourDataTests(open));
      describe('Colours', () => coloursTests(open));
      describe('Compare', () => compareTests(open, () => demo.outage));
      describe('layout', () => layoutTests(open));
      if (browser === 'firefox') describe('threads', () => firefoxTests(open));
    });
  }

  describe('with what only Chromium can emulate', () => {
    const open: Demo['open'] = (...args) => demo.open(...args);
    describe('WebGPU and threads', () => backendTests(open));
    describe('touch', () => touchTests(open));
    describe('as a page', () => pageTests(open));
  });
});
