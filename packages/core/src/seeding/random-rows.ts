// Draws distinct rows at random, in proportion to their weights.
import type { Dataset } from '../data/dataset';
import { type Random, randomIndex } from '../random';
import { Ranking } from '../tensor/ranking';

/** The first steps of a shuffle, keeping only the entries that it has displaced. */
function drawEvenly(rows: number, count: number, random: Random): number[] {
  const displaced = new Map<number, number>();
  const drawn: number[] = [];
  for (let index = 0; index < count; index++) {
    const other = index + randomIndex(random, rows - index);
    drawn.push(displaced.get(other) ?? other);
    displaced.set(other, displaced.get(index) ?? index);
  }
  return drawn;
}

/** A race in which each row arrives at the rate of its weight (Efraimidis and Spirakis, 2006). */
function drawByWeight(weights: Float64Array, count: number, random: Random): number[] {
  const ranking = new Ranking(count);
  for (let row = 0; row < weights.length; row++) ranking.offer(row, 0, weights[row] / -Math.log(random()));
  return ranking.best().map(({ row }) => row);
}

/** Gives fewer than `count` rows only if fewer have any weight. */
export function drawRows(
  { rows, weights }: Pick<Dataset, 'rows' | 'weights'>,
  count: number,
  random: Random,
): number[] {
  return weights ? drawByWeight(weights, count, random) : drawEvenly(rows, count, random);
}
