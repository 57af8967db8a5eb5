// Describes each cluster in the table's own terms.
import { toRows } from '@kmeans-kit/core/internal';
import type { Plan } from '../plan/plan';
import { featureNames, inOwnUnits } from '../plan/steps';
import type { PreparedTable } from '../prepare-table';
import { summariseColumns } from '../stats/number-stats';
import { type Clustered, type LabelledSample, sampleOf, type Tally, tally } from './tally';

export interface ClusterProfile {
  /** Its number of rows. */
  size: number;
  /** Its rows' mean for each feature, in the table's own units; for a category, the share that has it. */
  centre: number[];
  /** What sets it apart, strongest first, such as "high income". */
  traits: string[];
}

export interface Profile {
  clusters: ClusterProfile[];
  sample?: LabelledSample;
}

const MOST_TRAITS = 3;
/** In standard deviations from the table's mean. */
const NOTABLE = 0.4;
const EXTREME = 1.5;

function traitsOf({ steps }: Plan, centre: readonly number[], scores: readonly number[]): string[] {
  return steps
    .flatMap((step) => featureNames(step).map((name) => ({ name, type: step.type })))
    .map(({ name, type }, col) => {
      const [score, strength] = [scores[col], Math.abs(scores[col])];
      if (type === 'category')
        return { strength: score, text: `${name} (${Math.round(100 * centre[col])}%)` };
      return { strength, text: `${strength >= EXTREME ? 'very ' : ''}${score > 0 ? 'high' : 'low'} ${name}` };
    })
    .filter(({ strength }) => strength >= NOTABLE && Number.isFinite(strength))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_TRAITS)
    .map(({ text }) => text);
}

export function profileOf(plan: Plan, tallied: Tally, sizes: readonly number[]): Required<Profile> {
  const cols = plan.features.length;
  const sums = toRows(
    tallied.sums.map((sum, at, all) => sum + all[at + 1]).filter((_, at) => at % 2 === 0),
    cols + 1,
  );
  const meansOf = (sum: number[]): number[] => sum.slice(0, cols).map((value) => value / sum[cols]);
  const overall = meansOf(sums.reduce((total, sum) => total.map((value, col) => value + sum[col])));
  const sample = sampleOf(tallied, cols);
  const spreads = summariseColumns(sample.points, sample.weights);
  const clusters = sums.map(meansOf).map((means, cluster) => {
    const [centre] = inOwnUnits(plan, [means]);
    const scores = means.map((mean, col) => (mean - overall[col]) / spreads[col].spread || 0);
    return { size: sizes[cluster], centre, traits: traitsOf(plan, centre, scores) };
  });
  return { clusters, sample };
}

/**
 * Each cluster's size, its centre, and the features in which it is farthest from the table's mean.
 *
 * @example
 * for (const { size, traits } of profileClusters(prepared, result)) console.log(size, traits.join(', '));
 */
export function profileClusters(prepared: PreparedTable, result: Clustered): ClusterProfile[] {
  return profileOf(prepared, tally(prepared, result), result.sizes).clusters;
}
