// JSON and JSON Lines.
import { listed, type Cell } from '../cells';
import { dataError } from '../errors';
import type { Part } from '../table';
import { openGrid } from './grid';
import { isRecord } from './nested';
import type { ReadOptions } from './options';
import { openRecords } from './records';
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

/** Opens a file with one JSON value on each line. */
export async function openJsonLines(source: Source, options: ReadOptions): Promise<Part> {
  const items: unknown[] = [];
  const lines: number[] = [];
  let line = 0;
  for await (const block of new TextReader(source, options.encoding).blocks()) {
    for (const text of block.slice(0, -1).split('\n')) {
      line++;
      if (text.trim() === '') continue;
      items.push(parseJson(text, `${source.name}, line ${line}`));
      lines.push(line);
    }
  }
  return openRecords(source.name, items, options, (index) => `line ${lines[index]}`);
}

/** Opens an array of rows, an object that holds one, or an object of columns, as pandas writes them. */
export async function openJson(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  let text = '';
  for await (const piece of new TextReader(source, options.encoding).pieces()) text += piece;
  // Nowhere in one JSON value does an object or array start straight after another.
  if (/[}\]][ \t\r]*\n\s*[{[]/.test(text.slice(0, 2 ** 20))) return openJsonLines(source, options);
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
