// What the steps of one fit share.
import type { Dataset } from './data/dataset';
import { inertiaScale } from './data/metric';
import { createMonitor, type Monitor } from './monitor';
import type { Settings } from './options';
import { badOption } from './parse-options';
import { type Random, seededRandom } from './random';

export interface Job {
  readonly dataset: Dataset;
  readonly settings: Settings;
  readonly random: Random;
  readonly monitor: Monitor;
  /** The rows stand in for more, so a search need not fit them closely. */
  readonly isSample?: boolean;
}

export function createJob(dataset: Dataset, settings: Settings): Job {
  if (settings.k > dataset.rows) {
    throw badOption('k', `is ${settings.k}, but the data has only ${dataset.rows} rows`, {
      reason: 'too-few-rows',
      params: { k: settings.k, rows: dataset.rows },
    });
  }
  return { dataset, settings, random: seededRandom(settings.seed), monitor: createMonitor(settings) };
}

/** J, from a total of weight × squared distance. */
export function distortionOf(dataset: Dataset, cost: number): number {
  return (cost * inertiaScale(dataset.metric)) / dataset.totalWeight;
}
