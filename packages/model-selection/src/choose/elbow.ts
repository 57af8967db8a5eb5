// J against K, and its knee.
import type { Data } from '@kmeans-kit/core';
import { parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { type FitOptions, fitShape } from '../fit-options';
import { type CostPoint, costPoint } from './curve';
import { elbowOf } from './distinct';
import { withSurvey } from './sweep-job';
import { THRESHOLDS } from './thresholds';
import type { ChooseKOptions } from './types';

export interface Elbow {
  /** The knee, or null for "no elbow". */
  k: number | null;
  /** J against K, from K = 1 up. */
  curve: CostPoint[];
}

export type ElbowOptions = FitOptions & Pick<ChooseKOptions, 'kMax'>;

const schema = z.strictObject({ ...fitShape, kMax: z.optional(wholeNumber(1)) });

/**
 * J against K, and the K at which it bends most sharply. A bend that noise would also show is no elbow.
 *
 * @example
 * ```ts
 * const { k, curve } = await elbow(points, { kMax: 10, backend });
 * ```
 */
export async function elbow(data: Data, options: ElbowOptions): Promise<Elbow> {
  return withSurvey(data, { ...parseOptions(schema, options), kMin: 1 }, THRESHOLDS, async (surveyed) => ({
    k: elbowOf(surveyed.survey, surveyed.structure),
    curve: surveyed.survey.fits.map((fit) => costPoint(surveyed, fit)),
  }));
}
