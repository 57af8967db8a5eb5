import {
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsBackend } from '@kmeans-kit/backend-js';
import { kmeans, type KMeansOptions, type TensorBackend } from '@kmeans-kit/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withCheckpoint } from '../src/node';

const points = Array.from({ length: 400 }, (_, row) => [Math.sin(row * row), Math.cos(7 * row * row)]);

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-checkpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'fit.checkpoint');
}

/** A backend that counts its assignments, and dies at one of them. */
function mortal(diesAt = Infinity) {
  const inner = jsBackend();
  const backend = {
    name: 'mortal',
    assignments: 0,
    local: inner,
    async upload(uploaded) {
      const tensor = await inner.upload(uploaded);
      return {
        ...tensor,
        startRun(grid) {
          const run = tensor.startRun(grid);
          const assign = run.assign.bind(run);
          run.assign = (...args) =>
            ++backend.assignments === diesAt ? Promise.reject(new Error('died')) : assign(...args);
          return run;
        },
      };
    },
  } satisfies TensorBackend & { assignments: number };
  return backend;
}

const fit = (path: string, on: TensorBackend, options: Partial<KMeansOptions> = {}, data = points) =>
  withCheckpoint(path, on, (backend) =>
    kmeans(data, { k: 9, effort: 'fast', tolerance: 0, ...options, backend }),
  );

describe('a checkpoint', () => {
  it.each<Partial<KMeansOptions>>([
    {},
    { effort: 'balanced' },
    { init: 'kmeans||' },
    { algorithm: 'mini-batch' },
    { metric: 'cosine' },
  ])('resumes a fit with %o to the result that it would have had, and is then deleted', async (options) => {
    const [path, whole] = [newPath(), mortal()];
    const expected = await fit(path, whole, options);
    expect(expected).toEqual(
      await kmeans(points, { k: 9, effort: 'fast', tolerance: 0, ...options, backend: jsBackend() }),
    );
    for (const diesAt of [2, Math.ceil(whole.assignments / 2) + 1, whole.assignments]) {
      await expect(fit(path, mortal(diesAt), options)).rejects.toThrow('died');
      const resumed = mortal();
      expect(await fit(path, resumed, options)).toEqual(expected);
      // Beyond those still to do: one to recognise the data, and one for each run to be rebuilt.
      expect(resumed.assignments).toBeLessThanOrEqual(whole.assignments - diesAt + 4);
      expect(existsSync(path)).toBe(false);
    }
  });

  it('resumes from the last whole entry of a file that was cut short, twice over', async () => {
    const path = newPath();
    const expected = await fit(path, mortal());
    for (const diesAt of [5, 4]) {
      await expect(fit(path, mortal(diesAt))).rejects.toThrow('died');
      truncateSync(path, statSync(path).size - 100);
    }
    expect(await fit(path, mortal())).toEqual(expected);
  });

  it('refuses other data or options, and is kept as it was', async () => {
    const path = newPath();
    await expect(fit(path, mortal(6))).rejects.toThrow('died');
    const saved = readFileSync(path);
    for (const data of [points.with(399, [0.5, 0.5]), points.toReversed()]) {
      await expect(fit(path, mortal(), {}, data)).rejects.toThrow('is of a fit with other data');
    }
    for (const options of [{ seed: 1 }, { k: 10 }])
      await expect(fit(path, mortal(), options)).rejects.toThrow('is of a fit with other options');
    expect(readFileSync(path)).toEqual(saved);
  });

  it('leaves alone a file that is not one, and leaves no empty file', async () => {
    const path = newPath();
    await expect(fit(path, mortal(), { k: 0 })).rejects.toThrow('Option k');
    expect(existsSync(path)).toBe(false);
    writeFileSync(path, 'notes');
    await expect(fit(path, mortal())).rejects.toThrow('is not a checkpoint');
    expect(readFileSync(path, 'utf8')).toBe('notes');
  });
});
