// The clusters in the user's terms: a card for each, a table of centres, and example rows.
import { type Tag, tagsOf } from './elements';
import { formatFor, formatNumber, formatShare } from './format';
import { clusterColour } from './palette';
import type { ClusterProfile, ExampleRow } from './types';

const CARD_FEATURES = 5;
const TABLE_COLUMNS = 40;
/** The standard score at which a bar is full and a cell is darkest. */
const FULL_SCORE = 2;

/** The clusters, with the `standardScores` of their centroids. */
export interface Profiles {
  features: readonly string[];
  clusters: readonly ClusterProfile[];
  scores: readonly (readonly number[])[];
}

function badge(tag: Tag, cluster: number): HTMLElement {
  return tag('span.badge', { style: `--cluster:${clusterColour(cluster)}` }, String(cluster));
}

/** The indices of the `limit` values of largest magnitude, in their own order. */
function strongest(values: readonly number[], limit: number): number[] {
  const byStrength = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
  return byStrength.slice(0, limit).sort((a, b) => a - b);
}

/** Each cluster's centre in one feature, as text. */
function centreTexts(clusters: Profiles['clusters'], feature: number): string[] {
  const values = clusters.map(({ centre }) => centre[feature]);
  return values.map(formatFor(values));
}

function scoreAttributes(score: number): Record<string, string> {
  const side = score < 0 ? 'below' : 'above';
  return {
    'data-side': side,
    style: `--strength:${Math.min(1, Math.abs(score) / FULL_SCORE).toFixed(3)}`,
    title: `${Math.abs(score).toFixed(1)} standard deviations ${side} the mean`,
  };
}

function table(
  tag: Tag,
  label: string,
  head: HTMLElement[],
  rows: HTMLElement[][],
  note: string | false,
): HTMLElement {
  const body = rows.map((cells) => tag('tr', {}, cells));
  return tag(
    'div',
    {},
    tag(
      'div.scroller',
      { tabindex: '0', role: 'region', 'aria-label': label },
      tag('table', {}, tag('thead', {}, tag('tr', {}, head)), tag('tbody', {}, body)),
    ),
    note && tag('p.caption', {}, note),
  );
}

/** A card for each cluster: its size, and a bar for each feature in which it is most unusual. */
export function clusterCards(
  { features, clusters, scores }: Profiles,
  page: Document = document,
): HTMLElement {
  const tag = tagsOf(page);
  const total = clusters.reduce((sum, { size }) => sum + size, 0);
  const texts: string[][] = [];
  const cards = clusters.map(({ size, traits }, cluster) => {
    const bars = strongest(scores[cluster], CARD_FEATURES).map((feature) =>
      tag(
        'li',
        {},
        tag('span.name', { title: features[feature] }, features[feature]),
        tag('span.bar', scoreAttributes(scores[cluster][feature])),
        tag('span.number', {}, (texts[feature] ??= centreTexts(clusters, feature))[cluster]),
      ),
    );
    return tag(
      'article.cluster',
      { style: `--cluster:${clusterColour(cluster)}`, 'aria-label': `Cluster ${cluster}` },
      tag(
        'header',
        {},
        badge(tag, cluster),
        tag('strong', {}, `${formatNumber(size)} ${size === 1 ? 'row' : 'rows'}`),
        tag('span', {}, formatShare(size / total)),
      ),
      tag('p', {}, traits.join(', ') || 'Near the average'),
      tag('ul', {}, bars),
    );
  });
  return tag('div.clusters', {}, cards);
}

/** Each cluster's centre in the file's own units, shaded by how far it lies from the mean. */
export function centreTable(
  { features, clusters, scores }: Profiles,
  page: Document = document,
): HTMLElement {
  const tag = tagsOf(page);
  const spreads = features.map((_, feature) =>
    clusters.reduce((sum, { size }, cluster) => sum + size * scores[cluster][feature] ** 2, 0),
  );
  const shown = strongest(spreads, TABLE_COLUMNS);
  const texts = shown.map((feature) => centreTexts(clusters, feature));
  return table(
    tag,
    'Cluster centres',
    [
      tag('th', {}, 'Cluster'),
      tag('th.number', {}, 'Rows'),
      ...shown.map((i) => tag('th.number', {}, features[i])),
    ],
    clusters.map(({ size }, cluster) => [
      tag('td', {}, badge(tag, cluster)),
      tag('td.number', {}, formatNumber(size)),
      ...shown.map((i, column) =>
        tag('td.number.shaded', scoreAttributes(scores[cluster][i]), texts[column][cluster]),
      ),
    ]),
    shown.length < features.length &&
      `The ${shown.length} of ${features.length} features that differ most between the clusters.`,
  );
}

/** Rows of the user's table, each after its cluster, number and distance. `label` names it for screen readers. */
export function exampleTable(
  { label, columns, rows }: { label: string; columns: readonly string[]; rows: readonly ExampleRow[] },
  page: Document = document,
): HTMLElement {
  const tag = tagsOf(page);
  const shown = columns.slice(0, TABLE_COLUMNS);
  const own = [tag('th', {}, 'Cluster'), tag('th.number', {}, 'Row'), tag('th.number.rule', {}, 'Distance')];
  return table(
    tag,
    label,
    [...own, ...shown.map((name) => tag('th', {}, name))],
    rows.map(({ cluster, index, distance, cells }) => [
      tag('td', {}, badge(tag, cluster)),
      tag('td.number', {}, formatNumber(index + 1)),
      tag('td.number.rule', {}, formatNumber(distance)),
      ...shown.map((_, column) => tag('td', {}, cells[column])),
    ]),
    shown.length < columns.length && `The first ${shown.length} of ${columns.length} columns.`,
  );
}
