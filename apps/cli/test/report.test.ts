// Reads a report's numbers back off the page, as drawn from file://, and works each out again from the rows.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium, skipWithoutChromium } from '@kmeans-kit/tests/support/chromium';
import { launchFirefox, skipWithoutFirefox } from '@kmeans-kit/tests/support/firefox';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { scratch } from './command';

const GROUPS = [[190, 3500, 900], [215, 5000, 500], [200, 2500, 1700]]; // prettier-ignore
const ROWS = Array.from({ length: 60 }, (_, row) =>
  GROUPS[row % 3].map((mean, col) => Math.round(mean * (1 + 0.06 * Math.sin(row * row + 2 * col)))),
);
const WEIGHTS = ROWS.map((_, row) => [1, 6, 2][row % 3] + (row % 2));
const CSV = ['length,mass,depth,w', ...ROWS.map((row, i) => [...row, WEIGHTS[i]].join())].join('\n');

const dot = (a: number[], b: number[]) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const minus = (a: number[], b: number[]) => a.map((x, i) => x - b[i]);
const unit = (a: number[]) => a.map((x) => x / Math.hypot(...a));
const meanOf = (rows: number[][], weights: number[]) =>
  rows[0].map(
    (_, col) =>
      dot(
        rows.map((row) => row[col]),
        weights,
      ) / weights.reduce((a, b) => a + b),
  );

function standardised(rows: number[][], weights: number[]) {
  const centred = rows.map((row) => minus(row, meanOf(rows, weights)));
  const variances = meanOf(
    centred.map((row) => row.map((x) => x * x)),
    weights,
  );
  return centred.map((row) => row.map((x, col) => x / Math.sqrt(variances[col])));
}

/** The two leading eigenvectors of the covariance, by Jacobi's rotations of the rows. */
function components(rows: number[][], weights: number[]) {
  const centred = rows.map((row) => minus(row, meanOf(rows, weights)));
  const axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]; // prettier-ignore
  const covariance = (a: number[], b: number[]) =>
    dot(
      centred.map((row) => dot(row, a) * dot(row, b)),
      weights,
    );
  for (let turn = 0; turn < 30; turn++) {
    const [i, j] = [[0, 1], [0, 2], [1, 2]][turn % 3]; // prettier-ignore
    const [a, b] = [axes[i], axes[j]];
    const angle = Math.atan2(2 * covariance(a, b), covariance(a, a) - covariance(b, b)) / 2;
    axes[i] = a.map((x, col) => x * Math.cos(angle) + b[col] * Math.sin(angle));
    axes[j] = b.map((x, col) => x * Math.cos(angle) - a[col] * Math.sin(angle));
  }
  return axes
    .slice(0, 2)
    .map((axis) => (axis.some((x) => -x > Math.max(...axis)) ? axis.map((x) => -x) : axis));
}

/** Runs in the page. Places are read against the axes' own ticks, as a person would read them. */
function readPage() {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll(selector)];
  const figure = (element: Element) => Number(element.textContent!.replaceAll(',', '').replace('−', '-'));
  const shift = (element: Element) =>
    element
      .getAttribute('transform')!
      .match(/-?[\d.]+/g)!
      .map(Number);
  const rulers = ['x', 'y'].map((name, axis) => {
    const [a, b] = all(`.projection [aria-label="${name}-axis tick label"] text`);
    return (pixel: number) =>
      figure(a) + ((pixel - shift(a)[axis]) * (figure(b) - figure(a))) / (shift(b)[axis] - shift(a)[axis]);
  });
  const read = (pixels: number[]) => pixels.map((pixel, axis) => rulers[axis](pixel));
  return {
    inertia: figure(all('.figures dd').at(-1)!),
    points: all('.projection [aria-label=dot] circle').map((one) =>
      read(['cx', 'cy'].map((key) => Number(one.getAttribute(key)))),
    ),
    centroids: all('.centroids > g').map((one) => read(shift(one))),
    centres: all('.centres tbody tr').map((row) => all('td', row).slice(-3).map(figure)),
    bars: all('.cluster').map((card) =>
      all('.bar', card).map((bar) => {
        const side = bar.getAttribute('data-side') === 'below' ? -1 : 1;
        return (
          (side * 4 * parseFloat(getComputedStyle(bar, '::before').width)) / bar.getBoundingClientRect().width
        );
      }),
    ),
  };
}

const within = (rows: number[][], tolerance: (value: number) => number) =>
  rows.map((row) => row.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance(value)))));

describe.each([
  ['Chromium', launchChromium, skipWithoutChromium],
  ['Firefox', launchFirefox, skipWithoutFirefox],
] as const)('a report in %s', (_, launch, isMissing) => {
  let browser: Awaited<ReturnType<typeof launch>> | undefined;
  beforeAll(async () => void (browser = isMissing ? undefined : await launch()));
  afterAll(() => browser?.close());

  async function report(flags: string) {
    const { cwd, run, read } = scratch({ 'a.csv': CSV });
    expect(run(`fit a.csv -k 3 --out out.csv --report r.html ${flags}`).status).toBe(0);
    const page = await browser!.newPage();
    await page.goto(pathToFileURL(join(cwd, 'r.html')).href);
    const labels = read('out.csv')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => Number(line.split(',')[4]));
    const byCluster = (rows: number[][], weights: number[]) =>
      [0, 1, 2].map((cluster) =>
        meanOf(
          rows,
          weights.map((weight, row) => weight * Number(labels[row] === cluster)),
        ),
      );
    return { drawn: await page.evaluate(readPage), labels, byCluster };
  }

  it.skipIf(isMissing).each([
    ['--exclude w --scale standard', standardised],
    ['--exclude w --scale none', (rows: number[][]) => rows],
    ['--weights w --scale standard', standardised],
    ['--exclude w --metric cosine', (rows: number[][]) => rows.map(unit)],
  ])('draws the right numbers with %s', async (flags, prepare) => {
    const { drawn, labels, byCluster } = await report(flags);
    const weights = flags.includes('--weights') ? WEIGHTS : ROWS.map(() => 1);
    const isCosine = flags.includes('cosine');
    const rows = prepare(ROWS, weights);
    const centroids = byCluster(rows, weights).map((mean) => (isCosine ? unit(mean) : mean));
    const squares = rows.map((row, i) => Math.hypot(...minus(row, centroids[labels[i]])) ** 2);
    expect(drawn.inertia / (dot(squares, weights) / (isCosine ? 2 : 1))).toBeCloseTo(1, 3);
    expect(drawn.centres).toEqual(
      within([...byCluster(ROWS, weights), meanOf(ROWS, weights)], (value) => value / 250),
    );
    const scores = byCluster(standardised(ROWS, weights), weights).map((row) =>
      row.map((score) => Math.max(-2, Math.min(2, score))),
    );
    expect(drawn.bars).toEqual(within(scores, () => 0.03));

    const [axes, mean] = [components(rows, weights), meanOf(rows, weights)];
    const place = (row: number[]) => axes.map((axis) => dot(minus(row, mean), axis));
    const tolerance = () => Math.max(...rows.flatMap(place)) / 1000;
    expect(drawn.points).toEqual(within(rows.map(place), tolerance));
    expect(drawn.centroids).toEqual(within(centroids.map(place), tolerance));
  });

  it.skipIf(isMissing)('draws two scaled columns in their own units', async () => {
    const { drawn, byCluster } = await report('--columns length,mass');
    const rows = ROWS.map((row) => row.slice(0, 2));
    expect(drawn.points).toEqual(within(rows, () => 0.05));
    expect(drawn.centroids).toEqual(
      within(
        byCluster(
          rows,
          rows.map(() => 1),
        ),
        () => 0.05,
      ),
    );
  });
});
