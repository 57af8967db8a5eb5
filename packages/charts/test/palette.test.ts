import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
} from 'culori';
import { expect, it } from 'vitest';
import { clusterColour } from '../src';

it.each([
  ['protanopia', filterDeficiencyProt(1)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['tritanopia', filterDeficiencyTrit(1)],
])('keeps the ten colours apart under simulated %s', (_, simulate) => {
  const seen = Array.from({ length: 10 }, (_, cluster) => simulate(rgb(clusterColour(cluster))!));
  const differences = seen.flatMap((a, i) => seen.slice(i + 1).map((b) => differenceCiede2000()(a, b)));
  // A difference near 2 is just noticeable.
  expect(Math.min(...differences)).toBeGreaterThan(8);
});
