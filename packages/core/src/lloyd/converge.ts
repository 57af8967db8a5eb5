// Lloyd's loop, and when it stops.
import { distortionOf, type Job } from '../job';
import type { Clustering } from './clustering';

/** How one Lloyd run went. */
export interface Descent {
  /** The total cost after each iteration. */
  costs: number[];
  converged: boolean;
}

/** Anything that has a cost, and an iteration of Lloyd to lower it. */
export type Descending = Pick<Clustering, 'cost' | 'step'>;

/** Adds one iteration to a descent, and gives the number of rows that it moved. */
export async function iterate(clustering: Descending, descent: Descent, tolerance: number): Promise<number> {
  const before = clustering.cost;
  const moved = await clustering.step();
  descent.costs.push(clustering.cost);
  descent.converged = moved === 0 || (tolerance > 0 && before - clustering.cost < tolerance * before);
  return moved;
}

export function isFinished({ converged, costs }: Descent, maxIterations: number): boolean {
  return converged || costs.length >= maxIterations;
}

export async function converge(
  clustering: Descending,
  { dataset, settings, monitor }: Job,
): Promise<Descent> {
  const descent: Descent = { costs: [], converged: false };
  while (!isFinished(descent, settings.maxIterations)) {
    await iterate(clustering, descent, settings.tolerance);
    await monitor({
      phase: 'lloyd',
      iteration: descent.costs.length,
      cost: distortionOf(dataset, clustering.cost),
    });
  }
  return descent;
}
