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
  /\b(?:length|width|height|depth|distance|radius|diameter|altitude|elevation)\b/,
  /\b(?:weight|mass)\b/,
  /\b(?:temp|temperature)\b/,
  /\b(?:speed|velocity|wind)\b/,
  /\b(?:score|rating|percent|rate)\b/,
  /\b(?:lat|latitude|lon|lng|longitude)\b/,
];

/** Whether numeric columns can be clustered as they are, going by their names and their spreads. */
export function areComparable(names: readonly string[], spreads: readonly number[]): boolean {
  const varying = spreads.filter((spread) => spread > 0).sort((a, b) => a - b);
  if (varying.length < 2) return true;
  const matches = names.map((name) => UNIT.exec(name));
  const units = new Set(matches.flatMap((match) => (match ? (match[1] ?? match[2]).toLowerCase() : [])));
  if (units.size > 1) return false;
  const words = names.map(wordsOf);
  if (words.every((word) => NUMBERED.test(word))) return true;
  const kinds = new Set(words.map((word) => QUANTITIES.findIndex((quantity) => quantity.test(word))));
  kinds.delete(-1);
  if (kinds.size > 1 && names.length < MANY_COLUMNS) return false;
  const areAxes = AXES.some((axes) => words.every((word) => axes.test(word)));
  const isWide = varying.length >= MANY_COLUMNS;
  return (
    varying[varying.length - 1] <=
    (areAxes ? AXES_RATIO : LIKE_RATIO) * varying[isWide ? varying.length >> 1 : 0]
  );
}
