// One build and one browser serve the tests of every view.
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { skipWithoutChromium } from '@kmeans-kit/tests/support/chromium';
import { type Demo, startDemo } from './demo-page';
import { chooseKTests } from './views/choose-k';
import { coloursTests } from './views/colours';
import { compareTests } from './views/compare';
import { learnTests } from './views/learn';
import { pageTests } from './views/page';
import { yourDataTests } from './views/your-data';

describe.skipIf(skipWithoutChromium)('the demo', () => {
  let demo: Demo;
  const open: Demo['open'] = (...args) => demo.open(...args);

  beforeAll(async () => {
    demo = await startDemo();
  });
  afterEach(async () => {
    await demo.closePages();
    expect(demo.errors.splice(0)).toEqual([]);
  });
  afterAll(() => demo?.stop());

  describe('Learn', () => learnTests(open));
  describe('Choose K', () => chooseKTests(open));
  describe('Your data', () => yourDataTests(open));
  describe('Colours', () => coloursTests(open));
  describe('Compare backends', () => compareTests(open));
  describe('as a page', () => pageTests(open));
});
