// Aborts, failures and fits that overlap in time.
import { kmeans, kmeansSteps } from '@kmeans-kit/core';
import { ensure, ensureEqual, rejection } from '../support/assert';
import type { Group } from '../support/check';
import { createProblem, type Problem } from '../support/problems';
import { fitLikeReference, type FitOptions } from '../support/reference';

function noise(rows: number, cols: number, seed: number): Problem {
  return createProblem({ rows, cols, k: 5, kind: 'noise', array: 'float32', weighting: 'none', seed });
}

const SHORT: FitOptions = { k: 5, effort: 'fast', maxIterations: 4 };

export const lifecycle: Group = {
  async 'an abort in any phase rejects with its reason, and the backend still works'({ backend, seed }) {
    const { matrix } = noise(400, 3, seed);
    const phases = new Set<string>();
    await kmeans(matrix, { k: 5, backend, onProgress: ({ phase }) => phases.add(phase) });
    ensure(phases.has('seeding') && phases.has('lloyd'), `The phases were ${[...phases].join(', ')}.`);
    for (const last of phases) {
      const controller = new AbortController();
      const reason = new Error(`Stopped in ${last}.`);
      const onProgress: FitOptions['onProgress'] = ({ phase }) => phase === last && controller.abort(reason);
      const error = await rejection(kmeans(matrix, { k: 5, backend, signal: controller.signal, onProgress }));
      ensure(error === reason, `An abort in ${last} gave ${String(error)}`);
    }
    await fitLikeReference(backend, matrix, SHORT);
  },

  async 'fits at the same time, one of them aborted, leave each other alone'({ backend, seed, largeRows }) {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (): void => controller.abort();
    const aborted = kmeans(noise(largeRows, 4, seed).matrix, { ...SHORT, backend, signal, onProgress });
    const fits = [largeRows, 50, 333, largeRows - 7, 1000].map((rows, index) =>
      fitLikeReference(backend, noise(rows, 2 + index, seed + index).matrix, { ...SHORT, k: 3 + index }),
    );
    const [error] = await Promise.all([rejection(aborted), ...fits]);
    ensure(error === signal.reason, `The aborted fit gave ${String(error)}`);
  },

  async 'a paused fit and an earlier result survive the fits that follow'({ backend, seed }) {
    const { matrix } = noise(300, 4, seed);
    const earlier = await kmeans(matrix, { ...SHORT, backend });
    const copy = structuredClone(earlier);
    const steps = kmeansSteps(matrix, { k: 5, maxIterations: 4, backend });
    let step = await steps.next();
    for (let rows = 500; !step.done; step = await steps.next(), rows += 700) {
      await kmeans(noise(rows, 6, seed).matrix, { ...SHORT, maxIterations: 1, backend });
    }
    ensureEqual(step.value, copy, 'The paused fit');
    ensureEqual(earlier, copy, 'The earlier result');
  },

  async 'data changed between two fits is read afresh'({ backend, seed }) {
    const { matrix } = noise(200, 3, seed);
    await fitLikeReference(backend, matrix, SHORT);
    matrix.data.reverse();
    await fitLikeReference(backend, matrix, SHORT);
  },
};
