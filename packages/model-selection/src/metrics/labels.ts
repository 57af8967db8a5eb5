// Checks the caller's labels, and numbers them from 0.
import { KMeansError } from '@kmeans-kit/core';
import { describe } from '@kmeans-kit/core/internal';

export type Label = number | string;

/** One label per row. Any numbers or strings will do: only which rows share one matters. */
export type Labels = ArrayLike<Label>;

export interface NumberedLabels {
  /** Each row's place in `names`. */
  clusters: Int32Array;
  /** The distinct labels, in ascending order. */
  names: Label[];
}

function ascending(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : 1;
}

export function numberLabels(labels: Labels, name = 'labels'): NumberedLabels {
  if (!Array.isArray(labels) && !(ArrayBuffer.isView(labels) && 'length' in labels)) {
    throw new KMeansError('invalid-data', `The ${name} must be an array or a typed array, one for each row.`);
  }
  const numbers = new Map<Label, number>();
  for (let row = 0; row < labels.length; row++) {
    const label: Label = labels[row];
    if (typeof label !== 'string' && !Number.isFinite(label)) {
      const message = `Row ${row} of the ${name} is ${describe(label)}, not a finite number or a string.`;
      throw new KMeansError('invalid-data', message, { row });
    }
    numbers.set(label, 0);
  }
  const names = [...numbers.keys()].sort(ascending);
  names.forEach((label, number) => numbers.set(label, number));
  const clusters = new Int32Array(labels.length).map((_, row) => numbers.get(labels[row]) as number);
  return { clusters, names };
}
