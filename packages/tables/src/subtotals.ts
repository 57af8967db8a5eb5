// Finds the subtotals between a table's rows, as a spreadsheet's Subtotal command and pivot tables write them.
import type { Table } from './table';

const LABEL = /^(?:sub-?|grand )?total\b|\b(?:sub-?)?total:?$|^zwischensumme\b/i;

/** The rows that are labelled as a total, and add up either the rows since the last one or all those above. */
export function findSubtotals({
  columns,
  numbers,
  rows,
}: Pick<Table, 'columns' | 'numbers' | 'rows'>): number[] {
  const labelled = columns.flatMap(({ levels, codes }) => {
    const isLabel = [false, ...levels.map((level) => LABEL.test(level))];
    return codes && isLabel.includes(true) ? { codes, isLabel } : [];
  });
  if (labelled.length === 0) return [];
  const [ofGroup, ofAll] = [new Float64Array(columns.length), new Float64Array(columns.length)];
  const found: number[] = [];
  let candidates = 0;
  for (let row = 0; row < rows; row++) {
    const values = numbers.subarray(row * columns.length, (row + 1) * columns.length);
    const addsUp = (sums: Float64Array): boolean =>
      sums.some((sum, col) => Math.abs(values[col] - sum) < 1e-4 * Math.abs(sum));
    const isCandidate = labelled.some(({ codes, isLabel }) => isLabel[codes[row]]);
    candidates += Number(isCandidate);
    if (isCandidate && (addsUp(ofGroup) || addsUp(ofAll))) {
      found.push(row);
      ofGroup.fill(0);
      continue;
    }
    values.forEach((value, col) => {
      ofGroup[col] += value || 0;
      ofAll[col] += value || 0;
    });
  }
  // Where Total is a brand or a category, a few of its rows add up by chance.
  return found.length > 1 && 2 * found.length > candidates ? found : [];
}
