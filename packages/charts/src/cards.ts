// A card for each cluster.
import { tagsOf } from './elements';
import { formatNumber, formatShare } from './format';
import { clusterColour } from './palette';
import { badge, breakdownsOf, FULL_SCORE, type Profiles, scoreAttributes } from './profiles';
import { strongest } from './sample';
import type { ClusterProfile } from './types';

const CARD_MEASURES = 5;

/** In full: rounded, the ranges of two neighbouring clusters could seem to meet. */
const exactly = new Intl.NumberFormat('en', { maximumSignificantDigits: 10 }).format;

function factsOf({ range, weightShare, stability }: ClusterProfile): string {
  const facts = [
    range && `From ${exactly(range[0])} to ${exactly(range[1])}`,
    weightShare !== undefined && `${formatShare(weightShare)} of the weight`,
    typeof stability === 'number' && `Stability ${stability.toFixed(2)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** A card for each cluster: its size, and a bar for each measure in which it is most unusual. */
export function clusterCards(profiles: Profiles, page: Document = document): HTMLElement {
  const tag = tagsOf(page);
  const { clusters } = profiles;
  const breakdowns = breakdownsOf(profiles).filter(({ described }) => !described);
  const total = clusters.reduce((sum, { size }) => sum + size, 0);
  const cards = clusters.map((profile, cluster) => {
    const { size, traits } = profile;
    const shown = strongest(
      breakdowns.map(({ scores }) => scores[cluster]),
      CARD_MEASURES,
    ).sort((a, b) => a - b);
    const bars = shown
      .map((at) => breakdowns[at])
      .map(({ heading, scores, texts }) =>
        tag(
          'li',
          {},
          tag('span.name', {}, heading),
          tag('span.bar', scoreAttributes(scores[cluster])),
          tag('span.number', {}, texts()[cluster]),
        ),
      );
    const ticks = [`−${FULL_SCORE}σ`, 'all', `+${FULL_SCORE}σ`].map((tick) => tag('span', {}, tick));
    const facts = factsOf(profile);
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
      facts && tag('div.caption', {}, facts),
      tag('p', {}, traits.join(', ') || 'Near the average'),
      tag('ul', {}, bars, tag('li', { 'aria-hidden': 'true' }, tag('span.scale', {}, ticks))),
    );
  });
  return tag('div.clusters', {}, cards);
}
