// Calibrates the thresholds of chooseK: what goes wrong when each is set lower or higher.
import {
  distinctClusters,
  THRESHOLDS,
  type Thresholds,
  withSurvey,
} from '@kmeans-kit/model-selection/internal';
import { range } from 'd3-array';
import { wasmBackend } from 'kmeans-kit';
import { type Mixture, mixtureSet, noiseSet } from '../data/mixtures.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const NOISE_SETS = 60;
const MIXTURES = 30;
const SEPARATION = 2.2;
const FACTORS = [0.75, 1.33];
const OPTIONS = { kMin: 1, metric: 'euclidean', seed: 0, maxIterations: 300, tolerance: 1e-4 } as const;

async function countWrong(sets: Mixture[], thresholds: Thresholds): Promise<number> {
  const options = { ...OPTIONS, backend: wasmBackend() };
  let wrong = 0;
  for (const { points, k } of sets) {
    const found = await withSurvey(points, options, thresholds, ({ survey, structure }) =>
      distinctClusters(survey, structure),
    );
    wrong += Number((found?.fit.k ?? 1) !== k);
  }
  return wrong;
}

export default {
  title: 'The thresholds that choose K',
  method: `Each threshold is moved alone, on ${NOISE_SETS} sets of noise and ${MIXTURES} of Gaussians ${SEPARATION} (σ₁ + σ₂) apart, generated as above. Lower ones
find a few more close clusters, and leave less margin for noise that is untidier than this. This suite runs the source, and times nothing.`,
  onRequest: true,

  async run() {
    const families = [
      range(NOISE_SETS).map(noiseSet),
      range(MIXTURES).map((index) => mixtureSet(index, SEPARATION)),
    ];
    const errorsWith = async (thresholds: Thresholds): Promise<string> =>
      `${await countWrong(families[0], thresholds)} and ${await countWrong(families[1], thresholds)}`;
    const rows = [];
    for (const name of selected(Object.keys(THRESHOLDS) as (keyof Thresholds)[])) {
      const row = [`\`${name}\``, THRESHOLDS[name]];
      for (const factor of FACTORS)
        row.push(await errorsWith({ ...THRESHOLDS, [name]: factor * THRESHOLDS[name] }));
      rows.push(row);
    }
    return {
      summary: `As they are set, the wrong answers on noise and on close clusters number ${await errorsWith(THRESHOLDS)}.`,
      tables: [
        { columns: ['Threshold', 'Value', ...FACTORS.map((factor) => `Wrong at ${factor}× that`)], rows },
      ],
    };
  },
} satisfies Suite;
