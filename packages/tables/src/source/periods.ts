// pandas stores a period, such as a month, as its number from 1970, and says so only in the file's metadata.
import * as z from 'zod/mini';
import type { Spelling } from './stored-types';

const DAY = 86_400_000;
const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
const WEEKDAYS = 'SUN MON TUE WED THU FRI SAT'.split(' ');
/** Older releases wrote H, T, S, L, U and N. */
const MILLISECONDS: Record<string, number> = {
  D: DAY,
  h: 3.6e6,
  H: 3.6e6,
  min: 6e4,
  T: 6e4,
  s: 1e3,
  S: 1e3,
  ms: 1,
  L: 1,
  us: 1e-3,
  U: 1e-3,
  ns: 1e-6,
  N: 1e-6,
};

const metadata = z.object({
  columns: z.array(z.object({ field_name: z.unknown(), numpy_type: z.unknown() })),
});

/** When a period starts. `last` is the month or weekday with which a year or a week ends. */
function startOf(ordinal: number, unit: string, last: string): Date {
  const months = { Y: 12, A: 12, Q: 3 }[unit];
  if (months) return new Date(Date.UTC(1970, months * ordinal + MONTHS.indexOf(last) - 11));
  if (unit === 'M') return new Date(Date.UTC(1970, ordinal));
  if (unit === 'W') return new Date(DAY * (7 * ordinal - 10 + WEEKDAYS.indexOf(last)));
  // Business days count from a Thursday.
  if (unit === 'B') return new Date(DAY * (ordinal + 2 * Math.floor((ordinal + 3) / 5)));
  return new Date(ordinal * MILLISECONDS[unit]);
}

/** By column, from the value under the key `pandas`. A month is written as 2021-10, and any other period as its start. */
export function periodSpellings(json: string | undefined): Map<unknown, Spelling> {
  const columns = json?.includes('period[') ? z.parse(metadata, JSON.parse(json)).columns : [];
  return new Map(
    columns.flatMap(({ field_name: field, numpy_type: type }) => {
      const [, unit, last] = /^period\[\d*([a-z]+)-?(\w*)\]$/i.exec(String(type)) ?? [];
      const spelling: Spelling = (value) => {
        const start = startOf(Number(value), unit, last);
        return unit === 'M' ? start.toISOString().slice(0, 7) : start;
      };
      return unit ? [[field, spelling]] : [];
    }),
  );
}
