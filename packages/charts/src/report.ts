// The report: one HTML page with no script and nothing to fetch.
import { type Tag, tagsOf } from './elements';
import { formatNumber } from './format';
import { standardScores } from './moments';
import { clusterColour } from './palette';
import { project } from './projection';
import { sectionsOf } from './sections';
import { CHART_STYLES, REPORT_STYLES } from './styles';
import type { ReportData } from './types';

async function scratchDocument(): Promise<Document> {
  if (typeof document !== 'undefined') return document;
  const { parseHTML } = await import('linkedom');
  return parseHTML('<!doctype html><html></html>').document;
}

function overview(tag: Tag, data: ReportData): HTMLElement {
  const figures: [string, number | null | undefined][] = [
    ['Clusters', data.clusters.length],
    ['Rows', data.clusters.reduce((sum, { size }) => sum + size, 0)],
    ['Features', data.measures?.filter(({ described }) => !described).length || data.features.length],
    ['Silhouette', data.silhouette && Number(data.silhouette.toFixed(2))],
    ['Inertia', data.inertia],
  ];
  const known = figures.filter(([, value]) => Number.isFinite(value));
  return tag(
    'header',
    {},
    tag('p.kicker', {}, 'Cluster report'),
    tag('h1', {}, data.title),
    data.verdict && tag('p.verdict', {}, data.verdict),
    tag(
      'dl.figures',
      {},
      known.map(([name, value]) =>
        tag('div', {}, tag('dt', {}, name), tag('dd', {}, formatNumber(Number(value)))),
      ),
    ),
    tag(
      'div.shares',
      { 'aria-hidden': 'true' },
      data.clusters.map(({ size }, i) =>
        tag('span', { style: `flex:${size};background:${clusterColour(i)}` }),
      ),
    ),
  );
}

function sections(page: Document, data: ReportData): (HTMLElement | false)[] {
  const tag = tagsOf(page);
  const section = (heading: string, lead: string, content: HTMLElement): HTMLElement =>
    tag('section', {}, tag('h2', {}, heading), tag('p.lead', {}, lead), content);
  const { notes } = data;
  const scores = data.measures ? undefined : standardScores(data.points, data.centroids);
  return [
    ...sectionsOf({ ...data, scores, projection: project(data) }, page).map(({ heading, lead, draw }) =>
      section(heading, lead, draw()),
    ),
    notes.length > 0 &&
      section(
        'Notes',
        'How the table was prepared.',
        tag(
          'ul.panel.notes',
          {},
          notes.map((note) => tag('li', {}, note)),
        ),
      ),
  ];
}

/** Renders a self-contained HTML page, in Node or in a browser's main thread. */
export async function renderReport(data: ReportData): Promise<string> {
  const page = await scratchDocument();
  const tag = tagsOf(page);
  const main = tag(
    'main',
    {},
    overview(tag, data),
    sections(page, data),
    tag('footer', {}, 'Made with kmeans-kit'),
  );
  // linkedom does not escape the text of a title element, so a span does it.
  const title = tag('span', {}, `${data.title}: cluster report`).innerHTML;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${CHART_STYLES}${REPORT_STYLES}</style>
</head>
<body>${main.outerHTML}</body>
</html>
`;
}
