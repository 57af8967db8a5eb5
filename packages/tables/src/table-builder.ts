// Gathers batches of rows into a table's typed arrays, and notes what each column holds.
import { cellText, counted, fold, isBlank, isGap, listed, type Cell } from './cells';
import { dataError } from './errors';
import { checkShape, limits } from './limits';
import { parseNumber } from './numbers';
import type { ReadOptions } from './read/options';
import { findSubtotals } from './subtotals';
import { FOOT_ROWS, SummaryRows } from './summary-rows';
import type { Batch, CellBatch, Column, NumberBatch, Part, Sighting, Table } from './table';
import { signOf, splitUnit } from './units';

const ZERO_PADDED = /^0\d+$/;
/** Pages that are never written take no memory, so room to spare costs less than growing does. */
const SPARE_ROOM = 1.25;

/** A header's names, made unique and non-empty. */
export function columnNames(header: readonly string[]): string[] {
  const copies = new Map<string, number>();
  return header.map((written, index) => {
    const base = written.normalize('NFC').trim() || `column${index + 1}`;
    let name = base;
    while (copies.has(fold(name))) {
      const copy = (copies.get(fold(base)) ?? 1) + 1;
      copies.set(fold(base), copy);
      name = `${base}_${copy}`;
    }
    copies.set(fold(name), 1);
    return name;
  });
}

/** Where each of the first part's columns is in another part, which must have the same ones. */
function positionsIn(part: Part, first: Part): number[] {
  const wanted = columnNames(first.header);
  const unmatched = new Map(columnNames(part.header).map((name, index) => [fold(name), { name, index }]));
  const missing = wanted.filter((name) => !unmatched.has(fold(name)));
  const positions = wanted.map((name) => unmatched.get(fold(name))?.index ?? -1);
  for (const name of wanted) unmatched.delete(fold(name));
  if (missing.length === 0 && unmatched.size === 0) return positions;
  const difference =
    missing.length > 0
      ? `lacks ${listed(missing)}`
      : `also has ${listed([...unmatched.values()].map(({ name }) => name))}`;
  throw dataError(`${part.name} must have the same columns as ${first.name}, but it ${difference}.`);
}

/** Builds one table from the batches of its parts, added in order. */
export class TableBuilder {
  readonly parts: Table['parts'];
  readonly expectedRows: number;
  rows = 0;
  private readonly name: string;
  private readonly columns: Column[];
  private readonly codeOfWord: Map<string, number>[];
  private readonly totals: number[] = [];
  private readonly notes: string[];
  private numbers: Float64Array = new Float64Array(0);
  private current = 0;
  private firstRowOfPart = 0;

  constructor(parts: readonly Part[]) {
    const [first] = parts;
    this.name =
      parts.length === 1 ? first.name : `${first.name} and ${counted(parts.length - 1, 'more file')}`;
    const expectedRows = parts.reduce((sum, part) => sum + part.expectedRows, 0);
    checkShape(this.name, expectedRows, first.header.length);
    this.parts = parts.map((part) => ({ part, positions: positionsIn(part, first) }));
    this.columns = columnNames(first.header).map((name, col) => ({
      name,
      isIndex: col === 0 && isBlank(first.header[0]) && !first.header.every(isBlank),
      gaps: 0,
      words: 0,
      zeroPadded: false,
      levels: [],
    }));
    this.codeOfWord = this.columns.map(() => new Map());
    this.notes = parts.flatMap((part) => part.notes);
    this.expectedRows = expectedRows;
  }

  /** Takes the memory for the expected rows from elsewhere. Call it before adding any. */
  async borrow(allocate: NonNullable<ReadOptions['allocate']>): Promise<void> {
    this.numbers = (await allocate(this.capacityFor(0) * this.columns.length)) ?? this.numbers;
  }

  /** Adds rows of the part at an index. */
  add(partIndex: number, batch: Batch): void {
    if (partIndex !== this.current) [this.current, this.firstRowOfPart] = [partIndex, this.rows];
    if ('cells' in batch) this.addCells(batch);
    else this.addNumbers(batch);
  }

  finish(): Table {
    if (this.rows === 0) throw dataError(`${this.name} has no data rows.`);
    const { name, rows, columns, totals, parts, notes } = this;
    const subtotals = findSubtotals({ columns, rows, numbers: this.numbers });
    for (const row of subtotals) this.takeOut(row);
    if (subtotals.length > 0)
      notes.push(`${name}: ${counted(subtotals.length, 'row')} of subtotals are not clustered.`);
    return {
      name,
      rows,
      columns,
      totals,
      parts,
      notes,
      numbers: this.numbers.subarray(0, rows * columns.length),
    };
  }

  /** Turns a row that has been added into one of the totals, which count for nothing in any column. */
  private takeOut(row: number): void {
    this.totals.push(row);
    this.columns.forEach((column, col) => {
      const at = row * this.columns.length + col;
      if (column.codes?.[row]) {
        column.codes[row] = 0;
        if (--column.words === 0) Object.assign(column, { firstWord: undefined, levels: [] });
      } else if (Number.isNaN(this.numbers[at]) && column.gaps > 0) column.gaps--;
      this.numbers[at] = NaN;
    });
  }

  private capacityFor(rows: number): number {
    const wanted = Math.ceil(Math.max(rows, this.expectedRows) * SPARE_ROOM);
    return Math.min(wanted, Math.floor(limits.cells / this.columns.length));
  }

  private reserve(rows: number): void {
    const cols = this.columns.length;
    if (rows * cols <= this.numbers.length) return;
    checkShape(this.name, rows, cols);
    const capacity = this.capacityFor(rows);
    const numbers = new Float64Array(capacity * cols);
    numbers.set(this.numbers.subarray(0, this.rows * cols));
    this.numbers = numbers;
    for (const column of this.columns) {
      if (!column.codes) continue;
      const codes = new Uint16Array(capacity);
      codes.set(column.codes);
      column.codes = codes;
    }
  }

  private addNumbers(batch: NumberBatch): void {
    const { positions } = this.parts[this.current];
    const cols = positions.length;
    const count = batch.numbers.length / cols;
    this.reserve(this.rows + count);
    const { numbers: source, written } = batch;
    if (written?.others.length === 0 && positions.every((position, col) => position === col)) {
      this.numbers.set(source, this.rows * cols);
      this.rows += count;
      return;
    }
    const target = this.numbers;
    for (let row = 0, at = this.rows * cols; row < count; row++, this.rows++) {
      for (let col = 0; col < cols; col++, at++) {
        const from = row * cols + positions[col];
        const value = source[from];
        if (value - value === 0) target[at] = value;
        else
          target[at] = this.addCell(col, written ? written.others[written.otherAt[from]] : value, batch, row);
      }
    }
  }

  private addCells(batch: CellBatch): void {
    const { part, positions } = this.parts[this.current];
    const cols = positions.length;
    const count = batch.cells.length;
    this.reserve(this.rows + count);
    const target = this.numbers;
    const summaries = new SummaryRows((word) => this.codeOfWord.some((codes) => codes.has(word)));
    for (let row = 0; row < count; row++, this.rows++) {
      const cells = batch.cells[row];
      const at = this.rows * cols;
      if (batch.isLast && row >= count - FOOT_ROWS && this.isSummary(cells, summaries)) {
        target.fill(NaN, at, at + cols);
        this.totals.push(this.rows);
        this.notes.push(`${part.name}, ${batch.place(row)} sums up the table, and is not clustered.`);
        continue;
      }
      for (let col = 0; col < cols; col++)
        target[at + col] = this.addCell(col, cells[positions[col]], batch, row);
    }
  }

  /** A cell's number, or NaN once it has been recorded as a gap or a word. */
  private addCell(col: number, cell: Cell, batch: Batch, rowInBatch: number): number {
    const column = this.columns[col];
    const known = column.words > 0 && column.levels.length <= limits.categories;
    const code = known && typeof cell === 'string' ? this.codeOfWord[col].get(cell) : undefined;
    if (code !== undefined && column.codes) {
      column.words++;
      column.codes[this.rows] = code;
      return NaN;
    }
    const value = typeof cell === 'string' ? this.amountOf(col, cell) : parseNumber(cell, undefined);
    if (value - value === 0) return value;
    if (isGap(cell)) {
      column.gaps++;
      column.firstGap ??= this.sighting(cell, batch, rowInBatch);
    } else {
      column.firstWord ??= this.sighting(cell, batch, rowInBatch);
      this.addWord(col, cell);
    }
    return NaN;
  }

  /** The number in text such as "$5" or "39.1 kg". Any unit but the column's first makes it a word. */
  private amountOf(col: number, text: string): number {
    const column = this.columns[col];
    const { part, positions } = this.parts[this.current];
    const mark = part.decimals[positions[col]];
    const value = parseNumber(text, mark);
    if (value === value) {
      if (text[0] === '0' && ZERO_PADDED.test(text)) column.zeroPadded = true;
      const sign = signOf(text);
      return sign === undefined || sign === (column.unit ??= sign) ? value : NaN;
    }
    if (column.unit === undefined && column.gaps + this.totals.length < this.rows) return NaN;
    const parts = splitUnit(text);
    column.unit ??= parts?.unit;
    return parts && parts.unit === column.unit ? parseNumber(parts.amount, mark) : NaN;
  }

  private addWord(col: number, cell: Cell): void {
    const column = this.columns[col];
    column.words++;
    if (column.levels.length > limits.categories) return;
    const text = cellText(cell).trim();
    let code = this.codeOfWord[col].get(text);
    if (code === undefined) {
      code = column.levels.push(text);
      this.codeOfWord[col].set(text, code);
    }
    column.codes ??= new Uint16Array(this.numbers.length / this.columns.length);
    column.codes[this.rows] = code;
  }

  private sighting(cell: Cell, batch: Batch, rowInBatch: number): Sighting {
    return {
      text: cellText(cell).trim(),
      place: `${this.parts[this.current].part.name}, ${batch.place(rowInBatch)}`,
    };
  }

  private isSummary(cells: readonly Cell[], summaries: SummaryRows): boolean {
    const { part, positions } = this.parts[this.current];
    const cols = positions.length;
    const values = positions.map((position) => {
      const cell = cells[position];
      return parseNumber(
        (typeof cell === 'string' && splitUnit(cell)?.amount) || cell,
        part.decimals[position],
      );
    });
    const data = this.numbers.subarray(this.firstRowOfPart * cols);
    return summaries.test(cells, values, { data, rows: this.rows - this.firstRowOfPart, cols });
  }
}
