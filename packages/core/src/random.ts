// Seeded random numbers. Only core draws them, so a seed means the same on every backend.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

const TWO_TO_32 = 0x100000000;

/** The generator starts from nearly the same state for nearby seeds, so their bits are mixed first. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Each `stream` of a seed is a sequence of its own: one for each restart, say. */
export function seededRandom(seed: number, stream = 0): Random {
  const salt = scramble(Math.floor(seed / TWO_TO_32) + scramble(stream + 0x9e3779b9));
  const generator = xoroshiro128plus(scramble(seed ^ salt));
  const next = (): number => generator.next() >>> 0;
  // The first outputs still echo the constant half of the starting state.
  for (let warmUp = 0; warmUp < 4; warmUp++) next();
  return () => ((next() >>> 11) * TWO_TO_32 + next()) / (TWO_TO_32 * 0x200000);
}

export function randomIndex(random: Random, length: number): number {
  return Math.floor(random() * length);
}
