// The table of centres, and tables of example rows. None hides a column unannounced.
import { type Tag, tagsOf } from './elements';
import { formatNumber } from './format';
import { badge, breakdownsOf, type Profiles, scoreAttributes } from './profiles';
import { strongest } from './sample';
import { TABLE_WIDTHS } from './styles';
import type { ExampleRow } from './types';

const MOST_COLUMNS = 40;
/** With more measures than this, and than clusters, the table of centres has a row for each measure. */
const MEASURES_ACROSS = 6;
/** Text of more characters than this wraps, and a user's cell is cut at the second, with an ellipsis. */
const LONG_TEXT = 20;
const MOST_CHARACTERS = 200;

interface Cell {
  text: string;
  /** The cluster whose badge stands for the text. */
  cluster?: number;
  isNumber?: boolean;
  score?: number;
}

const clusterCell = (cluster: number): Cell => ({ text: `Cluster ${cluster}`, cluster });
const textCell = (text: string): Cell => ({
  text: text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text,
});
const numberCell = (text: string, score?: number): Cell => ({ text, isNumber: true, score });

/** A generous guess at the pixels that each column needs, if headings wrap between words and long text wraps too. */
function columnWidths([head, ...body]: Cell[][]): number[] {
  const lengthOf = ({ text, cluster }: Cell): number => (cluster === undefined ? text.length : 3);
  return head.map((cell, column) => {
    const words = cell.cluster === undefined ? cell.text.split(' ').map(({ length }) => length) : [];
    const longest = body.reduce((most, cells) => Math.max(most, lengthOf(cells[column])), 3);
    return 8 * Math.max(Math.min(LONG_TEXT, longest), ...words) + 18;
  });
}

/** The first row holds the headings. `kind` is a class, by which the styles wrap a table or scroll it. */
function table(tag: Tag, kind: string, label: string, grid: Cell[][], note: string): HTMLElement {
  const [head, ...body] = grid;
  function element(name: 'th' | 'td', { text, cluster, score }: Cell, column: number): HTMLElement {
    const classes = [
      name,
      body[0]?.[column].isNumber && 'number',
      score !== undefined && 'shaded',
      text.length > LONG_TEXT && 'long',
    ];
    const attributes = {
      ...(name === 'td' && { 'data-heading': head[column].text }),
      ...(score !== undefined && scoreAttributes(score)),
    };
    return tag(
      classes.filter(Boolean).join('.'),
      attributes,
      cluster === undefined ? text : badge(tag, cluster),
    );
  }
  const row = (name: 'th' | 'td', cells: Cell[]): HTMLElement =>
    tag(
      'tr',
      {},
      cells.map((cell, column) => element(name, cell, column)),
    );
  const widths = columnWidths(grid);
  const total = widths.reduce((a, b) => a + b);
  return tag(
    `div.table.${kind}`,
    { style: `--cell:${Math.min(150, Math.max(68, ...widths.slice(1)))}px` },
    tag(
      'div',
      { 'data-needs': String(TABLE_WIDTHS.find((enough) => enough >= total) ?? TABLE_WIDTHS.at(-1)) },
      tag(
        'div.scroller',
        { tabindex: '0', role: 'region', 'aria-label': label },
        tag(
          'table',
          {},
          tag('thead', {}, row('th', head)),
          tag(
            'tbody',
            {},
            body.map((cells) => row('td', cells)),
          ),
        ),
      ),
      tag('p.caption.scroll-hint', {}, `${head.length} columns: scroll sideways for any that do not fit.`),
      note && tag('p.caption', {}, note),
    ),
  );
}

/** Each cluster's figures in the file's own units, beside those of all rows, and shaded by how far they lie from them. */
export function centreTable(profiles: Profiles, page: Document = document): HTMLElement {
  const { clusters } = profiles;
  const breakdowns = breakdownsOf(profiles);
  // What the user asked to have described is always shown.
  const spreads = breakdowns.map(({ scores, described }) =>
    described
      ? Number.MAX_VALUE
      : clusters.reduce((sum, { size }, cluster) => sum + size * scores[cluster] ** 2, 0),
  );
  const shown = strongest(spreads, MOST_COLUMNS)
    .sort((a, b) => a - b)
    .map((at) => breakdowns[at]);
  const isLong = shown.length > Math.max(MEASURES_ACROSS, clusters.length);
  const sizes = clusters.map(({ size }) => size);
  const byMeasure: Cell[][] = [
    [
      { text: isLong ? '' : 'Cluster' },
      ...clusters.map((_, cluster) => clusterCell(cluster)),
      { text: 'All rows' },
    ],
    [
      { text: 'Rows' },
      ...[...sizes, sizes.reduce((a, b) => a + b)].map((size) => numberCell(formatNumber(size))),
    ],
    ...shown.map(({ heading, described, scores, texts }) => [
      { text: described ? `${heading} †` : heading },
      ...texts().map((text, cluster) => numberCell(text, scores[cluster])),
    ]),
  ].map((cells) => (profiles.measures ? cells : cells.slice(0, -1)));
  const notes = [
    shown.length < breakdowns.length &&
      `The ${shown.length} of ${breakdowns.length} features that differ most between the clusters.`,
    shown.some(({ described }) => described) && '† Not clustered on.',
  ];
  const grid = isLong ? byMeasure : byMeasure[0].map((_, at) => byMeasure.map((cells) => cells[at]));
  return table(tagsOf(page), 'centres', 'Cluster centres', grid, notes.filter(Boolean).join(' '));
}

/** Rows of the user's table, each after its cluster, number and distance. `label` names it for screen readers. */
export function exampleTable(
  { label, columns, rows }: { label: string; columns: readonly string[]; rows: readonly ExampleRow[] },
  page: Document = document,
): HTMLElement {
  const shown = columns.slice(0, MOST_COLUMNS);
  const grid = [
    ['Cluster', 'Row', 'Distance', ...shown].map((text) => ({ text })),
    ...rows.map(({ cluster, index, distance, cells }) => [
      clusterCell(cluster),
      numberCell(formatNumber(index + 1)),
      numberCell(formatNumber(distance)),
      ...shown.map((_, column) => textCell(cells[column] ?? '')),
    ]),
  ];
  return table(
    tagsOf(page),
    'examples',
    label,
    grid,
    shown.length < columns.length ? `The first ${shown.length} of ${columns.length} columns.` : '',
  );
}
