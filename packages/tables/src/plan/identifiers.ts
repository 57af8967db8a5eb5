// Tells the numbers that only name or date a row from those that measure it.
import type { ColumnStats } from '../stats/table-stats';

const ID_NAME =
  /(?:^| )(?:ids?|[cpsu]id|uuid|guid|sku|ean|upc|gtin|isbn|imei|ssn|zip|zipcode|postcode|pincode|postal|plz|fips|telephone|fax|barcode)(?: ?\d)?$|^id |^(?:[a-z]{4,}[^aeiou]|user|row|item|store|movie|case|invoice|employee|device|course|emp|org|cust)id$|^(?:unnamed|index level) 0$/;
/** Names that mark an id only when the numbers seldom repeat: "number of rooms" and "key" may be measures. */
const LIKELY_ID_NAME =
  /(?:^| )(?:no|nr|num|number|nummer|key|ref|code|serial)$|^(?:index|idx|row|row ?names?|cust|customer|client|acct|account|order|invoice|member|user|patient|subject|employee|student|sample|record|case)$|[a-z]{4}(?:nummer|nr)$/;
const PHONE_NAME =
  /(?:^| )(?:\w*phone|mobile|cell|tel|telefon[eo]?|contact|whatsapp|msisdn)(?: no| number)?(?: ?\d)?$/;
/** Names that mark a date only with a range that little else has. */
const LIKELY_DATE_NAME =
  /(?:^| )(?:day|time|since|last|first|start|end|seen|login|opened|closed|expires|expiry)(?: |$)/;
const AMOUNT_NAME =
  /\b(?:revenue|sales|income|salary|price|cost|amount|value|total|balance|spend|population|count|bytes|size|views|cap|gdp|volume)\b/;
const NOT_AN_ID =
  /^(?:liquid|humid|solid|valid|invalid|hybrid|rapid|lipid|pyramid|centroid|\w*(?:acid|grid|lipid|bid))$/;
const MEASURE_NAME = /^(?:[xyz]\d*|age|value|size|length|time|t|year|score|count|price|amount)$/;
const DATE_NAME =
  /(?:^| )(?:date|datum|fecha|datetime|timestamp|ts|epoch|dob|joined|created|updated|modified|signup|born|birthday|birthdate)(?: |$)| (?:at|on)$/;
/** Spreadsheet serial days, yyyymmdd, and Unix seconds and milliseconds, from about 1930 to 2100. */
const DATE_RANGES = [
  [1e4, 7.3e4],
  [1.9e7, 2.11e7],
  [3e8, 4.1e9],
  [3e11, 4.1e12],
];
const FEWEST_COUNTING_FIRST = 5;
const FEWEST_COUNTING = 20;
/** How many of a column's sampled numbers are looked at. */
export const SAMPLE_SIZE = 2000;

/** "CustomerID" and "customer_id" are both "customer id". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('#', ' no ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** Whether a column of numbers is an id, by its name or its spelling. `sample` holds some of its numbers, in order. */
export function isNamedId(column: ColumnStats, sample: Float64Array): boolean {
  if (!column.allWhole || column.min < 0) return false;
  const words = wordsOf(column.name);
  if (column.isIndex || (ID_NAME.test(words) && !NOT_AN_ID.test(words))) return true;
  if ((column.zeroPadded && column.max >= 100) || (PHONE_NAME.test(words) && column.min >= 1e5)) return true;
  // Card numbers and the like have 15 to 22 digits, and all about as many.
  if (column.min > 1e14 && column.max < Math.min(1e22, 100 * column.min)) return true;
  const isDistinct = new Set(sample).size === sample.length;
  return LIKELY_ID_NAME.test(words) && (isDistinct || column.min >= 1e4 || words.endsWith('code'));
}

/** Whether a column numbers the rows, whatever it is called: no repeats, and few numbers skipped. */
export function countsRows(column: ColumnStats, sample: Float64Array, isFirst: boolean): boolean {
  if (!column.allWhole || column.min < 0 || MEASURE_NAME.test(wordsOf(column.name))) return false;
  const span = column.max - column.min + 1;
  const rises = sample.every((value, at) => at === 0 || value > sample[at - 1]);
  if (rises && span === column.count)
    return column.count >= (isFirst ? FEWEST_COUNTING_FIRST : FEWEST_COUNTING / 2);
  const isDense = span >= column.count && span <= (rises && isFirst ? 2 : 1.1) * column.count;
  return isDense && column.count >= FEWEST_COUNTING && new Set(sample).size === sample.length;
}

function isCalendarDay(value: number): boolean {
  const [month, day] = [Math.floor(value / 100) % 100, value % 100];
  return Number.isInteger(value) && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/** Whether a column of numbers holds dates, by its range and either its name or its digits. */
export function isNumericDate({ name, min, max }: ColumnStats, sample: Float64Array): boolean {
  const [isSerial, isYyyymmdd, ...unix] = DATE_RANGES.map(([from, to]) => min >= from && max <= to);
  if (isYyyymmdd && sample.length >= FEWEST_COUNTING_FIRST && sample.every(isCalendarDay)) return true;
  const words = wordsOf(name);
  const isLong = isYyyymmdd || unix.includes(true);
  // Under a name such as "time" or "steps per day", five digits are a measure.
  if (LIKELY_DATE_NAME.test(words) && !/\bdate\b/.test(words)) return isLong && !AMOUNT_NAME.test(words);
  return DATE_NAME.test(words) && (isSerial || isLong);
}
