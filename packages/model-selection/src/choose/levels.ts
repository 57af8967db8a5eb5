// Columns whose values come in steps, as flags, ratings and counts do. The empty space between two levels is no valley.
import type { DenseMatrix } from '@kmeans-kit/core';
import type { Random } from '@kmeans-kit/core/internal';

/** A column is as good as continuous with more distinct values than this, or this many before any repeats. */
const MOST_LEVELS = { inAll: 4096, unrepeated: 256 };
/** Up to this many levels are a set of answers, whose popularity follows no curve. */
const MOST_ANSWERS = 7;

/** Each column's distinct values in ascending order; undefined for a continuous one. */
export type Levels = (Float64Array | undefined)[];

/** The rows must be in random order. */
export function levelsOf({ data, cols }: DenseMatrix): Levels {
  return Array.from({ length: cols }, (_, column) => {
    const distinct = new Set<number>();
    for (let read = 1, at = column; at < data.length; read++, at += cols) {
      const { size } = distinct.add(data[at]);
      if (size > (size === read ? MOST_LEVELS.unrepeated : MOST_LEVELS.inAll)) return undefined;
    }
    return Float64Array.from(distinct).sort();
  });
}

/** How many different rows the columns' steps and ranges would allow. */
export function roomIn(levels: Levels): number {
  return levels.reduce((room, values) => {
    if (!values) return Infinity;
    const step = values.reduce(
      (least, value, at) => (at > 0 ? Math.min(least, value - values[at - 1]) : least),
      Infinity,
    );
    return room * (1 + (values[values.length - 1] - values[0]) / step);
  }, 1);
}

/**
 * Undoes rounding, in place: each value moves to a random spot in its level's cell. Cells meet halfway, but reach no
 * further to one side than the step on the other, so a real gap in the values stays open.
 */
export function dither({ data, cols }: DenseMatrix, levels: Levels, random: Random): void {
  levels.forEach((values, column) => {
    if (!values || values.length < 2) return;
    const cells = new Map<number, { start: number; width: number }>();
    values.forEach((value, at) => {
      const below = at > 0 ? value - values[at - 1] : values[1] - value;
      const above = at + 1 < values.length ? values[at + 1] - value : below;
      const reach = Math.min(below / 2, above);
      cells.set(value, { start: value - reach, width: reach + Math.min(above / 2, below) });
    });
    for (let at = column; at < data.length; at += cols) {
      const cell = cells.get(data[at]);
      if (cell) data[at] = cell.start + random() * cell.width;
    }
  });
}

/** The columns of each question with few answers: one column, or a run of flags of which no row sets two. */
export function questionsIn({ data, rows, cols }: DenseMatrix, levels: Levels): number[][] {
  const questions: number[][] = [];
  /** For each row, the last question in which it set a flag. */
  const answered = new Int32Array(rows).fill(-1);
  levels.forEach((values, column) => {
    if (!values || values.length < 2 || values.length > MOST_ANSWERS) return;
    const isSet = (row: number): boolean => data[row * cols + column] === values[1];
    const last = questions.length - 1;
    const isFlag = values.length === 2;
    const follows = isFlag && levels[column - 1]?.length === 2;
    if (follows && answered.every((question, row) => question !== last || !isSet(row)))
      questions[last].push(column);
    else questions.push([column]);
    for (let row = 0; isFlag && row < rows; row++) if (isSet(row)) answered[row] = questions.length - 1;
  });
  return questions;
}
