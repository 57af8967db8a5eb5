// Keeps each suite's section of docs/benchmarks.md, and its chart, up to date.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { REPO_ROOT } from '../settings.js';
import type { Report, Suite } from '../suite.js';
import { renderChart } from './chart.js';
import { renderResults } from './markdown.js';

const signature = (name: string): string => `Measured by \`pnpm bench ${name}\` on`;

/**
 * A suite's section runs from one heading to the next, and is known by its signature or its heading.
 * One that the page lacks goes at the end.
 */
export function replaceSection(page: string, name: string, section: string): string {
  const sections = `${page.trimEnd()}\n\n`.split(/^(?=#+ )/m);
  const heading = section.slice(0, section.indexOf('\n') + 1);
  const index = sections.findIndex((text) => text.includes(signature(name)) || text.startsWith(heading));
  sections[index < 0 ? sections.length : index] = `${section}\n\n`;
  return `${sections.join('').trimEnd()}\n`;
}

export async function writeSection(
  name: string,
  suite: Suite,
  report: Report,
  machine: string,
  pagePath = join(REPO_ROOT, 'docs', 'benchmarks.md'),
): Promise<void> {
  const parts = [`### ${suite.title}`, renderResults({ ...report, details: [] })];
  if (report.chart) {
    const chartFile = `benchmarks/${name}.svg`;
    await mkdir(join(dirname(pagePath), 'benchmarks'), { recursive: true });
    await writeFile(join(dirname(pagePath), chartFile), renderChart(report.chart));
    parts.push(`![${report.chart.alt}](${chartFile})`);
  }
  parts.push(`${suite.method}\n<sub>${signature(name)} ${machine}.</sub>`);
  const page = replaceSection(await readFile(pagePath, 'utf8'), name, parts.join('\n\n'));
  await writeFile(pagePath, await format(page, { ...(await resolveConfig(pagePath)), filepath: pagePath }));
}
