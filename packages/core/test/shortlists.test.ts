import { deserialize, serialize } from 'node:v8';
import { jsBackend, wasmBackend } from 'kmeans-kit';
import { bruteForce, createProblem, KINDS } from 'kmeans-kit/conformance';
import { describe, expect, it } from 'vitest';
import {
  type DenseMatrix,
  kmeans,
  type KMeansResult,
  predict,
  type TensorBackend,
  uploadInShards,
} from '../src';
import { seededRandom } from '../src/random';
import { type Call, relayTensor, TensorHost } from '../src/tensor/calls';
import { Transcript } from '../src/tensor/transcript';

const backend = wasmBackend({ threads: 1 });
/** Just large enough for shortlists. */
const SHAPE = { rows: 2500, cols: 200, k: 200 };
const { k } = SHAPE;

/** Row r belongs to group r mod `groups`, and lies within `spread` of its centre in each column. */
function mixture({ rows, cols }: Omit<DenseMatrix, 'data'>, groups: number, spread: number) {
  const random = seededRandom(3);
  const centres = new Float32Array(groups * cols).map(random);
  const data = new Float32Array(rows * cols).map((_, at) => centres[at % centres.length] + spread * random());
  return { data, rows, cols };
}

/** The backend, with every call on its tensors noted. Side jobs go past it. */
function watched(calls: Call[]): TensorBackend {
  return {
    name: 'watched',
    local: backend,
    async upload(points) {
      const host = new TensorHost(await backend.upload(points));
      const told: Call[] = [];
      return relayTensor(host.tensor, {
        ask: (call) => (calls.push(call), host.run([...told.splice(0), call])),
        tell: (call) => void told.push(call),
        dispose: () => host.dispose(),
      });
    },
  };
}

function expectExact(result: KMeansResult, matrix: DenseMatrix, weights?: Float64Array) {
  const { labels, costs } = bruteForce({ matrix, weights }, result.centroids);
  expect(result.labels).toEqual(labels);
  const inertia = costs.reduce((total, cost) => total + cost);
  expect(Math.abs(result.inertia - inertia)).toBeLessThanOrEqual(1e-9 * inertia);
  expect(result.sizes).not.toContain(0);
}

describe('a fit of many clusters', () => {
  const noise = createProblem({ ...SHAPE, kind: 'noise', array: 'float32', weighting: 'fractions', seed: 1 });

  it.each(KINDS)('gives each row of %s data its nearest centroid, and the exact inertia', async (kind) => {
    const seed = KINDS.indexOf(kind);
    const weighting = (['none', 'counts', 'uneven'] as const)[seed % 3];
    const { matrix, weights } = createProblem({ ...SHAPE, kind, array: 'float64', weighting, seed });
    expectExact(await kmeans(matrix, { k, weights, effort: 'fast', backend }), matrix, weights);
  });

  it('compares every row with every centroid only once, in a few dozen calls', async () => {
    const calls: Call[] = [];
    await kmeans(noise.matrix, { k, backend: watched(calls) });
    expect(calls.filter(({ op }) => op === 'assign')).toHaveLength(1);
    expect(calls.filter(({ op }) => op === 'probe')).toHaveLength(0);
    expect(calls.length).toBeLessThan(60);
  });

  it.each(['euclidean', 'cosine'] as const)(
    'is the same on js, threads and shards, by %s',
    async (metric) => {
      const options = { k, metric, weights: noise.weights, effort: 'fast' } as const;
      const sharded: TensorBackend = {
        name: 'shards',
        upload: (points) => uploadInShards(points, 777, backend.upload),
      };
      const expected = await kmeans(noise.matrix, { ...options, backend });
      expect(expected.labels).toEqual(await predict(expected.model, noise.matrix, { backend }));
      for (const other of [jsBackend(), wasmBackend({ threads: 3 }), sharded])
        expect(await kmeans(noise.matrix, { ...options, backend: other })).toEqual(expected);
    },
  );

  it('is the same on a tensor that has no operations for shortlists', async () => {
    const plain: TensorBackend = {
      name: 'plain',
      upload: async (points) => ({
        ...(await backend.upload(points)),
        nearestN: undefined,
        startShortlistRun: undefined,
      }),
    };
    const options = { k, effort: 'fast' } as const;
    expect(await kmeans(noise.matrix, { ...options, backend: plain })).toEqual(
      await kmeans(noise.matrix, { ...options, backend }),
    );
  });

  it('can be taken over midway by a fresh tensor', async () => {
    const fresh = async (points: Parameters<TensorBackend['upload']>[0]) =>
      new TensorHost(await backend.upload(points));
    const forgetful: TensorBackend = {
      name: 'forgetful',
      local: backend,
      async upload(points) {
        let host = await fresh(points);
        const transcript = new Transcript(SHAPE.cols);
        return relayTensor(host.tensor, {
          async ask(call) {
            await host.dispose();
            host = await fresh(points);
            const answer = await host.run([...transcript.replay(), call]);
            transcript.note(structuredClone(call));
            return deserialize(serialize(answer));
          },
          tell: (call) => transcript.note(call),
          dispose: () => host.dispose(),
        });
      },
    };
    const options = { k, effort: 'fast' } as const;
    expect(await kmeans(noise.matrix, { ...options, backend: forgetful })).toEqual(
      await kmeans(noise.matrix, { ...options, backend }),
    );
  });

  it.each(['fast', 'balanced'] as const)(
    'finds every one of 400 separate groups, at effort %s',
    async (effort) => {
      const matrix = mixture({ rows: 8000, cols: 24 }, 400, 0.05);
      const { labels, sizes } = await kmeans(matrix, { k: 400, effort, backend });
      expect(sizes).toEqual(new Array(400).fill(20));
      expect(labels.subarray(400)).toEqual(labels.subarray(0, -400));
    },
  );

  it('gives a few far rows a cluster of their own', async () => {
    const matrix = mixture({ rows: 20_000, cols: 100 }, 1, 1);
    for (const row of [5, 6000, 19_000]) matrix.data[row * 100] += 80;
    const { labels, sizes } = await kmeans(matrix, { k: 80, backend });
    expect([5, 6000, 19_000].map((row) => sizes[labels[row]])).toEqual([3, 3, 3]);
  });

  it("ends lower than 25 of Lloyd's iterations, and lower still at the best effort", async () => {
    const inertia = async (options: object) =>
      (await kmeans(noise.matrix, { k, backend, ...options })).inertia;
    const balanced = await inertia({});
    expect(balanced).toBeLessThan(
      await inertia({ init: 'random', effort: 'fast', maxIterations: 25, tolerance: 0 }),
    );
    expect(await inertia({ effort: 'best' })).toBeLessThan(balanced);
  });

  it('runs Lloyd to the end under a tolerance of 0', async () => {
    const { matrix } = noise;
    const result = await kmeans(matrix, { k, tolerance: 0, effort: 'fast', backend });
    const again = await kmeans(matrix, { k, init: result.centroids, maxIterations: 1, backend });
    expect(again.centroids).toEqual(result.centroids);
  });

  it.each([1, 150, 200])('gives each of %i distinct points a cluster', async (groups) => {
    const result = await kmeans(mixture(SHAPE, groups, 0), { k, backend });
    expect([result.k, result.inertia]).toEqual([groups, 0]);
  });

  it('gives each row a cluster when there are as many, or as few with any weight', async () => {
    const matrix = mixture({ rows: 720, cols: 200 }, 1, 1);
    expect((await kmeans(matrix, { k: 720, backend })).inertia).toBe(0);
    const weights = new Float64Array(SHAPE.rows).fill(1, 0, 50);
    expect(await kmeans(noise.matrix, { k, weights, backend })).toMatchObject({ k: 50, inertia: 0 });
  });

  it.each(['mini-batch', 'bisecting'] as const)(
    'takes shortlists with %s too, where a pass is dear',
    async (algorithm) => {
      const matrix = mixture({ rows: 16_500, cols: 300 }, 50, 1);
      const calls: Call[] = [];
      const result = await kmeans(matrix, { k: 540, algorithm, backend: watched(calls) });
      expect(calls.map(({ op }) => op)).toContain('reassign');
      expect(result.labels).toEqual(await predict(result.model, matrix, { backend }));
    },
  );
});
