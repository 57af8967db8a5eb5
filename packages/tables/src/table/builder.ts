// Gathers a reader's batches into a table's typed arrays, and notes what each column holds.
import { cellText, counted, isBlank, isGap, type Cell } from '../cells';
import { checkShape, limits } from '../limits';
import { type Notice, notice, withNotes } from '../notices';
import { parseNumber } from '../numbers';
import type { Batch, CellBatch, NumberBatch } from '../source/part';
import { mergeNumbers, NO_NUMBERS, type NumberStats, summariseColumn } from '../stats/number-stats';
import { signOf, splitUnit } from '../units';
import { columnNames, type PlacedPart } from './columns';
import { Subtotals } from './subtotals';
import { FOOT_ROWS, SummaryRows } from './summary-rows';
import type { Column, Sighting, Table } from './table';
import { perColumn, spreadVectors, type TableLayout } from './text-vectors';

const ZERO_PADDED = /^0\d+$/;
const MOST_SIGHTINGS = 8;
/** Pages that are never written take no memory, so room to spare costs less than growing does. */
const SPARE_ROOM = 1.25;

/** How many rows to make room for. */
export function capacityFor(rows: number, cols: number): number {
  return Math.min(Math.ceil(rows * SPARE_ROOM), Math.floor(limits.cells / cols));
}

function areFinite(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] - values[at] !== 0) return false;
  return true;
}

/** Builds one table, or its batches in turn, from the batches of its parts. */
export class TableBuilder {
  rows = 0;
  private columns: Column[] = [];
  private codeOfWord: Map<string, number>[] = [];
  private totals: number[] = [];
  private notices: Notice[] = [];
  private added?: PlacedPart;
  /** The same part, with any vectors of text spread. */
  private current!: PlacedPart;
  private firstRowOfPart = 0;
  /** The current part's numbers in the batches that have been taken, if it is one that may end in totals. */
  private earlier: NumberStats[] = [];
  private hasText = false;
  private readonly hasValues: Uint8Array;
  private readonly subtotals: Subtotals;

  /** `numbers` is memory to start with, and `first` the number of rows before those that will be added. */
  constructor(
    private readonly name: string,
    private readonly layout: TableLayout,
    private readonly expectedRows: number,
    private numbers: Float64Array = new Float64Array(0),
    private first = 0,
  ) {
    this.begin();
    checkShape(name, expectedRows, this.columns.length);
    this.hasValues = new Uint8Array(this.columns.length);
    this.subtotals = new Subtotals(this.columns.length);
  }

  add(placed: PlacedPart, read: Batch): void {
    const { layout } = this;
    const { part, positions } = placed;
    if (placed !== this.added) {
      const decimals = perColumn(
        layout,
        positions.map((at) => part.decimals[at]),
        () => undefined,
      );
      this.current = layout.lengths
        ? { part: { ...part, decimals }, positions: [...decimals.keys()] }
        : placed;
      [this.added, this.firstRowOfPart, this.earlier] = [placed, this.rows, []];
      this.notices.push(...part.notices);
    }
    const batch = layout.lengths ? spreadVectors(read, positions, layout.lengths) : read;
    this.hasText ||= 'cells' in batch || batch.written !== undefined;
    if ('cells' in batch) this.addCells(batch);
    else this.addNumbers(batch);
  }

  /** The rows added since the last call. The next rows overwrite its numbers. */
  take(blocks: Table['blocks'], isLast: boolean): Table {
    const { name, layout, first, rows, columns, totals, notices } = this;
    const numbers = this.numbers.subarray(0, rows * columns.length);
    const subtotals = this.hasText ? this.subtotals.find({ columns, rows, numbers }, isLast) : [];
    if (this.hasText && !isLast) this.earlier = columns.map((_, col) => this.above(col));
    for (const row of subtotals) this.takeOut(row);
    const count = subtotals.length;
    if (count > 0)
      notices.push(
        notice('subtotals', `${counted(count, 'row')} of subtotals are not clustered.`, { count }, name),
      );
    this.first += rows;
    this.begin();
    return { name, layout, first, rows, columns, numbers, totals, blocks, ...withNotes(notices) };
  }

  private begin(): void {
    const { header, vectors } = this.layout;
    const written = columnNames(header).map((name, col) => ({ name, vector: vectors?.[col] }));
    const spread = perColumn(this.layout, written, ({ name }, index) => ({
      name: `${name}.${index}`,
      vector: name,
    }));
    this.columns = spread.map((column, col) => ({
      ...column,
      sightings: [],
      isIndex: col === 0 && isBlank(header[0]) && !header.every(isBlank),
      gaps: 0,
      words: 0,
      zeroPadded: false,
      levels: [],
      unit: this.columns[col]?.unit,
    }));
    this.codeOfWord = this.columns.map(() => new Map());
    [this.rows, this.firstRowOfPart, this.totals, this.notices] = [0, 0, [], []];
  }

  /** A column of the current part, over its last `count` rows or all of them. */
  private above(col: number, count?: number): NumberStats {
    const from = Math.max(this.firstRowOfPart, this.rows - (count ?? Infinity));
    const own = summariseColumn({ data: this.numbers, cols: this.columns.length }, col, from, this.rows);
    return mergeNumbers(this.earlier[col] ?? NO_NUMBERS, own);
  }

  /** Turns a row that has been added into one of the totals, which count for nothing in any column. */
  private takeOut(row: number): void {
    this.totals.push(row);
    this.columns.forEach((column, col) => {
      const at = row * this.columns.length + col;
      if (column.codes?.[row]) {
        column.codes[row] = 0;
        if (--column.words === 0) Object.assign(column, { sightings: [], levels: [] });
      } else if (Number.isNaN(this.numbers[at]) && column.gaps > 0) column.gaps--;
      this.numbers[at] = NaN;
    });
  }

  private reserve(rows: number): void {
    const cols = this.columns.length;
    if (rows * cols <= this.numbers.length) return;
    checkShape(this.name, rows, cols);
    const capacity = capacityFor(Math.max(rows, this.expectedRows), cols);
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
    const { positions } = this.current;
    const cols = positions.length;
    const count = batch.numbers.length / cols;
    this.reserve(this.rows + count);
    const { numbers: source, written } = batch;
    const isPlain = written ? written.others.length === 0 : areFinite(source);
    if (isPlain && positions.every((position, col) => position === col)) {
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
    const { part, positions } = this.current;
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
        const place = batch.place(row);
        this.notices.push(
          notice('total', `${place} sums up the table, and is not clustered.`, { place }, part.name),
        );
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
      this.addWord(col, cell);
      const { sightings, levels } = column;
      if (sightings.length < Math.min(levels.length, MOST_SIGHTINGS))
        sightings.push(this.sighting(cell, batch, rowInBatch));
    }
    return NaN;
  }

  /** The number in text such as "$5" or "39.1 kg". Any unit but the column's first makes it a word. */
  private amountOf(col: number, text: string): number {
    const column = this.columns[col];
    const { part, positions } = this.current;
    const mark = part.decimals[positions[col]];
    const value = parseNumber(text, mark);
    if (value === value) {
      if (text[0] === '0' && ZERO_PADDED.test(text)) column.zeroPadded = true;
      const sign = signOf(text);
      return sign === undefined || sign === (column.unit ??= sign) ? value : NaN;
    }
    if (column.gaps + this.totals.length < this.rows) this.hasValues[col] = 1;
    if (column.unit === undefined && this.hasValues[col]) return NaN;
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
      place: `${this.current.part.name}, ${batch.place(rowInBatch)}`,
    };
  }

  private isSummary(cells: readonly Cell[], summaries: SummaryRows): boolean {
    const { part, positions } = this.current;
    const values = positions.map((position) => {
      const cell = cells[position];
      return parseNumber(
        (typeof cell === 'string' && splitUnit(cell)?.amount) || cell,
        part.decimals[position],
      );
    });
    return summaries.test(cells, values, (col, count) => this.above(col, count));
  }
}
