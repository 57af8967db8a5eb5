// A row with gaps is placed by the values that it has. K-means needs whole rows, so it borrows the others from the
// point that is nearest in those: at first another row (a hot deck), and then its centroid (k-POD; Chi, Chi and
// Baraniuk, 2016). Values borrowed from a centroid add nothing to the distance from it.
import { pickRows, toRows } from '@kmeans-kit/core/internal';
import type { Recipe } from '../plan/steps';
import { type Matrix, meanOf, summariseColumns } from '../stats/number-stats';

const [FEWEST_DONORS, MOST_DONORS] = [16, 256];
/** About how many differences the search for donors may take. */
const BUDGET = 2 ** 28;

/** Marks each NaN, if there is any. */
export function maskOf({ data }: Matrix): Uint8Array | undefined {
  let mask: Uint8Array | undefined;
  for (let at = 0; at < data.length; at++)
    if (data[at] !== data[at]) (mask ??= new Uint8Array(data.length))[at] = 1;
  return mask;
}

/** Gives the row at `at` the values of the nearest donor wherever `mask` has a gap; under cosine, at its own length. */
export function borrow(
  data: Float64Array,
  mask: Uint8Array,
  at: number,
  donors: readonly number[][],
  metric: Recipe['metric'],
): void {
  const cols = donors[0].length;
  let [least, nearest, factor] = [Infinity, donors[0], 1];
  for (const donor of donors) {
    let [distance, ratio] = [0, 1];
    if (metric === 'cosine') {
      let [dot, own, other] = [0, 0, 0];
      for (let col = 0; col < cols; col++) {
        if (mask[at + col]) continue;
        dot += data[at + col] * donor[col];
        own += data[at + col] * data[at + col];
        other += donor[col] * donor[col];
      }
      [distance, ratio] = other > 0 ? [-dot / Math.sqrt(other), Math.sqrt(own / other)] : [0, 0];
    } else {
      for (let col = 0; col < cols && distance < least; col++) {
        const difference = mask[at + col] ? 0 : data[at + col] - donor[col];
        distance += difference * difference;
      }
    }
    if (distance < least) [least, nearest, factor] = [distance, donor, ratio];
  }
  for (let col = 0; col < cols; col++) if (mask[at + col]) data[at + col] = factor * nearest[col];
}

export function fillGaps(
  { data, rows, cols }: Matrix,
  mask: Uint8Array,
  donors: readonly number[][],
  metric: Recipe['metric'],
): void {
  for (let at = mask.indexOf(1); at >= 0 && at < rows * cols; at = mask.indexOf(1, at - (at % cols) + cols)) {
    borrow(data, mask, at - (at % cols), donors, metric);
  }
}

/** Some whole rows of a sample, evenly spaced, or else its mean. `rows` is the size of the table that it stands for. */
export function donorsAmong(sample: Matrix, rows: number): number[][] {
  const { data, cols } = sample;
  const whole: number[] = [];
  for (let row = 0; row < sample.rows; row++) {
    let col = 0;
    while (col < cols && !Number.isNaN(data[row * cols + col])) col++;
    if (col === cols) whole.push(row);
  }
  if (whole.length === 0) return [summariseColumns(sample).map(meanOf)];
  const gappyValues = rows * (1 - whole.length / sample.rows) * cols;
  const count = Math.min(
    whole.length,
    Math.max(FEWEST_DONORS, Math.min(MOST_DONORS, Math.floor(BUDGET / gappyValues))),
  );
  // The golden ratio's steps fall in with no period in the rows.
  const picked =
    count === whole.length
      ? whole
      : Array.from(
          { length: count },
          (_, at) => whole[Math.floor(((at * 0.6180339887498949) % 1) * whole.length)],
        );
  return toRows(pickRows(data, cols, picked), cols);
}
