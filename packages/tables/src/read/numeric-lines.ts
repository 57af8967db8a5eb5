// The fast lane of the delimited reader: lines of plain numbers go straight to a Float64Array, with no
// string made for a cell. Anything else, such as a quote, a word or a short row, is left to the CSV library.

const [NEWLINE, PLUS, MINUS, ZERO, LOWER_E] = [...'\n+-0e'].map((character) => character.charCodeAt(0));
const LOWER_CASE_BIT = 0x20;
/** Every power of ten that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** Below this, one more digit still gives a whole number that a double holds exactly. */
const EXACT_HEAD = 9e14;
const SPLITTER = 2 ** 27 + 1;

/** The rounding error of a × b, exactly (Dekker 1971). */
function productError(a: number, b: number, product: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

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

/** Reads blocks of lines that each hold the same number of plain numbers. */
export class NumericLines {
  private bytes = new Uint8Array(0);
  private values = new Float64Array(0);
  private readonly encoder = new TextEncoder();

  /** Without a decimal mark, only whole numbers are read. */
  constructor(
    private readonly cols: number,
    private readonly delimiter: string,
    private readonly decimal: string | undefined,
  ) {}

  /** The values that `Number` would give, with NaN for an empty field; undefined if some line is not plain. */
  read(text: string): Float64Array | undefined {
    if (this.bytes.length < text.length) {
      this.bytes = new Uint8Array(2 * text.length);
      this.values = new Float64Array(2 * text.length);
    }
    if (this.encoder.encodeInto(text, this.bytes).written !== text.length) return undefined;
    const count = this.scan(text);
    return count < 0 ? undefined : this.values.subarray(0, count);
  }

  private scan(text: string): number {
    const { bytes, values, cols } = this;
    const delimiter = this.delimiter.charCodeAt(0);
    const decimal = this.decimal?.charCodeAt(0) ?? -1;
    const length = text.length;
    let count = 0;
    let col = 0;
    let gapsInRow = 0;
    for (let at = 0; at < length; at++) {
      const start = at;
      const negative = bytes[at] === MINUS;
      if (negative) at++;
      const digitsStart = at;
      let head = 0;
      let tail = 0;
      let tailDigits = 0;
      let markAt = -1;
      let byte = bytes[at];
      for (; ; byte = bytes[++at]) {
        const digit = byte - ZERO;
        if (digit >>> 0 <= 9) {
          if (head < EXACT_HEAD) head = head * 10 + digit;
          else {
            tail = tail * 10 + digit;
            tailDigits++;
          }
        } else if (byte === decimal && markAt < 0) markAt = at;
        else break;
      }
      let places = markAt < 0 ? 0 : at - markAt - 1;
      let value = NaN;
      if (at === start) gapsInRow++;
      else {
        if (at - digitsStart === (markAt < 0 ? 0 : 1)) return -1;
        if ((byte | LOWER_CASE_BIT) === LOWER_E) {
          const sign = bytes[++at];
          if (sign === MINUS || sign === PLUS) at++;
          const exponentStart = at;
          let exponent = 0;
          for (byte = bytes[at]; (byte - ZERO) >>> 0 <= 9; byte = bytes[++at])
            exponent = exponent * 10 + byte - ZERO;
          if (at === exponentStart || at > exponentStart + 3) return -1;
          places += sign === MINUS ? exponent : -exponent;
        }
        // One operation on two exact doubles is correctly rounded (Clinger 1990).
        if (places >= 0 && places < POWERS_OF_TEN.length && tailDigits < 8) {
          const divisor = POWERS_OF_TEN[places];
          value =
            tailDigits === 0 ? head / divisor : longQuotient(head, POWERS_OF_TEN[tailDigits], tail, divisor);
        }
        if (value !== value) value = Number(text.slice(digitsStart, at).replace(',', '.'));
      }
      values[count++] = negative ? -value : value;
      if (++col < cols) {
        if (byte !== delimiter) return -1;
      } else {
        if (byte !== NEWLINE || gapsInRow === cols) return -1;
        col = gapsInRow = 0;
      }
    }
    return count;
  }
}
