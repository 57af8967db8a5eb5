// Finds the header among the first rows of a grid, under any titles, and where the data starts.
import { phrase } from '@kmeans-kit/core';
import { cellText, counted, isBlank, isGap, listed, type Cell } from '../cells';
import { dataError, option } from '../errors';
import { type Notice, notice } from '../notices';
import { looksNumeric, parseNumber } from '../numbers';

import { isUnit as isUnitText } from '../units';
import { judgeFirstRow } from './numeric-header';
import type { ReadOptions } from './options';

type Row = readonly Cell[];

/** Where a grid's table lies. */
export interface Extent {
  /** Empty strings if the table has no header. */
  header: string[];
  /** The index of the first data row. */
  start: number;
  notices: Notice[];
}

const isComment = (row: Row): boolean => /^\s*(?:#(?:\s|#|$)|```)/.test(cellText(row[0]));
const filled = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;

/** The most common value; of several, the largest. */
export function mostCommon(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The first rows of a grid, and what its body shows about each column. */
class Grid {
  readonly width: number;
  readonly numeric: number[] = [];
  /** What was guessed. */
  readonly notices: Notice[] = [];
  private readonly used: number;

  constructor(
    readonly name: string,
    readonly rows: readonly Row[],
  ) {
    const content = rows.filter((row) => filled(row) > 0 && !isComment(row));
    const body = content.slice(Math.floor(content.length / 3));
    this.width = mostCommon(body.map((row) => row.length));
    let used = 0;
    for (let col = 0; col < this.width; col++) {
      const values = body.map((row) => row[col]).filter((cell) => !isGap(cell));
      if (values.length > 0) used++;
      if (values.length > 0 && 2 * values.filter(looksNumeric).length >= values.length)
        this.numeric.push(col);
    }
    this.used = used;
  }

  /** NumPy writes a header as a comment. */
  uncommented(row: Row): Row {
    const first = cellText(row[0]);
    if (first === '#' && row.length === this.width + 1) return row.slice(1);
    return [first.replace(/^# (?!of )/, ''), ...row.slice(1)];
  }

  /** Titles and export details fill only a cell or two. */
  spans(row: Row): boolean {
    if (isComment(row) && this.uncommented(row).length !== this.width) return false;
    return 2 * filled(row) > this.used && row.length >= this.width - 1;
  }

  hasNumber(row: Row): boolean {
    return this.numeric.some((col) => looksNumeric(row[col]));
  }

  isData(row: Row): boolean {
    const isDetail = isComment(row) || /:\s*$/.test(cellText(row[0]));
    return this.spans(row) && row.length >= this.width && this.hasNumber(row) && !isDetail;
  }

  /** Units stand under the numeric columns, with no other text beside them, as a row with gaps would have. */
  isUnits(row: Row): boolean {
    const isUnit = (cell: Cell): boolean => isUnitText(cellText(cell));
    const under = this.numeric.map((col) => row[col]).filter((cell) => !isBlank(cell));
    if (under.length === 0 || this.hasNumber(row) || 2 * under.filter(isUnit).length < under.length)
      return false;
    return (
      row.filter((cell) => !isBlank(cell) && !isUnit(cell)).length ===
      under.filter((cell) => !isUnit(cell)).length
    );
  }

  /** How much a row looks like a header: distinct names, with the first left out for an index. */
  score(row: Row): number {
    const names = new Set(
      this.uncommented(row)
        .filter((cell) => !isGap(cell))
        .map(cellText),
    ).size;
    const skipsIndex = isBlank(row[0]) || row.length === this.width - 1;
    return names + (skipsIndex && names === this.width - 1 ? 0.5 : 0) - (isComment(row) ? 0.25 : 0);
  }

  /** The first row past a block of "name, value" details that a blank row sets off from a header. */
  top(): number {
    const gap = this.rows.findIndex((row, at) => at > 0 && filled(row) === 0);
    const next = this.rows.slice(gap).find((row) => filled(row) > 0);
    if (gap < 0 || !next || !this.spans(next) || this.hasNumber(next) || next.every(isGap)) return 0;
    const above = this.rows.slice(0, gap);
    const areDetails = above.every((row) => filled(row) < Math.min(3, filled(next)));
    // Over a table of one or two columns, a title is as wide as the header.
    const isTitle = gap === 1 && !this.hasNumber(above[0]) && !this.isUnits(next) && filled(next) <= 2;
    return areDetails || isTitle ? gap : 0;
  }

  private startsWithNames(at: number): boolean {
    const [row, ...body] = this.rows
      .slice(at)
      .filter((other) => filled(other) > 0)
      .map((other) => this.numeric.map((col) => other[col]));
    const verdict = judgeFirstRow(row, body, this.numeric.length < this.used);
    const shown = listed(this.rows[at].map(cellText), 5);
    if (verdict === 'unclear') {
      throw dataError(
        phrase`${this.name}: the first row (${shown}) may be names or data. Say which with ${option('header', true)} or ${option('header', false)}.`,
      );
    }
    const header = verdict === 'names' || verdict === 'likely names';
    if (verdict === 'likely names' || verdict === 'likely data') {
      const text = phrase`the first row (${shown}) is assumed to be ${header ? 'names' : 'data'}. If it is ${header ? 'data' : 'names'}, give ${option('header', !header)}.`;
      this.notices.push(notice('assumed-header', text, { header }, this.name));
    }
    return header;
  }

  /** The index of the header, or -1, and that of the first row under it. */
  locate(hasHeader: boolean | undefined): [number, number] {
    const top = this.top();
    const firstData = this.rows.findIndex((row, at) => at >= top && this.isData(row));
    let best = -1;
    for (let at = top; at < (firstData < 0 ? this.rows.length : firstData); at++) {
      const row = this.rows[at];
      const isCandidate = this.spans(row) && this.score(row) > 0 && !this.hasNumber(row);
      if (isCandidate && (best < 0 || this.score(row) > this.score(this.rows[best]))) best = at;
      // Where the rows below are words too, or are all data, none has a better claim.
      if (best >= 0 && (firstData < 0 || hasHeader === false) && !isComment(row)) break;
    }
    if (best >= 0) return hasHeader === false ? [-1, best] : [best, best + 1];
    const isTitle = (row: Row): boolean =>
      filled(row) === 0 ||
      isComment(row) ||
      (!this.spans(row) && !row.every((cell) => isGap(cell) || looksNumeric(cell)));
    const first = Math.max(
      top,
      this.rows.findIndex((row, at) => at >= top && !isTitle(row)),
    );
    return (hasHeader ?? this.startsWithNames(first)) ? [first, first + 1] : [-1, first];
  }
}

/** Finds the layout from a grid's first rows. */
export function findLayout(name: string, allRows: readonly Row[], options: ReadOptions): Extent {
  const skip = options.skip ?? 0;
  const rows = allRows.slice(skip);
  const firstFilled = rows.findIndex((row) => filled(row) > 0);
  if (firstFilled < 0) throw dataError(`${name} is empty.`);
  const grid = new Grid(name, rows);
  const { notices } = grid;
  // With both options, the user has said where the table starts.
  const isFixed = options.skip !== undefined && options.header !== undefined;
  const [headerAt, below] = isFixed
    ? [options.header ? firstFilled : -1, firstFilled + Number(options.header)]
    : grid.locate(options.header);
  let start = below;
  const titles = rows.slice(0, headerAt < 0 ? start : headerAt).filter((row) => filled(row) > 0).length;
  if (titles > 0)
    notices.push(
      notice('skipped-titles', `skipped ${counted(titles, 'line')} above the table.`, { titles }, name),
    );
  if (headerAt < 0) return { header: new Array<string>(grid.width).fill(''), start: skip + start, notices };

  if (start < rows.length - 1 && grid.isUnits(rows[start])) {
    notices.push(notice('skipped-units', 'skipped a row of units under the header.', {}, name));
    start++;
  }
  const header = grid.uncommented(rows[headerAt]).map(cellText);
  // R leaves out the name of its column of row names.
  const lacksOne =
    header.length === grid.width - 1 &&
    rows.slice(start).every((row) => row.length !== header.length || filled(row) === 0);
  if (lacksOne && rows.slice(start).some((row) => !isBlank(row[header.length]))) {
    const labels = rows
      .slice(start)
      .filter((row) => filled(row) > 0)
      .map((row) => row[0]);
    const areRowNames = labels.every(
      (label, index) => !looksNumeric(label) || parseNumber(label, '.') === index + 1,
    );
    if (areRowNames) header.unshift('');
  }
  while (
    header.length > 1 &&
    isBlank(header.at(-1)) &&
    rows.slice(start).every((row) => isBlank(row[header.length - 1]))
  )
    header.pop();
  return { header, start: skip + start, notices };
}
