// A suite's chart, as a stand-alone SVG file.
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Chart } from '../suite.js';
import { formatNumber } from './format.js';

const ROW_HEIGHT = 24;
const CHARACTER_WIDTH = 7;

export function renderChart({ axis, bars, rule }: Chart): string {
  const rows = bars
    .filter(({ value }) => Number.isFinite(value))
    .map(({ label, series, value }) => ({
      name: series ? `${label}, ${series}` : label,
      series: series ?? '',
      value,
    }));
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 720,
    height: 56 + ROW_HEIGHT * rows.length,
    marginLeft: 16 + CHARACTER_WIDTH * Math.max(0, ...rows.map(({ name }) => name.length)),
    marginRight: 48,
    marginBottom: 44,
    x: { label: axis, labelAnchor: 'center', labelArrow: false, grid: true },
    y: { label: null, domain: rows.map(({ name }) => name), tickSize: 0 },
    marks: [
      Plot.barX(rows, { x: 'value', y: 'name', fill: 'series' }),
      Plot.ruleX(rule === undefined ? [] : [rule], { strokeDasharray: '4 3' }),
      Plot.text(rows, {
        x: 'value',
        y: 'name',
        text: ({ value }) => formatNumber(value),
        dx: 4,
        textAnchor: 'start',
      }),
    ],
  });
  // An image does not inherit the page's colours, so it brings its own for dark pages.
  svg.setAttribute('style', 'background: white; color: #222; font-size: 12px');
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${svg.outerHTML}\n`;
}
