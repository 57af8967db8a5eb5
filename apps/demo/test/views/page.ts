import { expect, it } from 'vitest';
import { button, laidOut } from '../actions';
import type { Demo } from '../demo-page';

/** Each view, and some text that it shows once its work is done. */
const FINISHED = {
  'Choose K': 'Point at a K',
  'Your data': '4 segments',
  Colours: 'After: 8 colours',
  Compare: 'Identical',
  Learn: 'Drag the centroids',
};

export function layoutTests(open: Demo['open']) {
  it.each([
    [1366, 650],
    [375, 600],
  ])('shows Learn’s plot, buttons and J together at %i×%i', async (width, height) => {
    const { page } = await open('learn', { viewport: { width, height } });
    const outOfView = () =>
      page
        .locator('.scatter, .transport > *')
        .evaluateAll((parts) =>
          parts
            .filter(
              (part) =>
                part.getBoundingClientRect().top < 0 || part.getBoundingClientRect().bottom > innerHeight,
            )
            .map(({ outerHTML }) => outerHTML),
        );
    await page.locator('.handle').first().waitFor();
    expect(await outOfView()).toEqual([]);
    await button(page, 'Search from the same start').click();
    await page.getByText('One call reached').waitFor();
    expect(await outOfView()).toEqual([]);
  });
}

export function pageTests(open: Demo['open']) {
  it('fits every view on a phone, in the dark, and reaches each by keyboard', async () => {
    const { page } = await open('learn', { viewport: { width: 340, height: 700 }, colorScheme: 'dark' });
    for (const [name, text] of Object.entries(FINISHED)) {
      await page.getByRole('link', { name }).press('Enter');
      if (name === 'Your data') await button(page, 'Try a sample').press('Enter');
      await page.getByText(text).waitFor();
      await laidOut(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(340);
    }
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await background()).toBe('rgb(16, 18, 24)');
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await background()).toBe('rgb(246, 245, 241)');
  });

  it('keeps a view’s state while another is open', async () => {
    const { page } = await open('learn');
    await button(page, 'Assign').click();
    await page.getByRole('link', { name: 'Your data' }).click();
    await page.goBack();
    await button(page, 'Move').waitFor();
    await expect.poll(() => page.title()).toBe('Learn · kmeans-kit');
  });
}
