// The fast lane of the delimited reader: plain numbers go straight to a Float64Array, and a string is made
// only for the other cells. An unusual row, such as a short one or one of several lines, is left to the CSV library.
import { productError } from '@kmeans-kit/core/internal';
import { POWERS_OF_TEN } from '../numbers';

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const PLUS = 0x2b;
const MINUS = 0x2d;
const ZERO = 0x30;
const LOWER_E = 0x65;
const LOWER_CASE_BIT = 0x20;
/** A double holds any whole number of this many digits exactly. Those past them go to a tail. */
const EXACT_DIGITS = 15;
const EXACT_HEAD = 1e15;
const LONGEST_TAIL = 7;

/**
 * (head × shift + tail) / divisor, correctly rounded, for the 17 to 19 digits that NumPy and pandas write.
 * It is worked out to about 100 bits, and is NaN where that leaves the rounding in doubt.
 */
function longQuotient(head: number, shift: number, tail: number, divisor: number): number {
  const high = head * shift;
  const low = productError(head, shift, high) + tail;
  const quotient = (high + low) / divisor;
  const back = quotient * divisor;
  const correction = (high - back - productError(quotient, divisor, back) + low) / divisor;
  const value = quotient + correction * (1 + 1e-9);
  return value === quotient + correction * (1 - 1e-9) ? value : NaN;
}

/** Reads blocks of lines that each hold the same number of fields, and some plain number among them. */
export class NumericLines {
  /** Of the block last read: the cells that are not plain numbers, and where each NaN's cell is among them. */
  others: string[] = [];
  otherAt = new Int32Array(0);
  private bytes = new Uint8Array(0);
  private values = new Float64Array(0);
  private readonly encoder = new TextEncoder();

  /** Without a decimal mark, only whole numbers are plain. */
  constructor(
    private readonly cols: number,
    private readonly delimiter: string,
    private readonly decimal: string | undefined,
  ) {}

  /** The values that `Number` would give, with NaN for any other cell; undefined if some line is unusual. */
  read(text: string): Float64Array | undefined {
    // With room to spare, text beyond ASCII always encodes to more bytes than it has characters.
    if (this.bytes.length < text.length + 4) {
      this.bytes = new Uint8Array(2 * text.length + 4);
      this.values = new Float64Array(this.bytes.length);
      this.otherAt = new Int32Array(this.bytes.length);
    }
    const { bytes } = this;
    if (this.encoder.encodeInto(text, bytes).written !== text.length) {
      // One byte to a character keeps the positions those of the text.
      for (let at = 0; at < text.length; at++) bytes[at] = Math.min(0xff, text.charCodeAt(at));
    }
    this.others = [];
    const count = this.scan(text);
    return count < 0 ? undefined : this.values.subarray(0, count);
  }

  /** Adds the field at `start` to `others`, and gives its end; -1 if it is quoted past its line. */
  private takeOther(text: string, start: number, delimiter: number): number {
    const { bytes } = this;
    let at = start;
    if (bytes[at] !== QUOTE) {
      while (bytes[at] !== delimiter && bytes[at] !== NEWLINE) at++;
      this.others.push(text.slice(start, at));
      return at;
    }
    let hasQuotes = false;
    for (at++; bytes[at] !== QUOTE || bytes[at + 1] === QUOTE; at++) {
      if (bytes[at] === NEWLINE) return -1;
      if (bytes[at] === QUOTE) [hasQuotes, at] = [true, at + 1];
    }
    const inner = text.slice(start + 1, at);
    this.others.push(hasQuotes ? inner.replaceAll('""', '"') : inner);
    return at + 1;
  }

  private scan(text: string): number {
    const { bytes, values, cols } = this;
    const delimiter = this.delimiter.charCodeAt(0);
    const decimal = this.decimal?.charCodeAt(0) ?? -1;
    const length = text.length;
    let count = 0;
    let col = 0;
    let othersInRow = 0;
    for (let at = 0; at < length; at++) {
      // Signs come in no order, so they are kept out of branches.
      const minus = Number(bytes[at] === MINUS);
      at += minus;
      const start = at;
      let head = 0;
      let digit = bytes[at] - ZERO;
      for (; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) head = head * 10 + digit;
      let digits = at - start;
      let places = 0;
      let tail = 0;
      let tailDigits = 0;
      if (digit + ZERO === decimal) {
        const fractionStart = ++at;
        const headEnd = at + EXACT_DIGITS - (head === 0 ? 0 : digits);
        for (digit = bytes[at] - ZERO; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) {
          if (at < headEnd) head = head * 10 + digit;
          else {
            tail = tail * 10 + digit;
            tailDigits++;
          }
        }
        places = at - fractionStart;
        digits += places;
      }
      if (digits > 0 && ((digit + ZERO) | LOWER_CASE_BIT) === LOWER_E) {
        const sign = bytes[++at];
        if (sign === MINUS || sign === PLUS) at++;
        const exponentStart = at;
        let exponent = 0;
        for (digit = bytes[at] - ZERO; digit >>> 0 <= 9; digit = bytes[++at] - ZERO)
          exponent = exponent * 10 + digit;
        if (at === exponentStart || at > exponentStart + 3) digits = 0;
        places += sign === MINUS ? exponent : -exponent;
      }

      // One operation on two exact doubles is correctly rounded (Clinger 1990).
      let value = NaN;
      if (
        digits > 0 &&
        head < EXACT_HEAD &&
        places >>> 0 < POWERS_OF_TEN.length &&
        tailDigits <= LONGEST_TAIL
      ) {
        const divisor = POWERS_OF_TEN[places];
        value =
          tailDigits === 0 ? head / divisor : longQuotient(head, POWERS_OF_TEN[tailDigits], tail, divisor);
      }
      let next = digit + ZERO;
      if (next !== delimiter && next !== NEWLINE) value = NaN;
      else if (value !== value && digits > 0) value = Number(text.slice(start, at).replace(',', '.'));
      if (value - value !== 0) {
        value = NaN;
        this.otherAt[count] = this.others.length;
        at = this.takeOther(text, start - minus, delimiter);
        if (at < 0) return -1;
        next = bytes[at];
        othersInRow++;
      }
      values[count++] = value * (1 - 2 * minus);

      if (++col < cols) {
        if (next !== delimiter) return -1;
      } else {
        if (next !== NEWLINE || othersInRow === cols) return -1;
        col = othersInRow = 0;
      }
    }
    return count;
  }
}
