import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { Demo } from '../demo-page';

const card = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function figures(page: Page, name: string) {
  await card(page, name)
    .getByText(/Inertia|Not available/)
    .waitFor({ timeout: 90_000 });
  const [time, inertia, labels] = await card(page, name).locator('dd').allInnerTexts();
  expect(time ?? (await card(page, name).innerText())).toMatch(/ms$/);
  return { inertia, labels };
}

export function compareTests(open: Demo['open']) {
  it('gets the same labels from all four backends, and loads the heavy ones only when ticked', async () => {
    const { page, requests } = await open('compare', { webgpu: true });
    await page.getByRole('radio', { name: '10K' }).check();
    const agreed = { inertia: (await figures(page, 'wasm')).inertia, labels: '✓ Identical' };
    expect(await figures(page, 'js')).toEqual(agreed);
    for (const name of ['tfjs', 'WebGPU']) {
      const hasLoaded = () => requests.some((address) => address.includes(`/${name.toLowerCase()}-`));
      expect(hasLoaded()).toBe(false);
      await page.getByRole('checkbox', { name }).check();
      expect(await figures(page, name)).toEqual(agreed);
      expect(hasLoaded()).toBe(true);
    }
  });

  it('says why a backend that the browser lacks cannot run', async () => {
    const { page } = await open('compare');
    await page.getByRole('checkbox', { name: 'WebGPU' }).check();
    expect(await card(page, 'WebGPU').getByText('Not available here').innerText()).toMatch(/adapter/i);
  });

  it('starts threads on an isolated page, and gets the same answer without them on a plain one', async () => {
    const answers = [];
    for (const isolated of [true, false]) {
      const { page } = await open('compare', { isolated });
      answers.push(await figures(page, 'wasm'));
      expect((await figures(page, 'js')).labels).toBe('✓ Identical');
      const threads = page.workers().filter((worker) => worker.url().startsWith('blob:'));
      expect(threads.length > 0).toBe(
        isolated && (await page.evaluate(() => navigator.hardwareConcurrency > 1)),
      );
    }
    expect(answers[1]).toEqual(answers[0]);
  });
}
