// Numbers as people write them: 1,234.5 or 1.234,5, with currency and percent signs, or in brackets.
import type { Cell } from './cells';

/** The mark between a number's whole part and its fraction. */
export type DecimalMark = '.' | ',';

/** Every power of ten that a double holds exactly. */
export const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from({ length: 23 }, (_, power) =>
  Number(`1e${power}`),
);

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Digits, with no mark that could group thousands. */
const BARE = /^-?\d{1,20}(?:\.(?!\d{3}$)\d{1,20})?$/;
const DIGIT = /[\d０-９]/;
/** Rules out most words and dates at once: a letter that is in no currency or exponent, or a dash between digits. */
const NO_NUMBER = /[a-df-jm-qs-y/:@_]|\d-\d/;
const CURRENCY = '(?:(?:US|CA|AU|NZ|HK|R)?\\p{Sc}|USD|EUR|GBP|CHF|JPY|INR|kr\\.?|zł|Kč)';
const DECORATED = /* @__PURE__ */ new RegExp(
  `^([+-]?) ?(?:${CURRENCY} ?)?([(+-]?)(?:${CURRENCY} ?)?` +
    `([.,]?\\d(?:[\\d.,' ]*[\\d.,])?(?:[eE][+-]?\\d+)?) ?(?:${CURRENCY}|%)?([)-]?)$`,
  'u',
);
// Groups of two before the last group are the Indian lakh and crore.
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[,' ]\d{3})+)(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i;
const LONGEST_DECORATED = 64;
const FULL_WIDTH_OFFSET = 0xfee0;

function toAscii(character: string): string {
  if (character === '−' || character === '–') return '-';
  if (character === '’') return "'";
  if (/\s/.test(character)) return ' ';
  return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
}

/** The value of text if the decimal mark is a point, and if it is a comma. NaN where it has none. */
export function readings(text: string): [withPoint: number, withComma: number] {
  // Most cells are like this, and the patterns below take ten times as long.
  if (BARE.test(text)) return [Number(text), text.includes('.') ? NaN : Number(text)];
  if (text.length > LONGEST_DECORATED || NO_NUMBER.test(text) || !DIGIT.test(text)) return [NaN, NaN];
  const match = DECORATED.exec(text.replace(/[−–’\u00a0\u2009\u202f！-～]/g, toAscii).trim());
  if (!match) return [NaN, NaN];
  const [, outerSign, innerSign, digits, trailer] = match;
  const sign = outerSign + innerSign + trailer;
  const factor = sign === '' || sign === '+' ? 1 : sign === '-' || sign === '()' ? -1 : NaN;
  return [
    WITH_POINT.test(digits) ? factor * Number(digits.replace(/[,' ]/g, '')) : NaN,
    WITH_COMMA.test(digits) ? factor * Number(digits.replace(/[.' ]/g, '').replace(',', '.')) : NaN,
  ];
}

/** Whether text is one number with a decimal point and another with a decimal comma, as 1,234 is. */
export function isAmbiguous(text: string): boolean {
  const [withPoint, withComma] = readings(text);
  return Math.abs(withPoint - withComma) > 0;
}

/** A cell's value, or NaN if it is not a number. With no mark given, ambiguous text is not one. */
export function parseNumber(cell: Cell, mark: DecimalMark | undefined): number {
  if (typeof cell !== 'string')
    return typeof cell === 'number' || typeof cell === 'bigint' ? Number(cell) : NaN;
  if (mark === '.' && PLAIN.test(cell)) return Number(cell);
  const [withPoint, withComma] = readings(cell);
  if (mark) return mark === '.' ? withPoint : withComma;
  if (Number.isNaN(withPoint)) return withComma;
  return Number.isNaN(withComma) || withPoint === withComma ? withPoint : NaN;
}

/** Whether a cell is a number under either decimal mark. */
export function looksNumeric(cell: Cell): boolean {
  return !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));
}
