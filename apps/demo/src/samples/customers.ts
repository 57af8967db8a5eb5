// A made-up customer export, with an id, text, gaps and columns in unlike units.
import { randomLcg, randomNormal } from 'd3-random';

/** The mean age, income, visits a month and basket of each kind of customer, and how common it is. */
const KINDS = [
  { means: [45, 58_000, 3.2, 52], share: 4 },
  { means: [25, 31_000, 9.5, 26], share: 3 },
  { means: [60, 112_000, 2.6, 170], share: 2 },
  { means: [37, 88_000, 12, 115], share: 1 },
].flatMap(({ means, share }) => new Array<number[]>(share).fill(means));
const SPREADS = [3.8, 8000, 0.9, 11];
const DECIMALS = [0, 0, 1, 2];
const REGIONS = ['North', 'East', 'South', 'West'];

export function sampleCustomers(): File {
  const random = randomLcg(0.42);
  const normal = randomNormal.source(random)();
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  const rows = Array.from({ length: 1200 }, (_, row) => {
    const values = pick(KINDS).map((mean, i) => Math.abs(mean + SPREADS[i] * normal()).toFixed(DECIMALS[i]));
    if (row % 97 === 50) values[1] = '';
    return [`C-${1001 + row}`, pick(REGIONS), ...values].join(',');
  });
  const header = 'customer,region,age,income,visits per month,average basket';
  return new File([[header, ...rows, ''].join('\n')], 'sample-customers.csv', { type: 'text/csv' });
}
