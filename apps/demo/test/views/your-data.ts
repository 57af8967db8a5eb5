import { parseTableModel, predictTable } from 'kmeans-kit';
import { expect, it } from 'vitest';
import { button, drop } from '../actions';
import type { Demo } from '../demo-page';

const SHOPS = 'shop,x,y\nA,0,1\n=1+1,1,0\n<b id=mark>,2,2\nD,20,21\nE,22,23\n';

export function yourDataTests(open: Demo['open']) {
  it('segments the sample, sets aside what is no measurement, and follows the choices', async () => {
    const { page } = await open('your-data');
    await button(page, 'Try a sample').click();
    await page.getByRole('heading', { name: '4 segments' }).waitFor();
    const ticked = page.locator('.columns label:has(input:checked) span');
    expect(await ticked.allInnerTexts()).toEqual(['age', 'income', 'visits per month', 'average basket']);
    await page.locator('.projection svg').waitFor();
    expect(await page.locator('.projection circle').count()).toBe(1200 + 4);
    expect(await page.getByLabel('Cluster 0', { exact: true }).innerText()).toMatch(/Stability \d\.\d\d/);

    await page.getByLabel('Segments, K').selectOption('3');
    await page.getByRole('checkbox', { name: 'income' }).uncheck();
    await page.getByRole('checkbox', { name: 'region' }).check();
    const centres = page.getByLabel('Cluster centres').filter({ hasText: 'North', hasNotText: 'income' });
    await centres.waitFor();
    expect(await centres.locator('.badge').count()).toBe(3);
    expect(await centres.innerText()).toMatch(/All rows[^]*\d%/);

    await page.getByLabel('Use of average basket').selectOption('amount');
    await page.getByLabel('Use of income').selectOption('describe');
    await page
      .getByLabel('Cluster centres')
      .filter({ hasText: 'income', has: page.getByText('average basket (median)') })
      .waitFor();
  });

  it('gives back a dropped file with its labels, and a model, and sends nothing anywhere', async () => {
    const { page, requests, saved } = await open('your-data');
    await drop(page, 'shops.csv', SHOPS);
    await page.getByLabel('Segments, K').selectOption('2');
    await page.getByRole('heading', { name: '2 segments' }).waitFor();
    expect(await page.getByLabel('Cluster 1', { exact: true }).innerText()).toMatch(
      /2 rows[^]*x\s+21\s+y\s+22/,
    );
    await page.getByLabel('Typical rows').getByText('<b id=mark>').waitFor();

    // Both at once: neither may take the other's place.
    await page
      .locator('button', { hasText: 'Download' })
      .evaluateAll((all: HTMLElement[]) => all.forEach((one) => one.click()));
    const files = await saved(2);
    const rows = String(files['shops-labelled.csv'])
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    expect(rows.map((row) => row[3])).toEqual(['cluster', '0', '0', '0', '1', '1']);
    expect(rows[2][0]).toMatch(/^"?'=1\+1/);

    const model = parseTableModel(JSON.parse(String(files['shops-model.json'])));
    const { labels } = await predictTable(model, [
      { y: 19, x: 19 },
      { y: 3, x: 0 },
    ]);
    expect([...labels]).toEqual([1, 0]);

    const ownFiles = /^(blob:)?http:\/\/localhost:\d+\/(assets\/[\w.-]+|logo\.svg|[\da-f-]{36})?$/;
    expect(requests.filter((address) => !ownFiles.test(address))).toEqual([]);
  });

  it('shows a bad file’s message in place of the last results, and a way on', async () => {
    const { page } = await open('your-data');
    await drop(page, 'shops.csv', SHOPS);
    await button(page, 'Download model').waitFor();
    await drop(page, 'empty.csv', '');
    expect(await page.getByRole('alert').innerText()).toMatch(/empty\.csv.*empty/);
    expect(await button(page, 'Download model').count()).toBe(0);

    await drop(page, 'stray.csv', SHOPS.replace('20,21', '20,oops'));
    await page
      .getByRole('alert')
      .getByText(/line 5, column .y.: .oops./)
      .waitFor();
    expect(await page.getByRole('alert').innerText()).toMatch(
      /its tick box under “Columns”.*“Also a gap: oops”/,
    );
    await page.getByRole('checkbox', { name: 'y', exact: true }).uncheck();
    await button(page, 'Download model').waitFor();

    await page.getByRole('checkbox', { name: 'y', exact: true }).check();
    await page.getByRole('alert').waitFor();
    await page.getByLabel('Also a gap').pressSequentially('oops');
    await page.getByLabel('Also a gap').press('Enter');
    await button(page, 'Download model').waitFor();
  });

  it('shows no old result after a cancel, and can run again', async () => {
    const { page } = await open('your-data');
    await button(page, 'Try a sample').click();
    await page.getByRole('heading', { name: '4 segments' }).waitFor();
    // The button is there at once, though it shows only once the work has taken a moment.
    await page.getByLabel('Segments, K').evaluate(async (select: HTMLSelectElement) => {
      Object.assign(select, { value: '6' }).dispatchEvent(new Event('change'));
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      document.querySelector<HTMLElement>('.toast button')!.click();
    });
    await button(page, 'Run again').waitFor();
    expect(await page.locator('.section, .headline').count()).toBe(0);
    await button(page, 'Run again').click();
    await page.getByRole('heading', { name: '6 segments' }).waitFor();
  });

  it('reads a UTF-16 file with semicolons, and lets a setting settle an ambiguous one', async () => {
    const { page } = await open('your-data');
    await drop(
      page,
      'wide.csv',
      Buffer.from('\ufeffGröße;b\r\n0,5;1\r\n1,5;2\r\n2,5;1\r\n20,5;9\r\n21,5;8\r\n', 'utf16le'),
    );
    await page
      .getByLabel('Cluster 1', { exact: true })
      .getByText(/Größe\s*21(?!\.)/)
      .waitFor();

    await drop(page, 'marks.tsv', 'a\tb\n1,200\t1\n1,300\t2\n1,400\t1\n9,100\t7\n9,300\t8\n');
    await page.getByRole('alert').getByText('“Decimals: Comma (1,5)”').waitFor();
    await page.getByText('How the file is read', { exact: true }).click();
    await page.getByLabel('Decimals').selectOption('Comma (1,5)');
    await page.getByLabel('Cluster 1', { exact: true }).getByText('9.2').waitFor();
  });
}
