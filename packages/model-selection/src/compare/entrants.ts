// Turns backends, efforts, algorithms and peers into things that can be fitted and timed alike.
import {
  type Data,
  type DenseData,
  type DenseMatrix,
  kmeans,
  KMeansError,
  predict,
  squaredDistance,
  type TensorBackend,
} from '@kmeans-kit/core';
import { isPartitioned, isSparse, toMatrix, toRows } from '@kmeans-kit/core/internal';
import { importByName, PEER_NAMES, PEERS } from './peers';
import type { BackendLoader, CompareOptions, PeerName, Setup } from './types';

/** More than this, as `number[][]`, would crowd a default JavaScript heap. */
const MOST_PEER_VALUES = 20_000_000;

export interface Fitted {
  labels: ArrayLike<number>;
  centroids: number[][];
  runtime?: string;
  predict(): unknown;
  /** Apart from the fit, so that measuring a peer's is not counted in its time. */
  inertia(): number;
}

export interface Entrant {
  name: string;
  setup: Setup;
  isPeer: boolean;
  activate?(): unknown;
  /** Gives the fit to time, or nothing for a peer that was not asked for by name and is not installed. */
  load(): Promise<(() => Promise<Fitted>) | undefined>;
}

function backendEntrants(
  data: Data,
  contender: TensorBackend | BackendLoader,
  options: CompareOptions,
): Entrant[] {
  const { backends, efforts, algorithms, peers, repeats, importPeer, isolate, onProgress, ...shared } =
    options;
  const loader: BackendLoader =
    'upload' in contender ? { name: contender.name, load: () => contender } : contender;
  let loading: ReturnType<BackendLoader['load']> | undefined;
  return (algorithms ?? [shared.algorithm]).flatMap((algorithm) =>
    (efforts ?? [shared.effort]).map((effort) => ({
      name: [loader.name, algorithms && algorithm, efforts && effort].filter(Boolean).join(' '),
      setup: { backend: loader.name, ...(effort && { effort }), ...(algorithm && { algorithm }) },
      isPeer: false,
      activate: () => loader.activate?.(),
      async load() {
        const backend = await (loading ??= loader.load());
        return async () => {
          const { labels, centroids, inertia, model } = await kmeans(data, {
            ...shared,
            effort,
            algorithm,
            backend,
          });
          const { runtime } = backend;
          return {
            labels,
            centroids,
            runtime,
            predict: () => predict(model, data, { backend }),
            inertia: () => inertia,
          };
        };
      },
    })),
  );
}

/** The rows for a peer, unless it would be solving another problem than the backends. */
function matrixForPeer(data: Data, { weights, metric, minSize, maxSize }: CompareOptions): DenseMatrix {
  const refuse = (what: string): never => {
    throw new KMeansError('backend', `It takes no ${what}.`);
  };
  if (weights) refuse('weights');
  if (metric === 'cosine') refuse('cosine metric');
  if ((minSize ?? maxSize) !== undefined) refuse('limits on size');
  if (isSparse(data) || isPartitioned(data)) refuse('sparse rows or partitions');
  const matrix = toMatrix(data as DenseData);
  if (matrix.data.length > MOST_PEER_VALUES)
    refuse(`more than ${MOST_PEER_VALUES.toLocaleString('en')} values here`);
  return matrix;
}

function inertiaOf({ data, rows, cols }: DenseMatrix, centroids: number[][]): number {
  const flat = Float64Array.from(centroids.flat());
  let total = 0;
  for (let row = 0; row < rows; row++) {
    let least = Infinity;
    for (let at = 0; at < flat.length; at += cols)
      least = Math.min(least, squaredDistance(data, row * cols, flat, at, cols));
    total += least;
  }
  return total;
}

function peerEntrant(data: Data, name: PeerName, options: CompareOptions): Entrant {
  const { backends, k, seed = 0, importPeer = importByName } = options;
  return {
    name,
    setup: { backend: name },
    isPeer: true,
    async load() {
      const module = await importPeer(name).catch((cause: unknown) => {
        if (backends.includes(name))
          throw new KMeansError('backend', `Install it: npm install ${name}`, { cause });
      });
      if (!module) return undefined;
      const [peer, matrix] = [PEERS[name](module), matrixForPeer(data, options)];
      const rows = toRows(Float64Array.from(matrix.data), matrix.cols);
      return async () => {
        const fit = peer(rows, k, seed);
        return { ...fit, inertia: () => inertiaOf(matrix, fit.centroids) };
      };
    },
  };
}

/** Every entrant, each with a name of its own. */
export function entrantsOf(data: Data, options: CompareOptions): Entrant[] {
  const unnamedPeers = options.peers ? PEER_NAMES.filter((name) => !options.backends.includes(name)) : [];
  const entrants = [...options.backends, ...unnamedPeers].flatMap((contender) =>
    typeof contender === 'string'
      ? peerEntrant(data, contender, options)
      : backendEntrants(data, contender, options),
  );
  return entrants.map((entrant, at) => {
    const namesakes = entrants.slice(0, at).filter(({ name }) => name === entrant.name).length;
    return namesakes > 0 ? { ...entrant, name: `${entrant.name} #${namesakes + 1}` } : entrant;
  });
}
