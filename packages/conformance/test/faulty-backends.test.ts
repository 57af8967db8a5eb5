// The suite is worth what it catches, so each backend here has one subtle fault.
import { conformanceCases } from '@kmeans-kit/conformance';
import { kernelBackend, type Run, squaredDistance, type Tensor, type TensorBackend } from '@kmeans-kit/core';
import { describe, expect, it } from 'vitest';
import { referenceBackend } from '../src/support/reference';

/** A kernel that declares itself good to nine digits. */
function kernel(distance: (row: Float64Array, centroid: Float64Array) => number, relative = 1e-9) {
  return kernelBackend({
    name: 'faulty',
    upload: ({ data, cols }) => ({
      error: { relative },
      distances(rows, centroids) {
        const k = centroids.length / cols;
        const values = Array.from(rows, (row) =>
          Float64Array.from(data.subarray(row * cols, (row + 1) * cols)),
        );
        return new Float64Array(rows.length * k).map((_, at) =>
          distance(values[Math.floor(at / k)], centroids.subarray((at % k) * cols, ((at % k) + 1) * cols)),
        );
      },
      dispose() {},
    }),
  });
}

function withTensor(change: (tensor: Tensor) => Partial<Tensor>): TensorBackend {
  return {
    name: 'faulty',
    async upload(points) {
      const tensor = await referenceBackend.upload(points);
      return { ...tensor, ...change(tensor) };
    },
  };
}

function withAssign(change: (assign: Run['assign']) => Run['assign']) {
  return withTensor((tensor) => ({
    startRun(grid) {
      const run = tensor.startRun(grid);
      return Object.assign(run, { assign: change(run.assign.bind(run)) });
    },
  }));
}

const exact = (a: Float64Array, b: Float64Array, cols = a.length) => squaredDistance(a, 0, b, 0, cols);

const FAULTS: Record<string, TensorBackend> = {
  'rounds its input to float32, and declares only a relative error': kernel(
    (row, centroid) => exact(row.map(Math.fround), centroid.map(Math.fround)),
    1e-5,
  ),
  'expands the square, and so cancels at an offset': kernel((row, centroid) =>
    row.reduce((sum, value, at) => sum + value ** 2 - 2 * value * centroid[at] + centroid[at] ** 2, 0),
  ),
  'lets tiny squares underflow': kernel(
    (row, centroid) => row.reduce((sum, value, at) => sum + Math.fround((value - centroid[at]) ** 2), 0),
    1e-5,
  ),
  'drops the columns past the last full vector of a wide row': kernel((row, centroid) =>
    exact(row, centroid, row.length > 64 ? row.length & ~3 : row.length),
  ),
  'sends ties to the last centroid': withTensor((tensor) => ({
    async classify(centroids) {
      const { cols } = tensor;
      const last = centroids.length / cols - 1;
      const reversed = centroids.map(
        (_, at) => centroids[(last - Math.floor(at / cols)) * cols + (at % cols)],
      );
      return (await tensor.classify(reversed)).map((label) => last - label);
    },
  })),
  'gathers from a float32 copy': withTensor((tensor) => ({
    gather: async (rows) => (await tensor.gather(rows)).map(Math.fround),
  })),
  'never reports a tie': withAssign((assign) => async (...given) => ({
    ...(await assign(...given)),
    tied: false,
  })),
  'takes centroids that barely moved to be still': withAssign((assign) => {
    let last: Float64Array = new Float64Array(0);
    return (centroids, ceiling) => {
      const still =
        last.length === centroids.length &&
        last.every((value, at) => Math.abs(value - centroids[at]) <= 1e-7 * Math.abs(value));
      return assign(still ? last : (last = centroids), ceiling);
    };
  }),
};

describe('the suite', () => {
  it.each(Object.entries(FAULTS))(
    'fails a backend that %s, and prints the seed and shape',
    async (_, backend) => {
      const runAll = async () => {
        for (const { group, run } of conformanceCases(backend)) if (group === 'operations') await run();
      };
      await expect(runAll()).rejects.toThrow(/"rows":\d+,"cols":\d+,"k":\d+.*"seed":\d+/);
    },
  );

  it('opens the backend once, and not before a case runs', async () => {
    let opened = 0;
    const cases = conformanceCases(async () => (opened++, referenceBackend));
    expect(opened).toBe(0);
    await Promise.all(cases.slice(0, 3).map(({ run }) => run()));
    expect(opened).toBe(1);
  });
});
