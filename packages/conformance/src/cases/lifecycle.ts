// Aborts, failures and fits that overlap in time.
import { kmeans, kmeansSteps } from '@kmeans-kit/core';
import { ensure, ensureEqual, ensureRefused, rejection } from '../support/assert';
import type { Group } from '../support/check';
import { createProblem, type Problem } from '../support/problems';
import { fitLikeReference, type FitOptions, referenceBackend } from '../support/reference';

function noise(rows: number, cols: number, seed: number): Problem {
  return createProblem({ rows, cols, k: 5, kind: 'noise', array: 'float32', weighting: 'none', seed });
}

const SHORT: FitOptions = { k: 5, effort: 'fast', maxIterations: 4 };

const CHANGES: Record<string, (data: Float32Array<ArrayBuffer>) => unknown> = {
  zeroed: (data) => data.fill(0),
  'filled with NaN': (data) => data.fill(NaN),
  detached: ({ buffer }) => structuredClone(buffer, { transfer: [buffer] }),
  'changed in one value': (data) => data[1]++,
  'given one NaN': (data) => (data[1] = NaN),
};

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

  async 'an abort while the backend is at work rejects with its reason'({ backend, seed, largeRows }) {
    const { matrix } = noise(largeRows, 4, seed);
    // One comes during the upload, and the other as the pass after the first report is under way.
    for (const isEarly of [true, false]) {
      const controller = new AbortController();
      const onProgress = (): void =>
        void Promise.resolve()
          .then()
          .then()
          .then(() => controller.abort());
      const fit = kmeans(matrix, { ...SHORT, backend, signal: controller.signal, onProgress });
      if (isEarly) controller.abort();
      const error = await rejection(fit);
      ensure(error === controller.signal.reason, `The abort gave ${String(error)}`);
    }
    await fitLikeReference(backend, noise(100, 2, seed).matrix, SHORT);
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

  async 'data changed during a fit gives the result for the data as given, or an error'({ backend, seed }) {
    const given = noise(300, 3, seed).matrix;
    // Size limits read the rows on the host too.
    const options = { ...SHORT, maxSize: 60 };
    const expected = await kmeans(given, { ...options, backend: referenceBackend });
    for (const [name, change] of Object.entries(CHANGES)) {
      const data = Float32Array.from(given.data);
      let isChanged = false;
      const onProgress = (): void => {
        if (!isChanged) change(data);
        isChanged = true;
      };
      const fit = kmeans({ ...given, data }, { ...options, backend, onProgress });
      await fit.then(
        (result) => ensureEqual(result, expected, `With the data ${name}, result`),
        () => ensureRefused(fit, { code: 'invalid-data' }, /was changed/),
      );
    }
  },

  async 'data changed between two fits is read afresh'({ backend, seed }) {
    const { matrix } = noise(200, 3, seed);
    await fitLikeReference(backend, matrix, SHORT);
    matrix.data.reverse();
    await fitLikeReference(backend, matrix, SHORT);
  },
};
