import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, skipWithoutChromium } from '@kmeans-kit/tests/support/chromium';
import { renderReport, type ReportData } from '../src';
import { customerReport } from './customers';

describe.skipIf(skipWithoutChromium)('the report', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(data: ReportData) {
    const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
    await page.setContent(await renderReport(data));
    return page;
  }

  it('shows every section at phone width, with no script and nothing to fetch', async () => {
    const page = await open(customerReport());
    expect(await page.locator('h2').allTextContents()).toEqual([
      'Cluster profiles',
      'Projection',
      'Elbow and silhouette',
      'Centres',
      'Typical rows',
      'Outliers',
      'Notes',
    ]);
    expect(await page.getByLabel('Cluster 2').innerText()).toMatch(/110 rows\s+18%[^]*income\s+112,000/);
    expect(await page.locator('.projection circle').count()).toBe(600 + 4);
    expect(await page.getByLabel('Outliers').locator('td').nth(1).innerText()).toBe('600');
    expect(await page.locator('script, link, img, [src], [href]').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  it('keeps the user’s text as text wherever it appears', async () => {
    const text = `</title></style></svg>"'><b id="mark">&amp; é`;
    const page = await open({
      title: text,
      verdict: text,
      notes: [text],
      features: [text, text],
      columns: [text],
      points: { data: [0, 0, 1, 1], rows: 2, cols: 2 },
      labels: [0, 0],
      centroids: [[0.5, 0.5]],
      clusters: [{ size: 2, centre: [0.5, 0.5], traits: [text] }],
      inertia: 1,
      curve: [],
      typical: [{ index: 0, cluster: 0, distance: 0.7, cells: [text] }],
      outliers: [],
    });
    expect(await page.locator('#mark').count()).toBe(0);
    expect(await page.title()).toBe(`${text}: cluster report`);
    // The heading, verdict, note, trait, example heading and cell; each feature in a card, an axis and a table.
    expect(await page.locator('main').getByText(text, { exact: true }).count()).toBe(6 + 2 * 3);
  });
});

it('renders one constant column with no NaN', async () => {
  const html = await renderReport(
    customerReport({
      features: ['x'],
      points: { data: [5, 5], rows: 2, cols: 1 },
      labels: [0, 0],
      centroids: [[5]],
      clusters: [{ size: 2, centre: [5], traits: [] }],
      silhouette: NaN,
      curve: [{ k: 1, inertia: 0 }],
    }),
  );
  expect(html).toContain('Near the average');
  expect(html).not.toMatch(/NaN|undefined|Silhouette/);
});

it('stays small for many rows, and still draws a cluster of one', async () => {
  const rows = 200_000;
  const labels = new Uint8Array(rows);
  labels[123_457] = 3;
  const data = new Float32Array(rows * 4).map((_, i) => Math.sin(i * i));
  const html = await renderReport(customerReport({ points: { data, rows, cols: 4 }, labels }));
  expect(html.length).toBeLessThan(400_000);
  expect(html.match(/<circle[^>]*fill="rgb\(131,45,182\)"/g)).toHaveLength(1);
});
