// Many fits in one process, on the default backend.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createProblem } from 'kmeans-kit/conformance';
import { jsBackend, kmeans } from 'kmeans-kit';
import { expect, it } from 'vitest';

function blobs(rows: number, cols: number, seed: number) {
  return createProblem({ rows, cols, k: 4, kind: 'blobs', array: 'float64', weighting: 'none', seed }).matrix;
}

async function bytesInUse() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  collect();
  // Buffers are released a moment after their owners.
  await new Promise((resolve) => setTimeout(resolve, 50));
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

it('memory stays flat over 1,000 fits', async () => {
  const data = blobs(1000, 8, 1);
  const fit = async (times: number) => {
    for (let seed = 0; seed < times; seed++)
      await kmeans(data, { k: 4, seed, effort: 'fast', maxIterations: 5 });
  };
  await fit(100);
  const before = await bytesInUse();
  await fit(1000);
  // Keeping each fit's labels alone would take 4 MB, and its rows 64 MB.
  expect((await bytesInUse()) - before).toBeLessThan(3e6);
});

it('50 fits at once give what each gives alone', async () => {
  const jobs = Array.from({ length: 50 }, (_, seed) => ({
    data: blobs(seed % 10 === 0 ? 30_000 : 200 + 13 * seed, 1 + (seed % 9), seed),
    options: { k: 2 + (seed % 5), seed, effort: 'fast', maxIterations: 8 } as const,
  }));
  const together = await Promise.all(jobs.map(({ data, options }) => kmeans(data, options)));
  for (const [index, { data, options }] of jobs.entries()) {
    expect(together[index]).toEqual(await kmeans(data, { ...options, backend: jsBackend() }));
  }
});
