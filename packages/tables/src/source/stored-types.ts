// Values that Parquet and Arrow store as numbers or bytes, but that measure nothing, as text.
import type { Cell } from '../cells';

/** Turns a value, which is not null, into the cell that stands for it. */
export type Spelling = (value: Cell) => Cell;

/** Bytes, such as those of a hash, would otherwise spread over columns as a vector does. */
export const asHex: Spelling = (value) =>
  value instanceof Uint8Array
    ? `0x${Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('')}`
    : value;

/** A time of day is stored as ticks since midnight. */
export function asTime(digits: number): Spelling {
  return (value) => {
    const ticks = String(value).padStart(digits + 1, '0');
    const point = ticks.length - digits;
    const time = new Date(1000 * Number(ticks.slice(0, point))).toISOString().slice(11, 19);
    return time + `.${ticks.slice(point)}`.replace(/\.?0*$/, '');
  };
}

export function spelled(values: ArrayLike<Cell>, spelling: Spelling | undefined): ArrayLike<Cell> {
  return spelling
    ? Array.from(values, (value) => (value === null || value === undefined ? null : spelling(value)))
    : values;
}
