// Spreads nested values over columns: { address: { zip } } gives "address.zip", a vector "v.0", "v.1", …
import { isGap, type Cell } from '../cells';

/** A column, and the keys that lead to it from a top-level value. */
export interface Leaf {
  name: string;
  path: readonly (string | number)[];
  /** The name of the vector that it is one value of. */
  vector?: string;
}

const DEEPEST = 8;

/** Whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, Cell> {
  return typeof value === 'object' && value !== null && !isList(value) && !(value instanceof Date);
}

/** An Arrow vector, as the rows of an Arrow table hold, gives its values only when it is iterated. */
export function unwrapped(value: Cell): Cell {
  return isRecord(value) && Symbol.iterator in value && 'length' in value
    ? Array.from(value as Iterable<Cell>)
    : value;
}

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<Cell> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Whether a value is a list that starts with a number, after any gaps. */
function holdsNumbers(value: Cell): value is ArrayLike<Cell> {
  if (!isList(value)) return false;
  const first: Cell = Array.prototype.find.call(value, (item) => !isGap(item));
  return typeof first === 'number' || typeof first === 'bigint';
}

/** Every key of some records, in the order first met. */
export function keysOf(records: readonly Record<string, Cell>[]): string[] {
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  return [...keys];
}

/** The same for values that spread over the same columns. */
export function shapeOf(value: Cell): string {
  if (!isRecord(value)) return holdsNumbers(value) ? `[${value.length}]` : '';
  return `{${Object.entries(value).map(([key, field]) => key + shapeOf(field))}}`;
}

/** The cell at the end of a path. */
export function follow(value: Cell, path: Leaf['path']): Cell {
  let cell = value;
  for (const key of path) {
    if (typeof cell !== 'object' || cell === null || !Object.hasOwn(cell, key)) return undefined;
    cell = (cell as Record<string | number, Cell>)[key];
  }
  return cell;
}

/** The columns that some values of one field spread over. Lists spread if they hold numbers and are equally long. */
export function leavesOf(name: string, values: readonly Cell[], path: Leaf['path'] = []): Leaf[] {
  const whole = [{ name, path }];
  const first = values.find((value) => !isGap(value));
  if (path.length === DEEPEST || !(isList(first) || isRecord(first))) return whole;
  const present = values.filter((value) => !isGap(value));
  if (isList(first)) {
    const isVector = present.some(holdsNumbers);
    if (!isVector || !present.every((value) => isList(value) && value.length === first.length)) return whole;
    return Array.from(first, (_, index) => ({
      name: `${name}.${index}`,
      path: [...path, index],
      vector: name,
    }));
  }
  if (!present.every(isRecord)) return whole;
  return keysOf(present).flatMap((key) => {
    const inner = present.map((record) => follow(record, [key]));
    return leavesOf(`${name}.${key}`, inner, [...path, key]);
  });
}
