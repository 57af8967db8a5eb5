import { decode, encode } from 'fast-png';
import { expect, it } from 'vitest';
import { button, coloursOn, drop } from '../actions';
import type { Demo } from '../demo-page';

export function coloursTests(open: Demo['open']) {
  it('repaints the sample in the slider’s last number of colours', async () => {
    const { page } = await open('colours');
    await page.getByText('After: 8 colours').waitFor();
    for (let press = 0; press < 5; press++) await page.getByLabel('Colours, K').press('ArrowLeft');
    await page.getByText('After: 3 colours').waitFor();
    expect(await coloursOn(page, /After/)).toHaveLength(3);
    expect((await coloursOn(page, /Before/)).length).toBeGreaterThan(1000);
  });

  it('finds a dropped image’s palette, saves it, and names a file that is no image', async () => {
    const { page, saved } = await open('colours');
    const png = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 5, height: 1 });
      const pixels = [200, 0, 0, 255, 210, 0, 0, 255, 220, 0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0];
      canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels), 5), 0, 0);
      return canvas.toDataURL().split(',')[1];
    });
    await drop(page, 'flag.png', Buffer.from(png, 'base64'));
    await page.getByLabel('Colours, K').fill('2');
    await page.getByText('After: 2 colours').waitFor();
    expect(await page.locator('.palette li').allInnerTexts()).toEqual(['#d20000\n75%', '#0000ff\n25%']);
    expect(await coloursOn(page, /After/, 0)).toEqual(['0,0,0', '0,0,255', '210,0,0']);

    await button(page, 'Download PNG').click();
    expect(decode((await saved(1))['flag-2-colours.png']).width).toBe(5);

    await drop(page, 'notes.jpg', 'not a photo');
    expect(await page.getByRole('alert').innerText()).toContain('notes.jpg is not an image');
    expect(await page.locator('.picture').count()).toBe(0);
  });

  it('saves the photo and K of the moment, though they are still being painted, and a soft edge in K colours', async () => {
    const { page, saved } = await open('colours');
    await page.getByText('After: 8 colours').waitFor();
    // Red rises across, green rises down, and the opacity runs from 0 to 255.
    const data = new Uint8Array(4 * 256 * 64).map(
      (_, at) => [(at >> 2) & 255, (at >> 10) * 4, 90, (at >> 2) & 255][at & 3],
    );
    await page.evaluate(
      async (bytes) => {
        const rendered = () => new Promise((resolve) => setTimeout(resolve));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'soft.png'));
        document
          .querySelector('.drop-zone')!
          .dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
        const slider = Object.assign(document.querySelector<HTMLInputElement>('[type=range]')!, {
          value: '5',
        });
        slider.dispatchEvent(new Event('input'));
        await rendered();
        document.querySelector<HTMLElement>('.toolbar button')!.click();
      },
      [...encode({ width: 256, height: 64, data })],
    );

    const pixels = decode((await saved(1))['soft-5-colours.png']).data;
    const each = (of: ArrayLike<number>, pick: (at: number) => unknown) =>
      Array.from({ length: of.length / 4 }, (_, i) => pick(4 * i));
    expect(new Set(each(pixels, (at) => String(pixels.subarray(at, at + 3)))).size).toBe(5);
    expect(each(pixels, (at) => pixels[at + 3])).toEqual(each(data, (at) => data[at + 3]));
    await page.getByText('After: 5 colours').waitFor();
  });
}
