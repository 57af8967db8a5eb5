// Finds the subtotals between a table's rows, as a spreadsheet's Subtotal command and pivot tables write them.
import type { Table } from './table';

const LABEL = /^(?:sub-?|grand )?total\b|\b(?:sub-?)?total:?$|^zwischensumme\b/i;

/** Goes through the batches of one table, in order. */
export class Subtotals {
  private readonly ofGroup: Float64Array;
  private readonly ofAll: Float64Array;
  private candidates = 0;
  private matches = 0;

  constructor(cols: number) {
    [this.ofGroup, this.ofAll] = [new Float64Array(cols), new Float64Array(cols)];
  }

  /** The rows that are labelled as a total, and add up either the rows since the last one or all those above. */
  find({ columns, numbers, rows }: Pick<Table, 'columns' | 'numbers' | 'rows'>, isLast: boolean): number[] {
    const { ofGroup, ofAll } = this;
    const labelled = columns.flatMap(({ levels, codes }) => {
      const isLabel = [false, ...levels.map((level) => LABEL.test(level))];
      return codes && isLabel.includes(true) ? { codes, isLabel } : [];
    });
    if (labelled.length === 0 && isLast) return [];
    const found: number[] = [];
    for (let row = 0, at = 0; row < rows; row++, at += columns.length) {
      const addsUp = (sum: number, col: number): boolean =>
        Math.abs(numbers[at + col] - sum) < 1e-4 * Math.abs(sum);
      const isCandidate = labelled.some(({ codes, isLabel }) => isLabel[codes[row]]);
      this.candidates += Number(isCandidate);
      if (isCandidate && (ofGroup.some(addsUp) || ofAll.some(addsUp))) {
        found.push(row);
        ofGroup.fill(0);
        continue;
      }
      for (let col = 0; col < columns.length; col++) {
        ofGroup[col] += numbers[at + col] || 0;
        ofAll[col] += numbers[at + col] || 0;
      }
    }
    this.matches += found.length;
    // Where Total is a brand or a category, a few of its rows add up by chance.
    return (this.matches > 1 || !isLast) && 2 * this.matches > this.candidates ? found : [];
  }
}
