import { expect, it } from 'vitest';
import type { Demo } from '../demo-page';

export function chooseKTests(open: Demo['open']) {
  it('finds five groups, and links the curves and the slider to the plot', async () => {
    const { page } = await open('choose-k');
    await page.locator('strong', { hasText: 'K = 5' }).waitFor();
    expect(await page.locator('.marker').count()).toBe(5);

    const dot = (await page
      .getByLabel('Inertia for each')
      .locator('circle', { hasText: 'K = 3:' })
      .boundingBox())!;
    await page.mouse.move(dot.x + dot.width / 2, dot.y);
    await expect.poll(() => page.locator('.marker').count()).toBe(3);
    expect(await page.getByLabel('Silhouette for each').locator('circle').last().textContent()).toMatch(
      /^K = 3:/,
    );

    await page.getByLabel('Clusters, K').press('ArrowRight');
    await expect.poll(() => page.locator('.marker').count()).toBe(4);
  });

  it('says that noise has no elbow and one cluster', async () => {
    const { page } = await open('choose-k');
    await page.getByRole('radio', { name: 'No elbow' }).check();
    await page.locator('strong', { hasText: 'K = 1' }).waitFor();
    expect(await page.locator('.transport').innerText()).toContain('has no elbow');
  });
}
