// What the views' tests do to a page.
import type { Page } from 'playwright-core';

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

/** Waits for the fonts, and for the plots that are drawn a frame after their size is known. */
export function laidOut(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Drops a file on the open view, as from a file manager. */
export async function drop(page: Page, name: string, content: string | Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')],
  );
  await page.locator('.drop-zone:visible').dispatchEvent('drop', { dataTransfer });
}

/** The distinct colours on a canvas, as `r,g,b`, among the pixels that are at least `minAlpha` opaque. */
export function coloursOn(page: Page, name: string | RegExp, minAlpha = 255) {
  return page.getByRole('img', { name }).evaluate((canvas: HTMLCanvasElement, minAlpha) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const colours = new Set<string>();
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] >= minAlpha) colours.add(`${data[at]},${data[at + 1]},${data[at + 2]}`);
    }
    return [...colours].sort();
  }, minAlpha);
}
