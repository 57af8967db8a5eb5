// Times implementations of K-means against each other on the same data.
import { type Data, KMeansError } from '@kmeans-kit/core';
import { optionShape, parseOptions, wholeNumber } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { adjustedRand } from '../metrics/agreement';
import { type Entrant, entrantsOf, type Fitted } from './entrants';
import { PEER_NAMES } from './peers';
import { secondsPerCall, timed, timingOf } from './timing';
import type { CompareOptions, Comparison, ComparisonEntry, FirstCall } from './types';
import { verdictOf } from './verdict';

const RUNS = { least: 3, most: 15 };
/** An entrant that has used this long gets no more than the least runs. */
const BUDGET_SECONDS = 2;
/** Long enough for the runtime to optimise a short call. A longer first call has done that already. */
const WARM_UP_SECONDS = 0.2;

const callback = z.optional(z.custom((value) => typeof value === 'function', 'a function'));
const isContender = (value: { upload?: unknown; load?: unknown } | null): boolean =>
  PEER_NAMES.includes(value as never) || typeof (value?.upload ?? value?.load) === 'function';
const listOf = (isItem: (item: never) => boolean, items: string): z.ZodMiniCustom =>
  z.custom(
    (list) => Array.isArray(list) && list.length > 0 && list.every(isItem as () => boolean),
    `a list of ${items}`,
  );
const listLike = (option: 'effort' | 'algorithm'): z.ZodMiniOptional =>
  z.optional(listOf((item) => z.safeParse(optionShape[option], item).success, `values of ${option}`));

const { backend: _backend, ...fitShape } = optionShape;
const schema = z.strictObject({
  ...fitShape,
  backends: listOf(isContender, "backends, such as [wasmBackend(), jsBackend(), 'ml-kmeans']"),
  efforts: listLike('effort'),
  algorithms: listLike('algorithm'),
  peers: z.optional(z.boolean('true or false')),
  repeats: z.optional(wholeNumber(RUNS.least)),
  importPeer: callback,
  isolate: callback,
});

/** An entrant that has fitted once, and its times so far. */
interface Trial extends Entrant {
  fit(): Promise<Fitted>;
  fitted: Fitted;
  firstCall: FirstCall;
  samples: { fit: number[]; predict: number[] };
}

async function start(entrant: Entrant): Promise<Trial | undefined> {
  const { seconds, value } = await timed(async () => {
    const fit = await entrant.load();
    await entrant.activate?.();
    return fit && { fit, fitted: await fit() };
  });
  return (
    value && {
      ...entrant,
      ...value,
      firstCall: { seconds, peakBytes: null },
      samples: { fit: [], predict: [] },
    }
  );
}

async function warmUp({ fit, fitted, firstCall }: Trial): Promise<void> {
  // The first call's time may be mostly loading, so only a very long one counts as a warm-up.
  if (firstCall.seconds < BUDGET_SECONDS) await secondsPerCall(fit, WARM_UP_SECONDS);
  await secondsPerCall(fitted.predict, WARM_UP_SECONDS / 2);
}

function wantsRun({ samples }: Trial, repeats: number | undefined): boolean {
  const runs = samples.fit.length;
  const used = [...samples.fit, ...samples.predict].reduce((sum, seconds) => sum + seconds, 0);
  return runs < (repeats ?? (used < BUDGET_SECONDS ? RUNS.most : RUNS.least));
}

function entryOf({ name, setup, fitted, firstCall, samples }: Trial, reference: Fitted): ComparisonEntry {
  return {
    name,
    ...setup,
    ...(fitted.runtime && { runtime: fitted.runtime }),
    fit: timingOf(samples.fit),
    predict: timingOf(samples.predict),
    firstCall,
    inertia: fitted.inertia(),
    agreement: adjustedRand(fitted.labels, reference.labels),
  };
}

function disagreeingIn(trials: readonly Trial[]): string[] {
  const backends = trials.filter(({ isPeer }) => !isPeer);
  return backends.flatMap(({ name, setup: { effort, algorithm }, fitted }) => {
    const [{ fitted: first }] = backends.filter(
      ({ setup }) => setup.effort === effort && setup.algorithm === algorithm,
    );
    return Int32Array.from(fitted.labels).every((label, row) => label === first.labels[row]) ? [] : name;
  });
}

/** The seconds that the first of `backends` takes to load and fit once: what `isolate` runs in its new process. */
export async function timeFirstCall(data: Data, options: CompareOptions): Promise<number | undefined> {
  return (await start(entrantsOf(data, options)[0]))?.firstCall.seconds;
}

/**
 * Fits the same data with each backend, effort and algorithm, and says which is fastest, or that it is too close to
 * call. Each is warmed up, and they take turns, so that a busy moment of the machine falls on all alike.
 */
export async function compare(data: Data, options: CompareOptions): Promise<Comparison> {
  parseOptions(schema, options);
  const { repeats, isolate, signal, onProgress } = options;
  const trials = new Set<Trial>();
  const unavailable: Comparison['unavailable'] = [];

  /** Bad data or options end the comparison. Once they have served one entrant, a failure puts out only its own. */
  async function turn(entrant: Entrant, round: number, work: () => Promise<void>): Promise<void> {
    onProgress?.({ name: entrant.name, round });
    // Short calls never let the event loop turn, so an abort could not otherwise arrive.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    await work().catch((error: unknown) => {
      signal?.throwIfAborted();
      if (error instanceof KMeansError && error.code.startsWith('invalid') && trials.size === 0) throw error;
      trials.delete(entrant as Trial);
      unavailable.push({
        name: entrant.name,
        ...entrant.setup,
        reason: error instanceof Error ? error.message : String(error),
      });
    });
  }

  for (const entrant of entrantsOf(data, options)) {
    await turn(entrant, 0, async () => {
      const trial = await start(entrant);
      if (!trial) return;
      await warmUp(trial);
      trials.add({ ...trial, firstCall: (await isolate?.(trial.setup)) ?? trial.firstCall });
    });
  }
  for (let round = 1, due = [...trials]; due.length > 0; round++) {
    // Each follows another from round to round, so that none always clears up the same one's garbage.
    for (const trial of round % 2 ? due : due.reverse()) {
      await turn(trial, round, async () => {
        await trial.activate?.();
        trial.samples.fit.push(await secondsPerCall(trial.fit));
        trial.samples.predict.push(await secondsPerCall(trial.fitted.predict));
      });
    }
    due = [...trials].filter((trial) => wantsRun(trial, repeats));
  }

  const finished = [...trials];
  if (finished.length === 0) {
    throw new KMeansError(
      'backend',
      unavailable.map(({ name, reason }) => `${name} is not available. ${reason}`).join(' '),
    );
  }
  const [{ fitted: reference }] = finished;
  const entries = finished.map((trial) => entryOf(trial, reference));
  return {
    k: reference.centroids.length,
    rows: reference.labels.length,
    entries,
    unavailable,
    ...verdictOf(entries, disagreeingIn(finished)),
    reference: { labels: Int32Array.from(reference.labels), centroids: reference.centroids },
  };
}
