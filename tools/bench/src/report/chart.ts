// A suite's chart, as a stand-alone SVG file.
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Chart } from '../suite.js';

export function renderChart({ plot }: Chart): string {
  const svg = Plot.plot({ document: parseHTML('<html></html>').document, width: 720, ...plot });
  // An image does not inherit the page's colours, so it brings its own for dark pages.
  svg.setAttribute('style', 'background: white; color: #222; font-size: 12px');
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${svg.outerHTML}\n`;
}
