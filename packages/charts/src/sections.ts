// The sections that explain a fit, which the report and the demo both show.
import { clusterCards } from './cards';
import { curvesFor } from './curves';
import { tagsOf } from './elements';
import { PLOTTED_ROWS, projectionPlot } from './projection-plot';
import type { Profiles } from './profiles';
import type { Projection } from './projection';
import { centreTable, exampleTable } from './tables';
import type { CurvePoint, ReportData } from './types';

const PAIR = { least: 300, gap: 14, padding: 38 };

export interface Section {
  id: 'profiles' | 'projection' | 'curves' | 'centres' | 'typical' | 'outliers';
  heading: string;
  /** How to read it. */
  lead: string;
  /** Given the pixels that it will have. Without them, it is drawn to be scaled with the page. */
  draw(width?: number): HTMLElement;
}

export type SectionData = Omit<ReportData, 'points'> & Pick<Profiles, 'scores'> & { projection: Projection };

/** The sweep's own fit at this K may be another, or one of a sample. The point that is marked is the fit that is shown. */
function curveWithFit({ curve, clusters: { length: k }, inertia, silhouette }: SectionData): CurvePoint[] {
  const swept = curve.find((point) => point.k === k);
  const shown = { ...swept, k, inertia, silhouette: silhouette ?? swept?.silhouette };
  return curve.length > 0
    ? [...curve.filter((point) => point !== swept), shown].sort((a, b) => a.k - b.k)
    : [];
}

/** In the order to show them. One with nothing to show is left out. */
export function sectionsOf(data: SectionData, page: Document = document): Section[] {
  const tag = tagsOf(page);
  const { clusters, columns, projection, labels, basis } = data;
  const curves = curvesFor(curveWithFit(data), basis);
  const rows = clusters.reduce((sum, { size }) => sum + size, 0);

  function drawProjection(width?: number): HTMLElement {
    const inner = width && width - PAIR.padding;
    const size = inner
      ? { width: inner, height: Math.max(300, 0.58 * inner) }
      : { width: 900, height: 520, badgeRoom: 23 };
    return tag(
      'figure.panel.projection',
      {},
      projectionPlot(projection, labels, { document: page, ...size }),
    );
  }

  function drawCurves(width?: number): HTMLElement {
    const across = Math.max(
      1,
      Math.min(curves.length, Math.floor(((width ?? 0) + PAIR.gap) / (PAIR.least + PAIR.gap))),
    );
    const inner = width ? (width + PAIR.gap) / across - PAIR.gap - PAIR.padding : 380;
    const figures = curves.map(({ isBasis, about, draw }) =>
      tag(
        isBasis ? 'figure.panel.basis' : 'figure.panel',
        {},
        draw({ document: page, k: clusters.length, width: inner, height: 230 }),
        tag('figcaption.caption', {}, isBasis && tag('b', {}, 'The verdict rests on this. '), about),
      ),
    );
    return tag('div.pair', {}, figures);
  }

  const examples = (id: 'typical' | 'outliers', heading: string, lead: string): Section | false =>
    data[id].length > 0 && {
      id,
      heading,
      lead,
      draw: () => exampleTable({ label: heading, columns, rows: data[id] }, page),
    };
  const sections: (Section | false)[] = [
    {
      id: 'profiles',
      heading: 'Cluster profiles',
      lead:
        'A bar shows how far a cluster lies below or above all rows, in standard deviations (σ); a pointed one goes off the scale. The figures are in the file’s own units.' +
        (clusters.some(({ stability }) => typeof stability === 'number')
          ? ' Stability, from 0 to 1, is how well a cluster comes back when the rows are resampled.'
          : ''),
      draw: () => clusterCards(data, page),
    },
    {
      id: 'projection',
      heading: 'Projection',
      lead: projection.caption + (rows > PLOTTED_ROWS ? ' A sample of the rows is drawn.' : ''),
      draw: drawProjection,
    },
    curves.length > 0 && {
      id: 'curves',
      heading: basis ? 'How many clusters' : 'Elbow and silhouette',
      lead: `Each number of clusters was tried in turn. The dashed line marks K = ${clusters.length}, the fit that is shown here.`,
      draw: drawCurves,
    },
    {
      id: 'centres',
      heading: 'Centres',
      lead: 'Orange is above the figure of all rows, and blue is below it.',
      draw: () => centreTable(data, page),
    },
    examples('typical', 'Typical rows', 'The rows nearest the centre of each cluster.'),
    examples(
      'outliers',
      'Outliers',
      'The rows farthest from the centre of their cluster. Look here for mistakes in the data.',
    ),
  ];
  return sections.filter((section) => section !== false);
}
