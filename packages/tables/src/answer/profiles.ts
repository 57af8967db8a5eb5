// Describes each cluster in the table's own terms, from its rows' known values.
import { fillGaps, maskOf } from '../encode/gaps';
import { DEGREE, fromGlobe, RADIUS } from '../plan/globe';
import type { Plan } from '../plan/plan';
import { type ColumnStep, featureNames, laidOut, type NumberStep, ownValue } from '../plan/steps';
import { halfway, type Matrix, middleValues, summariseColumns } from '../stats/number-stats';
import { meansOf, sampleOf, type Tally } from './tally';

/** Something that the profiles give for each cluster. */
export interface Measure {
  name: string;
  /** The median is for a skewed column, and the share for a flag or a category. */
  statistic: 'mean' | 'median' | 'share';
  /** Its value over all rows. */
  all: number;
  /** Whether it only describes the clusters, and had no part in making them. */
  described?: boolean;
}

export interface ClusterProfile {
  /** Its number of rows. */
  size: number;
  /** Its share of the weight, if the rows have weights. */
  weightShare?: number;
  /** How well it comes back when the rows are resampled, from 0 to 1, if that was measured. */
  stability?: number;
  /** Its rows' mean for each feature, in the table's own units; for a category, the share that has it. */
  centre: number[];
  /** Its value of each measure; NaN if none of its rows has one. */
  figures: number[];
  /** For each measure, how many standard deviations its mean lies above that of all rows. */
  scores: number[];
  /** Its least and greatest value, if one column was clustered and it has rows. */
  range?: [number, number];
  /** What sets it apart, strongest first, such as "high income". */
  traits: string[];
}

/** Rows that stand for a table's, in its order: all of a small one, or else an even share of each cluster. */
export interface LabelledSample {
  /** As they were clustered, with borrowed values wherever `mask` has a gap. */
  points: Matrix;
  mask?: Uint8Array;
  labels: Int32Array;
  /** The weight that each stands for, unless that is 1 for all. */
  weights?: Float64Array;
}

export interface Profile {
  measures: Measure[];
  clusters: ClusterProfile[];
  sample?: LabelledSample;
}

const MOST_TRAITS = 3;
/** In standard deviations from the table's mean. */
const SLIGHT = 0.2;
const NOTABLE = 0.4;
const EXTREME = 1.5;
const COMPASS = [
  ['south', 'north'],
  ['west', 'east'],
];

/** A measure with its mean, figure and score in each cluster and then in all rows, and its words as a trait. */
interface Column extends Omit<Measure, 'all'> {
  means: number[];
  figures: number[];
  scores: number[];
  trait(score: number, mean: number): string | undefined;
}

/** A large cluster makes much of the table's mean and so stays near it. With no notable trait, it gets a slight one. */
function traitsOf(columns: readonly Column[], cluster: number): string[] {
  return columns
    .flatMap(({ scores, means, trait }) => {
      const strength = Math.abs(scores[cluster]);
      const text =
        strength >= SLIGHT && strength < Infinity ? trait(scores[cluster], means[cluster]) : undefined;
      return text === undefined ? [] : { strength, text };
    })
    .sort((a, b) => b.strength - a.strength)
    .filter(({ strength }, rank) => rank === 0 || (rank < MOST_TRAITS && strength >= NOTABLE))
    .map(({ text }) => text);
}

export function profileOf(plan: Plan, tallied: Tally, sizes: readonly number[]): Required<Profile> {
  const { steps, described = [], weighting, donors = [], metric } = plan;
  const [[placed, width], [, cols]] = [laidOut([...steps, ...described]), laidOut(steps)];
  const groups = meansOf(tallied);
  const { values, labels, weights: own } = sampleOf(tallied, width);
  const members = sizes.map((): number[] => []);
  labels.forEach((label, row) => members[label].push(row));
  const standing = own.map((weight, row) => (weight * sizes[labels[row]]) / members[labels[row]].length);
  const spreads = summariseColumns(values, standing).map(({ spread }) => spread);
  const isWhole = standing.every((weight) => weight === 1);
  const everyRow = Array.from(labels.keys());
  const skewed = new Set(plan.skewed);

  const meansAt = (at: number): number[] => groups.map(({ means }) => means[at]);
  const scoresOf = (means: number[], spread: number): number[] =>
    means.map((mean) => (mean - means[sizes.length]) / spread || 0);
  function mediansOf(step: NumberStep, at: number): number[] {
    return [...members, everyRow].map((rows, group) => {
      const [known, weights] = [new Float64Array(rows.length), new Float64Array(rows.length)];
      let count = 0;
      for (const row of rows) {
        known[count] = values.data[row * width + at];
        weights[count] = standing[row];
        if (known[count] === known[count]) count++;
      }
      const isEven = weighting === undefined && (group < sizes.length || isWhole);
      return halfway(
        middleValues(known.subarray(0, count), isEven ? undefined : weights.subarray(0, count)).map((value) =>
          ownValue(step, value),
        ),
      );
    });
  }

  let amount = width;
  function columnsFor(step: ColumnStep, at: number): Column[] {
    if (step.type === 'place') {
      const places = groups.map(({ means }) => fromGlobe(means, at));
      const degrees = (Math.hypot(...spreads.slice(at, at + 3)) * step.scale) / Math.SQRT2 / RADIUS / DEGREE;
      return featureNames(step).map((name, axis) => {
        const means = places.map((place) => place[axis]);
        const turns = means.map((mean) => ((mean - means[sizes.length] + 540) % 360) - 180);
        const scores = turns.map(
          (turn) => (turn * (axis ? Math.cos(places[sizes.length][0] * DEGREE) : 1)) / degrees || 0,
        );
        return {
          name,
          statistic: 'mean',
          means,
          figures: means,
          scores,
          trait: (score) => COMPASS[axis][Number(score > 0)],
        };
      });
    }
    return featureNames(step).map((name, level): Column => {
      const scores = scoresOf(meansAt(at + level), spreads[at + level]);
      const isAmount = step.type === 'number' && step.log !== undefined;
      const means = meansAt(isAmount ? amount++ : at + level).map((mean) =>
        step.type === 'number' && !isAmount ? ownValue(step, mean) : mean,
      );
      if (step.type === 'category' || step.flag) {
        const trait: Column['trait'] = (score, share) =>
          score > 0 || step.type === 'number' ? `${name} (${Math.round(100 * share)}%)` : undefined;
        return { name, statistic: 'share', means, figures: means, scores, trait };
      }
      const trait: Column['trait'] = (score) =>
        `${Math.abs(score) >= EXTREME ? 'very ' : Math.abs(score) < NOTABLE ? 'slightly ' : ''}${score > 0 ? 'high' : 'low'} ${name}`;
      // Where most rows of every cluster are 0, the medians tell them apart no more.
      const medians = skewed.has(name) ? mediansOf(step, at) : [];
      const tell =
        medians.some((each) => each > medians[sizes.length] || each < medians[sizes.length]) ||
        (medians.length === 2 && medians[0] !== 0);
      return {
        name,
        statistic: tell ? 'median' : 'mean',
        means,
        figures: tell ? medians : means,
        scores,
        trait,
      };
    });
  }

  const columns = placed.flatMap(({ step, at }) => columnsFor(step, at));
  const features = columns.slice(0, plan.features.length);
  const [only] = cols === 1 ? steps : [];
  const { ranges } = tallied;
  const clusters = sizes.map((size, cluster): ClusterProfile => ({
    size,
    ...(weighting !== undefined && { weightShare: groups[cluster].weight / groups[sizes.length].weight }),
    centre: features.map(({ means }) => means[cluster]),
    figures: columns.map(({ figures }) => figures[cluster]),
    scores: columns.map(({ scores }) => scores[cluster]),
    ...(only?.type === 'number' &&
      size > 0 && {
        range: [ownValue(only, ranges[2 * cluster]), ownValue(only, ranges[2 * cluster + 1])],
      }),
    traits: traitsOf(features, cluster),
  }));
  const measures = columns.map(({ name, statistic, figures }, at) => ({
    name,
    statistic,
    all: figures[sizes.length],
    ...(at >= features.length && { described: true }),
  }));

  const points = width === cols ? values : sampleOf(tallied, cols).values;
  const mask = maskOf(points);
  if (mask) fillGaps(points, mask, donors, metric);
  return {
    measures,
    clusters,
    sample: {
      points,
      mask,
      labels,
      weights: isWhole ? undefined : standing,
    },
  };
}
