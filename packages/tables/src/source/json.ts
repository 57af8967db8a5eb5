// JSON and JSON Lines.
import { listed, type Cell } from '../cells';
import { dataError, sizeError } from '../errors';
import { checkHeap, limits } from '../limits';
import type { Part } from './part';
import { openGrid } from './grid';
import { arraysOfItems } from './json-items';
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

/** This much of a file is kept as it was parsed. The rest is parsed again, a run of items at a time. */
const HELD_CHARACTERS = 2 ** 24;
const RUN_VALUES = 2 ** 14;
const HEAD_CHARACTERS = 2 ** 20;
/** What each value and each object or array takes of the heap, once it is parsed and laid out in rows. */
const HEAP_BYTES = { value: 64, container: 160 };
const WHOLE_ADVICE = 'Save it as JSON Lines, or as a bare array of rows.';

/** `length` is that of a run's text. */
type Runs = () => AsyncGenerator<Run & { length: number }>;

async function* runsOfLines(source: Source, encoding?: string): ReturnType<Runs> {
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

async function* runsOfArray(source: Source, encoding?: string): ReturnType<Runs> {
  let count = 0;
  const check = (length: number): void => {
    if (length > limits.rowLength)
      throw sizeError(`${source.name}, record ${count + 1} is longer than the limit of 16 MiB.`);
  };
  for await (const text of arraysOfItems(new TextReader(source, encoding).pieces(), check)) {
    const before = count;
    const items = parseJson(
      text,
      before > 0 ? `${source.name}, after record ${before},` : source.name,
    ) as unknown[];
    count += items.length;
    yield { items, place: (index) => `record ${before + index + 1}`, length: text.length };
  }
}

async function openRuns(
  source: Pick<Source, 'name' | 'isPipe'>,
  options: ReadOptions,
  runs: Runs,
): Promise<Part> {
  const items: unknown[] = [];
  const places: Run['place'][] = [];
  const indices: number[] = [];
  const shapes = new Set<string>();
  let [characters, rows] = [0, 0];
  for await (const { items: run, place, length } of runs()) {
    rows += run.length;
    characters += length;
    for (const [index, item] of run.entries()) {
      // Past the rows that are held, one of each shape is enough to tell the columns.
      if (characters > HELD_CHARACTERS && shapes.size === shapes.add(shapeOf(item)).size) continue;
      items.push(item);
      places.push(place);
      indices.push(index);
    }
    if (characters > HELD_CHARACTERS && source.isPipe) break;
  }
  const rest = characters > HELD_CHARACTERS ? runs : undefined;
  const part = openRecords(source.name, items, options, (at) => places[at](indices[at]), rest);
  return rest ? { ...part, expectedRows: rows } : part;
}

/** Opens a file with one JSON value on each line. */
export function openJsonLines(source: Source, options: ReadOptions): Promise<Part> {
  return openRuns(source, options, () => runsOfLines(source, options.encoding));
}

/** The text, or as much as is over `least` characters. */
async function textOf(source: Source, encoding: string | undefined, least = Infinity): Promise<string> {
  let text = '';
  let heapBytes = 0;
  for await (const piece of new TextReader(source, encoding).pieces()) {
    const count = (mark: string): number => piece.split(mark).length - 1;
    heapBytes +=
      3 * piece.length + HEAP_BYTES.value * count(',') + HEAP_BYTES.container * (count('[') + count('{'));
    checkHeap(source.name, heapBytes, WHOLE_ADVICE);
    if (text.length + piece.length > limits.jsonLength)
      throw sizeError(
        `${source.name} is too large: the limit for one JSON object is 500 MiB. ${WHOLE_ADVICE}`,
      );
    text += piece;
    if (text.length > least) break;
  }
  return text;
}

/** Opens an array of rows, an object that holds one, or an object of columns, as pandas writes them. */
export async function openJson(source: Source, options: ReadOptions): Promise<Part> {
  const { name } = source;
  const { encoding } = options;
  const head = await textOf(source, encoding, HEAD_CHARACTERS);
  // Nowhere in one JSON value does an object or array start straight after another.
  if (/[}\]][ \t\r]*\n\s*[{[]/.test(head)) return openJsonLines(source, options);
  if (/^\s*\[/.test(head)) return openRuns(source, options, () => runsOfArray(source, encoding));
  const value = parseJson(head.length > HEAD_CHARACTERS ? await textOf(source, encoding) : head, name);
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
  if (fields.every(([, field]) => isColumn(field))) return openRuns({ name }, options, byRow(name, fields));
  const areKeyedRows = fields.length > 1 && fields.every(([, field]) => isRecord(field));
  const records = areKeyedRows ? fields.map(([key, field]) => ({ key, ...(field as object) })) : [value];
  return openRecords(name, records, options);
}

function byRow(name: string, fields: readonly [string, Cell][]): Runs {
  const columns = fields.map(([key, field]) => ({ key, values: Object.values(field as object) as Cell[] }));
  const rows = columns[0]?.values.length ?? 0;
  const uneven = columns.find(({ values }) => values.length !== rows);
  if (uneven)
    throw dataError(`${name}: the columns ${listed([columns[0].key, uneven.key])} differ in length.`);
  const step = Math.ceil(RUN_VALUES / columns.length);
  return async function* () {
    for (let start = 0; start < rows; start += step) {
      const items = Array.from({ length: Math.min(step, rows - start) }, (_, row) =>
        Object.fromEntries(columns.map(({ key, values }) => [key, values[start + row]])),
      );
      yield { items, place: (index) => `record ${start + index + 1}`, length: 8 * RUN_VALUES };
    }
  };
}
