import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button } from '../actions';
import type { Demo } from '../demo-page';

const card = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function figures(page: Page, name: string) {
  await card(page, name)
    .getByText(/Inertia|Not available/)
    .waitFor({ timeout: 90_000 });
  expect(await card(page, name).innerText()).toMatch(/Fit\s+[\d.,]+ ms\s+[\d.,]+–[\d.,]+\s+Predict/);
  const [inertia, labels] = await card(page, name).locator('[data-figure]').allInnerTexts();
  return { inertia, labels };
}

async function openSmall(open: Demo['open'], options?: Parameters<Demo['open']>[1]) {
  const opened = await open('compare', options);
  await opened.page.getByRole('radio', { name: '1K' }).check();
  return opened;
}

export function compareTests(open: Demo['open'], outage: () => Demo['outage']) {
  it('gives a verdict, and shows no old figures under new settings after a cancel', async () => {
    const { page } = await openSmall(open);
    await page.getByRole('heading', { name: /^Fit: .* All give the same clusters\.$/ }).waitFor();
    await page.getByRole('radio', { name: '1M' }).check();
    await button(page, 'Cancel').click();
    await button(page, 'Run again').waitFor();
    expect(await page.locator('.entry, .marker').count()).toBe(0);
    await page.getByRole('img', { name: '0 points', exact: true }).waitFor();
  });

  it('tries tfjs again after a failed download, on the runtime that is chosen', async () => {
    const { page } = await openSmall(open);
    outage().of = /\/tfjs-/;
    await page.getByRole('checkbox', { name: 'js', exact: true }).uncheck();
    await page.getByRole('checkbox', { name: 'tfjs' }).check();
    await page.getByLabel('Runtime').selectOption('cpu');
    await card(page, 'tfjs').getByText('could not be downloaded').waitFor();
    outage().of = undefined;
    await button(page, 'Time again').click();
    expect((await figures(page, 'tfjs')).labels).toBe('✓ Identical');
    expect(await card(page, 'tfjs').locator('[data-figure=runtime]').innerText()).toBe('cpu');
  });
}

export function backendTests(open: Demo['open']) {
  it('gets the same labels from all four backends, and loads the heavy ones only when ticked', async () => {
    const { page, requests } = await openSmall(open, { browser: 'webgpu' });
    const agreed = { inertia: (await figures(page, 'wasm')).inertia, labels: '✓ Identical' };
    expect(await figures(page, 'js')).toEqual(agreed);
    await page.getByRole('checkbox', { name: 'js', exact: true }).uncheck();
    for (const name of ['tfjs', 'WebGPU']) {
      const hasLoaded = () => requests.some((address) => address.includes(`/${name.toLowerCase()}-`));
      expect(hasLoaded()).toBe(false);
      await page.getByRole('checkbox', { name }).check();
      expect(await figures(page, name)).toEqual(agreed);
      expect(hasLoaded()).toBe(true);
      await page.getByRole('checkbox', { name }).uncheck();
    }
  });

  it('says why a backend that the browser lacks cannot run', async () => {
    const { page } = await openSmall(open);
    await page.getByRole('checkbox', { name: 'WebGPU' }).check();
    expect(await card(page, 'WebGPU').getByText('Not available here').innerText()).toMatch(/adapter/i);
  });

  it('starts threads on an isolated page, and gets the same answer without them on a plain one', async () => {
    const answers = [];
    for (const isolated of [true, false]) {
      const { page, workers } = await open('compare', { isolated });
      answers.push(await figures(page, 'wasm'));
      expect((await figures(page, 'js')).labels).toBe('✓ Identical');
      expect(workers.some((address) => address.startsWith('blob:'))).toBe(
        isolated && (await page.evaluate(() => navigator.hardwareConcurrency > 1)),
      );
    }
    expect(answers[1]).toEqual(answers[0]);
  });
}

export function firefoxTests(open: Demo['open']) {
  it('starts no threads from a worker of Firefox, where that can hang', async () => {
    const { page } = await openSmall(open);
    expect(await page.evaluate('crossOriginIsolated')).toBe(true);
    expect(await card(page, 'wasm').locator('[data-figure=runtime]').innerText()).toBe('one thread');
  });
}
