// Decides whether columns are in unlike units, which K-means cannot compare until they are standardised.
import { wordsOf } from './identifiers';

/** The spreads of iris, all in centimetres, differ by 4.1; a ratio of 5 gives one column 25 times the say. */
const LIKE_RATIO = 5;
/** A map may be long and thin, but not this thin. */
const AXES_RATIO = 50;
/** From this many columns on, a few quiet ones, such as the corners of images, do not count. */
const MANY_COLUMNS = 32;

const AXES = [
  /^(?:(?:pos|position|coord) )?[xyz](?: (?:pos|position|coord))?$/,
  /(?:^| )(?:lat|latitude|lon|long|lng|longitude)$/,
  /^(?:easting|northing)$/,
  /^(?:[rgb]|red|green|blue)$/,
];
const NUMBERED = /^(?:pixel|px|embedding|emb|dim|vector|vec|pc) ?\d+$/;
const UNIT = /[[(]([^\])]{1,12})[\])]\s*$|[_ ](mm|cm|m|km|g|kg|lbs?|s|ms|min|hours|days|years|usd|eur|pct)$/i;

/** Kinds of quantity, by the words that name them. Two kinds never share a unit, however alike their spreads. */
const QUANTITIES = [
  /\b(?:age|tenure|years?|months|days|hours|minutes|seconds|duration|recency)\b/,
  /\b(?:income|salary|wages?|price|costs?|spend|spent|revenue|profit|balance|amount|monetary|fare)\b/,
  /\b(?:visits|orders|purchases|count|quantity|qty|clicks|sessions|population|children|rooms|frequency)\b/,
  /(?:length|width|height|depth|distance|radius|diameter|altitude|elevation|\blen|\bwid)\b/,
  /\b(?:weight|mass)\b/,
  /\b(?:temp|temperature)\b/,
  /\b(?:speed|velocity|wind)\b/,
  /\b(?:score|rating|percent|rate)\b/,
  /\b(?:lat|latitude|lon|lng|longitude)\b/,
];

/** Names that say nothing of what is measured: a letter or two, a number, a month, or a stem and a number. */
const BARE =
  /^(?:\p{L}{1,2}|[\d ]+|.*\D ?\d+|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?)$/u;

/** A numeric feature, as far as scaling goes. */
export interface Measure {
  name: string;
  /** The unit that its cells carried, if any. */
  unit?: string;
  spread: number;
}

function unitOf({ name, unit }: Measure): string | undefined {
  const match = UNIT.exec(name);
  return (match?.[1] ?? match?.[2] ?? unit)?.toLowerCase();
}

/** Whether names such as `math score` and `art score`, or `sepallength` and `petalwidth`, name one quantity. */
function nameOneThing(words: readonly string[]): boolean {
  const [first, ...others] = words.map((word) => word.split(' '));
  if (first.some((part) => others.every((parts) => parts.includes(part)))) return true;
  return QUANTITIES.some((quantity) => words.every((word) => quantity.test(word)));
}

/** Whether numeric columns can be clustered as they are, going by their names, units and spreads. */
export function areComparable(measures: readonly Measure[]): boolean {
  const varying = measures.flatMap(({ spread }) => (spread > 0 ? spread : [])).sort((a, b) => a - b);
  if (varying.length < 2) return true;
  const units = new Set(measures.map(unitOf));
  if (units.size > (units.has(undefined) ? 2 : 1)) return false;
  const words = measures.map(({ name }) => wordsOf(name));
  const areNumbered = words.every((word) => NUMBERED.test(word));
  const widest = varying[varying.length - 1];
  if (varying.length >= MANY_COLUMNS)
    return areNumbered || widest <= LIKE_RATIO * varying[varying.length >> 1];
  if (areNumbered || AXES.some((axes) => words.every((word) => axes.test(word)))) {
    return widest <= AXES_RATIO * varying[0];
  }
  if (widest > LIKE_RATIO * varying[0]) return false;
  if (!units.has(undefined)) return true;
  const kinds = new Set(words.map((word) => QUANTITIES.findIndex((quantity) => quantity.test(word))));
  kinds.delete(-1);
  // Like spreads may be chance, so columns that are named for different things count as unlike.
  return kinds.size <= 1 && (words.every((word) => BARE.test(word)) || nameOneThing(words));
}
