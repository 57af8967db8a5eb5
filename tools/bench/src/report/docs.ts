// Keeps each suite's section of docs/benchmarks.md, and its chart, up to date.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { REPO_ROOT } from '../settings.js';
import type { Report, Suite } from '../suite.js';
import { renderChart } from './chart.js';
import { renderResults } from './markdown.js';

/** Replaces what lies between a suite's markers; a suite that has none yet goes at the end. */
export function replaceSection(page: string, name: string, body: string): string {
  const [opening, closing] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const section = `${opening}\n\n${body}\n\n${closing}`;
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 && end < 0) return `${page.trimEnd()}\n\n${section}\n`;
  if (start < 0 || end < start) throw new Error(`The page needs both ${opening} and, after it, ${closing}.`);
  return page.slice(0, start) + section + page.slice(end + closing.length);
}

export async function writeSection(
  name: string,
  suite: Suite,
  report: Report,
  machine: string,
  pagePath = join(REPO_ROOT, 'docs', 'benchmarks.md'),
): Promise<void> {
  const parts = [`## ${suite.title}`, suite.method];
  if (report.chart) {
    const chartFile = `benchmarks/${name}.svg`;
    await mkdir(join(dirname(pagePath), 'benchmarks'), { recursive: true });
    await writeFile(join(dirname(pagePath), chartFile), renderChart(report.chart));
    parts.push(`![${report.chart.axis}](${chartFile})`);
  }
  parts.push(renderResults(report), `Measured by \`pnpm bench ${name}\` on ${machine}.`);
  const page = replaceSection(await readFile(pagePath, 'utf8'), name, parts.join('\n\n'));
  await writeFile(pagePath, await format(page, { ...(await resolveConfig(pagePath)), filepath: pagePath }));
}
