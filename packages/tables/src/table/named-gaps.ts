// Makes gaps of the further spellings that a user names, such as "Don't know" or 99.
import { fold } from '../cells';
import { parseNumber } from '../numbers';
import type { Column, Table } from './table';

/** The table with those cells as gaps. Its numbers are copied before any is changed, unless `inPlace`. */
export function withGaps(table: Table, spellings: readonly string[] = [], inPlace = false): Table {
  if (spellings.length === 0) return table;
  const texts = new Set(spellings.map(fold));
  const values = new Set(spellings.map((text) => parseNumber(text.trim(), '.')).filter(Number.isFinite));
  let { numbers } = table;
  const columns = table.columns.map((column, col): Column => {
    const isWord = column.levels.map((level) => !texts.has(fold(level)));
    let kept = 0;
    const recoded = [0, ...isWord.map((stays) => (stays ? ++kept : 0))];
    const codes = kept < isWord.length ? column.codes?.map((code) => recoded[code]) : column.codes;
    let { gaps, words, firstGap } = column;
    for (let row = 0, at = col; row < table.rows; row++, at += table.columns.length) {
      if (values.has(numbers[at])) {
        if (numbers === table.numbers && !inPlace) numbers = numbers.slice();
        numbers[at] = NaN;
      } else if (column.codes?.[row] && !codes?.[row]) words--;
      else continue;
      gaps++;
      firstGap ??= { text: '', place: `${table.name}, data row ${table.first + row + 1}` };
    }
    const [levels, sightings] = [
      column.levels.filter((_, at) => isWord[at]),
      column.sightings.filter((_, at) => isWord[at]),
    ];
    if (sightings.length === 0 && levels.length > 0) sightings.push({ text: levels[0], place: table.name });
    return { ...column, gaps, words, firstGap, codes, levels, sightings };
  });
  return { ...table, columns, numbers };
}
