import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { PLANE_SAMPLES } from '../../src/samples/plane';
import { button, coloursOn } from '../actions';
import type { Demo } from '../demo-page';

const shownCost = async (page: Page) =>
  Number((await page.locator('[data-figure=cost]').innerText()).replace(',', ''));

async function centroidsOn(page: Page) {
  const names = await page
    .locator('.handle')
    .evaluateAll((handles) => handles.map((handle) => handle.ariaLabel!));
  return names.map((name) =>
    name
      .match(/at (\d+), (\d+)/)!
      .slice(1)
      .map(Number),
  );
}

/** Gives the place in the window of a point of the plane. */
async function placesOn(page: Page) {
  const box = (await page.locator('.scatter').boundingBox())!;
  return (x: number, y: number) =>
    [box.x + (x / 150) * box.width, box.y + (1 - y / 100) * box.height] as const;
}

export function learnTests(open: Demo['open']) {
  it('assigns and moves as a brute force does, with cells and trails', async () => {
    const { page } = await open('learn', { reducedMotion: 'reduce' });
    await page.locator('.handle').first().waitFor();
    const start = await centroidsOn(page);
    const flat = PLANE_SAMPLES.sevenGroups();
    const points = Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);
    const squared = (a: number[], b: number[]) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
    const nearest = (point: number[]) =>
      start.reduce((a, b) => (squared(point, b) < squared(point, a) ? b : a));
    const groups = start.map((centroid) => points.filter((point) => nearest(point) === centroid));
    const means = groups.map((group) =>
      [0, 1].map((axis) => group.reduce((sum, point) => sum + point[axis], 0) / group.length),
    );
    const cost = (centroids: number[][]) =>
      groups
        .flatMap((group, i) => group.map((point) => squared(point, centroids[i])))
        .reduce((a, b) => a + b) / points.length;

    await button(page, 'Assign').click();
    await page.getByText('each point joined').waitFor();
    expect(await shownCost(page)).toBe(Number(cost(start).toPrecision(4)));
    await button(page, 'Move').click();
    await page.getByText('each centroid moved').waitFor();
    expect(await shownCost(page)).toBe(Number(cost(means).toPrecision(4)));
    expect(await centroidsOn(page)).toEqual(means.map((mean) => mean.map(Math.round)));
    expect(await page.locator('.cells path').count()).toBe(7);
    expect(await page.locator('.trails circle').count()).toBe(7);

    await button(page, 'Rewind').click();
    expect(await centroidsOn(page)).toEqual(start);
  });

  it('moves to the means of the labels on screen, and relocates in a step of its own, with J never rising', async () => {
    const { page } = await open('learn', { reducedMotion: 'reduce' });
    await page.getByLabel('Sample').selectOption('Two moons');
    await page.getByLabel('Centroids, K').fill('0');
    const at = await placesOn(page);
    const start = [[104, 11], [106, 63], [93, 44], [61, 27], [53, 68], [138, 86]]; // prettier-ignore
    for (const [x, y] of start) await page.mouse.click(...at(x, y));

    const [steps, costs] = [[] as string[], [] as number[]];
    for (const status = page.locator('.transport p'); steps.length < 7;) {
      const [step, before] = [page.locator('.transport button').nth(1), await status.innerText()];
      const [name, from] = [await step.innerText(), await centroidsOn(page)];
      await step.click();
      await page.getByText(before).waitFor({ state: 'detached' });
      const moved = (await centroidsOn(page)).filter((centroid, i) => String(centroid) !== String(from[i]));
      if (name === 'Assign') expect(moved).toEqual([]);
      if (name === 'Relocate')
        expect([moved.length, await status.innerText()]).toEqual([1, expect.stringContaining('jumped')]);
      steps.push(name);
      costs.push(await shownCost(page));
    }
    expect(steps.join()).toMatch(/Assign,Relocate,Move/);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });

  it('sticks from a bad start, which the restarts and the search both beat', async () => {
    const { page } = await open('learn');
    await button(page, 'Play a bad start').click();
    await page.getByText('Converged in round').waitFor();
    const stuck = await shownCost(page);

    await button(page, 'Restart 100 times').click();
    await page.getByLabel('J of 100 restarts').waitFor();
    const best = await shownCost(page);
    expect(best).toBeLessThan(0.75 * stuck);

    await button(page, 'Search from the same start').click();
    await page.getByText(/One call reached .* below your run/).waitFor();
    expect(await shownCost(page)).toBeCloseTo(best, 0);
  });

  it('lets the pointer draw points, and place and drag a centroid', async () => {
    const { page } = await open('learn');
    await page.getByLabel('Sample').selectOption('Blank: draw your own');
    const at = await placesOn(page);
    const drag = async (from: readonly [number, number], to: readonly [number, number]) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 20 });
      await page.mouse.up();
    };
    await drag(at(20, 80), at(40, 80));
    await page.getByText('Choose “Centroids” under “Click to add”').waitFor();
    await page.getByRole('radio', { name: 'Centroids' }).check();
    await page.mouse.click(...at(100, 20));
    await drag(at(100, 20), at(120, 30));
    expect(await centroidsOn(page)).toEqual([[120, 30]]);

    await button(page, 'Play').click();
    await page.getByText('Converged in round').waitFor();
    const [[x, y]] = await centroidsOn(page);
    expect(Math.hypot(x - 30, y - 80)).toBeLessThan(4);

    await drag(at(x, y), [at(x, y)[0] + 2, at(x, y)[1] + 1]);
    expect(await page.locator('.transport p').innerText()).toContain('Converged in round');

    const drawing = await page.locator('canvas').getAttribute('aria-label');
    await button(page, 'Play a bad start').click();
    await expect.poll(() => page.locator('.handle').count()).toBe(3);
    expect(await page.locator('canvas').getAttribute('aria-label')).toBe(drawing);
  });

  it('does the same by keyboard alone', async () => {
    const { page } = await open('learn');
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel('Sample').focus();
    await press('End', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowLeft', 'Enter');
    await page.getByRole('img', { name: '5 points' }).waitFor();
    await press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'ArrowLeft', 'Tab', 'Tab', 'Tab', 'Enter', 'Enter');
    await press('Tab', 'Delete', 'Tab', 'ArrowUp');
    expect(await centroidsOn(page)).toEqual([[72, 53]]);
    await press('Tab', 'Tab', 'Enter');
    await page.getByText('each point joined').waitFor();
  });

  it('draws a million points, shows the progress of long work, and goes on after a cancel', async () => {
    const { page } = await open('learn');
    await page.getByLabel('Sample').selectOption('A million points');
    await button(page, 'Restart 100 times').click();
    await page.locator('.toast').getByText(/\d/).waitFor();
    await button(page, 'Cancel').click();
    await button(page, 'Run again').waitFor();

    await button(page, 'Assign').click();
    await button(page, 'Move').waitFor();
    expect(await coloursOn(page, '1,000,000 points', 253)).not.toContain('140,145,158');
    expect((await coloursOn(page, '1,000,000 points', 200)).length).toBeGreaterThan(3);
  });
}
