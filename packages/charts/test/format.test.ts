import { expect, it } from 'vitest';
import { formatFor, formatShare } from '../src/format';

it.each([
  [
    [48.13712, 48.13948],
    ['48.13712', '48.13948'],
  ],
  [
    [1.39e-17, -2e-17, 0.1752],
    ['0', '0', '0.175'],
  ],
  [
    [58503.2, 111123.9],
    ['58,503', '111,124'],
  ],
  [
    [0.1, 0.1 + 1e-17, 0.1 + 3e-17],
    ['0.1', '0.1', '0.1'],
  ],
  [
    [1.7e12 + 0.5, 1.7e12 + 10.5],
    ['1,700,000,000,000.5', '1,700,000,000,010.5'],
  ],
  [
    [1.5e-7, 9e-7],
    ['1.50e-7', '9.00e-7'],
  ],
])('prints the centres %j as %j', (centres, texts) => {
  expect(centres.map(formatFor(centres))).toEqual(texts);
});

it('never rounds a share to nothing or to everything', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(formatShare)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
