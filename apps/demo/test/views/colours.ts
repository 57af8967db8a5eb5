import { expect, it } from 'vitest';
import { coloursOn, downloadFrom, drop } from '../actions';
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
    const { page } = await open('colours');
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

    const saved = await downloadFrom(page, 'Download PNG');
    expect([saved.name, saved.bytes.readUInt32BE(16)]).toEqual(['flag-2-colours.png', 5]);

    await drop(page, 'notes.jpg', 'not a photo');
    expect(await page.getByRole('alert').innerText()).toContain('notes.jpg is not an image');
  });
}
