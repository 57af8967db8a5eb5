// Every wait ends, whatever becomes of the thread, device or worker that is waited for.
import { kmeans } from '@kmeans-kit/core';
import { ensure, ensureEqual, ensureRefused, rejection } from '../support/assert';
import type { Context, Group } from '../support/check';
import { createProblem } from '../support/problems';
import { fitLikeReference, type FitOptions, referenceBackend } from '../support/reference';

/** Begins an outage, between two passes of a fit, and gives the function that ends it. */
export type Outage = () => () => unknown;

/** The ways in which a test can break what a backend waits for. Each adds a case. */
export interface Outages {
  /** It is still there, and does not answer. */
  stall?: Outage;
  /** It is gone. */
  sever?: Outage;
}

const FIT: FitOptions = { k: 40, init: 'random', effort: 'fast', maxIterations: 3 };

/** Starts a fit whose first iteration is followed by the outage. Afterwards the backend must work again. */
async function through(
  outage: Outage,
  { backend, seed, largeRows: rows }: Context,
  signal: AbortSignal | undefined,
  judge: (fit: Promise<unknown>, expected: unknown) => Promise<void>,
): Promise<void> {
  const { matrix } = createProblem({
    rows,
    cols: 8,
    k: 5,
    kind: 'noise',
    array: 'float32',
    weighting: 'none',
    seed,
  });
  const expected = await kmeans(matrix, { ...FIT, backend: referenceBackend });
  let end: (() => unknown) | undefined;
  const onProgress: FitOptions['onProgress'] = ({ phase }) => phase === 'lloyd' && (end ??= outage());
  try {
    await judge(kmeans(matrix, { ...FIT, backend, signal, onProgress }), expected);
  } finally {
    await end?.();
  }
  await fitLikeReference(backend, matrix, FIT);
}

export function outageCases({ stall, sever }: Outages): Group {
  const cases: Group = {};
  if (stall) {
    cases['an abort ends a wait that gets no answer'] = (context) => {
      const controller = new AbortController();
      const stallAndAbort: Outage = () => (setTimeout(() => controller.abort(), 100), stall());
      return through(stallAndAbort, context, controller.signal, async (fit) => {
        const error = await rejection(fit);
        ensure(error === controller.signal.reason, `The abort gave ${String(error)}`);
      });
    };
  }
  if (sever) {
    cases['a loss gives a backend error, or changes nothing'] = (context) =>
      through(sever, context, undefined, (fit, expected) =>
        fit.then(
          (result) => ensureEqual(result, expected, 'After the loss, result'),
          () => ensureRefused(fit, { code: 'backend' }, /./),
        ),
      );
  }
  return cases;
}
