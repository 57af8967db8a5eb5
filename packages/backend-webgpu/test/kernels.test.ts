import { bruteForce, createProblem, flat, KINDS, moveCentroids, somePoints } from '@kmeans-kit/conformance';
import { randomIndex, seededRandom } from '@kmeans-kit/core/internal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { kernel } from '../src/gpu/kernel';
import { search } from '../src/passes/search';
import { Shard } from '../src/passes/shard';
import { forEachIndex } from '../src/wgsl/common';
import { FLOAT64 } from '../src/wgsl/float64';
import { openDevice, skipWithoutAdapter } from '@kmeans-kit/tests/support/webgpu';

const ARITHMETIC = kernel({
  name: 'arithmetic',
  reads: { pairs: 'array<vec4u>' },
  writes: { results: 'array<vec4u>' },
  code:
    FLOAT64 +
    forEachIndex(
      'arrayLength(&pairs)',
      'let p = pairs[index]; results[index] = vec4u(add(p.xy, p.zw), multiply(p.xy, p.zw));',
    ),
});

/** Pairs that cancel, carry, tie in the rounding and go subnormal. */
function hardPairs(count: number) {
  const random = seededRandom(5);
  const pick = <T>(choices: T[]) => choices[randomIndex(random, choices.length)];
  const fraction = () => Math.floor(random() * 2 ** 26) / 2 ** 26 + Math.floor(random() * 2 ** 26) / 2 ** 52;
  const bit = () => 2 ** -randomIndex(random, 53);
  const digits = () =>
    pick([1, -1]) * pick([1 + fraction(), 1 + fraction(), 1, 1 + bit(), 2 - bit(), 1 + bit() + bit(), 0]);
  const pairs = new Float64Array(2 * count);
  for (let at = 0; at < pairs.length; at += 2) {
    const exponent = pick([0, 0, 400, -520, -1040]) + randomIndex(random, 60) - 30;
    pairs[at] = digits() * 2 ** exponent;
    pairs[at + 1] = pick([
      digits() * 2 ** (exponent - randomIndex(random, 70)),
      -pairs[at] * (1 + bit()),
      digits() * 2 ** 30,
    ]);
  }
  return pairs;
}

describe.skipIf(skipWithoutAdapter)('the kernels', () => {
  let device: GPUDevice;
  beforeAll(async () => void (device = await openDevice()));
  afterAll(() => device.destroy());

  it('add and multiply float64 as JavaScript does, bit for bit', async () => {
    const shard = await Shard.upload(device, { matrix: { data: new Float32Array(1), rows: 1, cols: 1 } });
    const pairs = hardPairs(200_000);
    const results = shard.arena.buffer('results', pairs.byteLength);
    shard.run(ARITHMETIC, { pairs: shard.arena.filled('pairs', pairs), results }, {}, { threads: 1024 });
    const found = await shard.queue.read([{ buffer: results, bytes: pairs.byteLength }], (bytes) =>
      new Float64Array(bytes).slice(),
    );
    await shard.dispose();
    const wrong = found.filter(
      (value, at) => value !== (at % 2 ? pairs[at - 1] * pairs[at] : pairs[at] + pairs[at + 1]),
    );
    expect(wrong.length).toBe(0);
  });

  it.each(KINDS)('give bounds that hold, and the nearest centroid, on %s', async (kind) => {
    const shapes = [
      [1, 3],
      [7, 65],
      [33, 17],
      [64, 40],
      [530, 70],
      [48, 9],
    ];
    for (const [seed, [cols, k]] of shapes.entries()) {
      const problem = createProblem({
        rows: 131,
        cols,
        k,
        kind,
        array: seed % 2 ? 'float32' : 'float64',
        weighting: 'none',
        seed,
      });
      const { rows } = problem;
      const [centroids] = moveCentroids(somePoints(problem, k), problem);
      const truth = bruteForce(problem, centroids);
      const shard = await Shard.upload(device, problem);
      const query = {
        ...shard.place(flat(centroids)),
        k: centroids.length,
        list: shard.buffers.everyRow,
        count: rows,
      };
      const { results, finish } = search(shard, query);
      await finish();
      const { found, labels } = results;
      const spans = [
        { buffer: found, bytes: 8 * rows },
        { buffer: labels, bytes: 4 * rows },
      ];
      const bytes = await shard.queue.read(spans, (read) => read.slice(0));
      await shard.dispose();
      expect(new Int32Array(bytes, 8 * rows)).toEqual(truth.labels);
      const bounds = new Float32Array(bytes);
      for (let row = 0; row < rows; row++) {
        expect(bounds[2 * row] * shard.frame.unit).toBeGreaterThanOrEqual(Math.sqrt(truth.own[row]));
        expect(bounds[2 * row + 1] * shard.frame.unit).toBeLessThanOrEqual(Math.sqrt(truth.runnerUp[row]));
      }
    }
  });
});
