import { expect, it } from 'vitest';
import { PLANE_SAMPLES } from '../../src/samples/plane';
import { laidOut } from '../actions';
import type { Demo } from '../demo-page';

export function chooseKTests(open: Demo['open']) {
  it('finds five groups, and links the curves and the slider to the plot', async () => {
    const { page } = await open('choose-k');
    await page.locator('strong', { hasText: 'K = 5' }).waitFor();
    await laidOut(page);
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

  it('draws, for each K, the very fit that is on the curve', async () => {
    const { page } = await open('choose-k');
    await page.locator('strong', { hasText: 'K = 5' }).waitFor();
    const points = PLANE_SAMPLES.fiveGroups();
    for (const k of [2, 3, 4, 8]) {
      await page.getByLabel('Clusters, K').fill(String(k));
      await page.getByText(`At K = ${k} the`).waitFor();
      const centroids = await page.locator('.scatter').evaluate((plot) => {
        const { width, height } = plot.getBoundingClientRect();
        return [...plot.querySelectorAll<SVGGElement>('.marker')].map(({ transform }) => {
          const { e, f } = transform.baseVal[0].matrix;
          return [(150 * e) / width, 100 - (100 * f) / height];
        });
      });
      let inertia = 0;
      for (let at = 0; at < points.length; at += 2)
        inertia += Math.min(...centroids.map(([x, y]) => (points[at] - x) ** 2 + (points[at + 1] - y) ** 2));
      const shown = Number((await page.locator('[data-figure=inertia]').innerText()).replaceAll(',', ''));
      expect(shown / inertia).toBeCloseTo(1, 4);
    }
  });
}

export function touchTests(open: Demo['open']) {
  it('follows a finger along the curve', async () => {
    const { page } = await open('choose-k', { viewport: { width: 375, height: 667 }, hasTouch: true });
    const curve = page.getByLabel('Inertia for each');
    await curve.waitFor();
    await laidOut(page);
    await curve.scrollIntoViewIfNeeded();
    const session = await page.context().newCDPSession(page);
    const { y } = (await curve.boundingBox())!;
    for (const k of [2, 3, 4, 7, 9]) {
      const dot = (await curve
        .locator('circle', { hasText: `K = ${k}:` })
        .first()
        .boundingBox())!;
      const touchPoints = [{ x: dot.x + dot.width / 2, y: y + 80 }];
      await session.send('Input.dispatchTouchEvent', {
        type: k === 2 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
      await expect.poll(() => page.locator('.marker').count()).toBe(k);
    }
  });
}
