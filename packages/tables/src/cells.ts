// What a single cell is: a gap, a date, a word; and how cells and names are compared and shown.

/** A value as a file or a record holds it. */
export type Cell = unknown;

const GAP = /^(?:|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|none|nil|undefined|\\n|-|--|–|—|\?|\.)$/i;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = /* @__PURE__ */ new RegExp(
  `^(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{4}-\\d\\d|\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?` +
    `|\\d{1,2}[ -]${MONTH}[ -]\\d{2,4}|${MONTH} (?:\\d{1,2},? )?\\d{4})(?:$|[ T,])`,
  'i',
);

/** Whether a cell holds no value: it is empty, or says NA, null or the like. */
export function isGap(cell: Cell): boolean {
  if (typeof cell === 'string') return GAP.test(cell.trim());
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** Whether a cell is empty. `NA` is a gap, but is not blank. */
export function isBlank(cell: Cell): boolean {
  return cell === null || cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** 1 or 0 for the words of a flag. */
export function flagOf(text: string): number | undefined {
  return /^(?:t|true|y|yes)$/i.test(text) ? 1 : /^(?:f|false|n|no)$/i.test(text) ? 0 : undefined;
}

/** Whether text is a date or a time, in any common spelling. */
export function looksLikeDate(text: string): boolean {
  return DATE.test(text);
}

/** A cell as it is written to a file. */
export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  if (isGap(cell)) return '';
  if (cell instanceof Date) {
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace('T00:00:00.000Z', '');
  }
  if (typeof cell !== 'object') return String(cell);
  return JSON.stringify(cell, (_, value: unknown) => {
    if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  });
}

/** The form in which names and categories are compared: letter case, spacing and Unicode form don't count. */
export function fold(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A user's text inside a message: short, on one line, and visibly quoted. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** A list of names inside a message. */
export function listed(names: readonly string[], most = 12): string {
  return joined(names.map(quoted), most);
}

/** "1 row", "2,000 rows". */
export function counted(count: number, noun: string): string {
  // Intl would cost a short run a tenth of its time to load.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Joins phrases, with a count in place of those past the first few. */
export function joined(phrases: readonly string[], most = 30): string {
  const shown = phrases.slice(0, most).join(', ');
  return phrases.length > most ? `${shown} and ${phrases.length - most} more` : shown;
}
