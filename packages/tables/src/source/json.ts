// JSON and JSON Lines.
import { listed, type Cell } from '../cells';
import { dataError } from '../errors';
import { checkBytes } from '../limits';
import type { Part } from './part';
import { openGrid } from './grid';
import { isRecord, shapeOf } from './nested';
import type { ReadOptions } from './options';
import { openRecords, type Run } from './records';
import type { Source } from './source';
import { TextReader } from './text';

/**
 * Quotes the integers too long for a double, so that ids keep their digits, and turns the NaN that Python
 * writes into a gap.
 */
function guarded(text: string): string {
  if (!/NaN|Infinity|[:,[]\s*-?\d{16,}\s*[,}\]]/.test(text)) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|-?[\d.]+(?:[eE][+-]?\d+)?/g, (token) =>
    /^(?:NaN|-?Infinity|-?\d{16,})$/.test(token) ? `"${token}"` : token,
  );
}

function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(guarded(text));
  } catch (error) {
    throw dataError(`${place} is not valid JSON, or was cut short: ${(error as Error).message}`);
  }
}

/** This much of a file of lines is kept as it was parsed. The rest is parsed again, a run of lines at a time. */
const HELD_CHARACTERS = 2 ** 24;

async function* runsOf(source: Source, encoding?: string): AsyncGenerator<Run & { length: number }> {
  let line = 0;
  for await (const block of new TextReader(source, encoding).blocks()) {
    const texts = block.slice(0, -1).split('\n');
    const lines = texts.map(() => ++line).filter((_, at) => texts[at].trim() !== '');
    const items = lines.map((at) =>
      parseJson(texts[at - line + texts.length - 1], `${source.name}, line ${at}`),
    );
    yield { items, place: (index) => `line ${lines[index]}`, length: block.length };
  }
}

/** Opens a file with one JSON value on each line. */
export async function openJsonLines(source: Source, options: ReadOptions): Promise<Part> {
  const { name, size } = source;
  const items: unknown[] = [];
  const places: [Run['place'], number][] = [];
  const shapes = new Set<string>();
  let [characters, rows] = [0, 0];
  for await (const { items: run, place, length } of runsOf(source, options.encoding)) {
    rows += run.length;
    characters += length;
    for (const [index, item] of run.entries()) {
      // Past the rows that are held, one of each shape is enough to tell the columns.
      if (characters > HELD_CHARACTERS && shapes.size === shapes.add(shapeOf(item)).size) continue;
      items.push(item);
      places.push([place, index]);
    }
    if (characters > HELD_CHARACTERS && size === Infinity) break;
  }
  const rest = characters > HELD_CHARACTERS ? () => runsOf(source, options.encoding) : undefined;
  const part = openRecords(name, items, options, (at) => places[at][0](places[at][1]), rest);
  return rest ? { ...part, expectedRows: rows } : part;
}

/** Opens an array of rows, an object that holds one, or an object of columns, as pandas writes them. */
export async function openJson(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  let text = '';
  for await (const piece of new TextReader(source, options.encoding).pieces()) {
    text += piece;
    // Nowhere in one JSON value does an object or array start straight after another.
    if (text.length <= 2 ** 20 && /[}\]][ \t\r]*\n\s*[{[]/.test(text)) return openJsonLines(source, options);
    checkBytes(name, text.length, 'json');
  }
  const value = parseJson(text, name);
  if (Array.isArray(value)) return openRecords(name, value, options);
  if (!isRecord(value)) throw dataError(`${name} holds a single value, not a table.`);

  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return openGrid(name, [columns, ...data], { ...options, skip: 0, header: true });
  }
  const fields = Object.entries(value);
  const tables = fields.filter(
    ([, field]) => Array.isArray(field) && typeof field[0] === 'object' && field[0],
  );
  if (tables.length === 1) return openRecords(name, tables[0][1] as unknown[], options);
  if (tables.length > 1) {
    throw dataError(
      `${name} holds several tables (${listed(tables.map(([key]) => key))}). Save one on its own.`,
    );
  }
  const isColumn = (field: Cell): boolean =>
    Array.isArray(field) || (isRecord(field) && Object.keys(field).every((key) => /^\d+$/.test(key)));
  if (fields.every(([, field]) => isColumn(field))) return openRecords(name, byRow(name, fields), options);
  const areKeyedRows = fields.length > 1 && fields.every(([, field]) => isRecord(field));
  const records = areKeyedRows ? fields.map(([key, field]) => ({ key, ...(field as object) })) : [value];
  return openRecords(name, records, options);
}

function byRow(name: string, fields: readonly [string, Cell][]): Record<string, Cell>[] {
  const columns = fields.map(([key, field]) => ({ key, values: Object.values(field as object) as Cell[] }));
  const rows = columns[0]?.values.length ?? 0;
  const uneven = columns.find(({ values }) => values.length !== rows);
  if (uneven)
    throw dataError(`${name}: the columns ${listed([columns[0].key, uneven.key])} differ in length.`);
  return Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(columns.map(({ key, values }) => [key, values[row]])),
  );
}
