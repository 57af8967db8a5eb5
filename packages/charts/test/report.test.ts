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

  it('hides no centre and cuts no name, on a phone or on paper', async () => {
    const features = Array.from({ length: 24 }, (_, i) => `average_monthly_spend_on_product_line_${i}`);
    const centroids = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cluster) =>
      features.map((_, i) => 1e5 * Math.sin(cluster * i + i)),
    );
    const page = await open(
      customerReport({
        features,
        columns: features,
        centroids,
        points: { data: centroids.flat(), rows: 9, cols: 24 },
        labels: [...centroids.keys()],
        clusters: centroids.map((centre) => ({ size: 1, centre, traits: [] })),
      }),
    );
    const overflowing = (selector: string) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(await overflowing('html, .name, .centres .scroller, .centres td')).toBe(0);
    expect(await page.locator('.scroll-hint:visible').count()).toBe(2);
    await page.setViewportSize({ width: 700, height: 900 });
    await page.emulateMedia({ media: 'print' });
    expect(await overflowing('html, .name, .scroller, td')).toBe(0);
    expect(await page.locator('.centres td.shaded:visible').count()).toBe(9 * 24);
  });

  it('shows first the curve that the verdict rests on, and marks the fit that the header gives', async () => {
    const curve = [2, 3, 4, 5].map((k) => ({ k, inertia: 12_000 / k, stability: k === 5 ? 0.4 : 0.93 }));
    const page = await open(customerReport({ curve, basis: { figure: 'stability', threshold: 0.75 } }));
    const [basis, inertia] = await page.locator('.pair figure').allTextContents();
    expect(basis).toMatch(/K = 4: 0\.93[^]*threshold 0\.75[^]*The verdict rests on this/);
    expect(inertia).toContain('K = 4: 2,412');
    expect(await page.locator('.figures dd').last().innerText()).toBe('2,412');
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
