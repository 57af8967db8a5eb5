// Names a table's columns, finds them by name, and matches them between files.
import { fold, listed } from '../cells';
import { dataError } from '../errors';
import type { Layout, Part } from '../source/part';

/** A part, with the position in it of each of the table's columns. */
export interface PlacedPart {
  part: Part;
  positions: readonly number[];
}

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

/** Looks columns up by name, in any letter case. */
export function columnFinder(columns: readonly { name: string }[]): (name: string) => number | undefined {
  const indices = new Map(columns.map(({ name }, col) => [fold(name), col]));
  return (name) => indices.get(fold(name));
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/**
 * The columns that some names stand for. That of a vector, `v`, stands for `v.0`, `v.1` and so on. A name with
 * commas that is no column's is a list of names.
 */
export function lookUp(
  columns: readonly { name: string }[],
  names: readonly string[],
): { found: number[]; unknown: string[] } {
  const byName = new Map<string, number[]>();
  for (const [col, { name }] of names.length > 0 ? columns.entries() : []) {
    for (const key of new Set([name, name.replace(/\.\d+$/, '')].map(fold))) addTo(byName, key, col);
  }
  const find = columnFinder(names.length > 0 ? columns : []);
  const split = names.flatMap((name) =>
    byName.has(fold(name)) ? name : name.split(',').filter((part) => part.trim()),
  );
  return {
    found: split.flatMap((name) => find(name) ?? byName.get(fold(name)) ?? []),
    unknown: split.filter((name) => !byName.has(fold(name))),
  };
}

/** Matches a part's columns to those of the first file, which must be the same ones. */
export function placePart(part: Part, first: Layout): PlacedPart {
  const [wanted, own] = [first.header, part.header].map(columnNames);
  const find = columnFinder(own.map((name) => ({ name })));
  const positions = wanted.map((name) => find(name) ?? -1);
  const missing = wanted.filter((_, col) => positions[col] < 0);
  if (missing.length === 0 && own.length === wanted.length) return { part, positions };
  const matched = new Set(positions);
  const difference =
    missing.length > 0
      ? `lacks ${listed(missing)}`
      : `also has ${listed(own.filter((_, at) => !matched.has(at)))}`;
  throw dataError(`${part.name} must have the same columns as ${first.name}, but it ${difference}.`);
}
