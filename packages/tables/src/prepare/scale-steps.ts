// Decides whether a table is standardised, and by how much.
import { featureNames, type ColumnStep } from './encode';
import type { PrepareOptions } from './options';
import { areComparable } from './scaling';
import type { Moments } from './statistics';

const KEPT_BITS = 32;

/** The last bits of a sum depend on its order. Without them, a table and its partitions are scaled alike. */
function standardising({ mean, spread }: Moments): { offset: number; scale: number } {
  const grain = 2 ** (Math.floor(Math.log2(spread)) - KEPT_BITS);
  if (!(grain > 0)) return { offset: mean, scale: spread || 1 };
  return { offset: Math.round(mean / grain) * grain, scale: Math.round(spread / grain) * grain };
}

/** Sets each numeric step's offset and scale, if the options or the features' moments call for it. */
export function scaleSteps(
  steps: readonly ColumnStep[],
  moments: readonly Moments[],
  { scale = 'auto', metric }: Pick<PrepareOptions, 'scale' | 'metric'>,
): { scaled: boolean; notes: string[] } {
  if (scale === 'none' || steps.every(({ type }) => type === 'category')) return { scaled: false, notes: [] };
  if (scale === 'auto') {
    if (metric === 'cosine' || moments.length === 1) return { scaled: false, notes: [] };
    const measures = steps.flatMap((step, col) =>
      step.type === 'number' ? { name: step.column, unit: step.unit, spread: moments[col].spread } : [],
    );
    if (measures.length === steps.length && areComparable(measures)) {
      return { scaled: false, notes: ['Left the columns unscaled, as they are comparable.'] };
    }
  }
  let feature = 0;
  for (const step of steps) {
    if (step.type === 'number') Object.assign(step, standardising(moments[feature]));
    feature += featureNames(step).length;
  }
  const reason = scale === 'auto' ? ', as they are in unlike units' : '';
  return { scaled: true, notes: [`Standardised the numeric columns${reason}.`] };
}
