import { describe, expect, it } from 'vitest';
import { type DeviceRows, kernelBackend, kmeans } from '../src';

const POINTS = [0, 1, 2, 10, 11, 12];

/** A device for one column, with some of its members replaced. */
function backendWith(replace: (sound: DeviceRows) => Partial<DeviceRows>) {
  const state = { live: 0 };
  const backend = kernelBackend({
    name: 'faulty',
    upload({ data }) {
      state.live++;
      const sound: DeviceRows = {
        error: { relative: 1e-15 },
        distances: (rows, centroids) =>
          Float64Array.from([...rows].flatMap((row) => [...centroids].map((at) => (data[row] - at) ** 2))),
        dispose: () => void state.live--,
      };
      return { ...sound, ...replace(sound) };
    },
  });
  return { backend, state };
}

describe('a device that gives too little', () => {
  it.each<[string, Parameters<typeof backendWith>[0]]>([
    [
      'a short tile',
      (sound) => ({ distances: (...args) => (sound.distances(...args) as Float64Array).subarray(1) }),
    ],
    [
      'a short tile, later',
      (sound) => ({ distances: async (...args) => (await sound.distances(...args)).subarray(1) }),
    ],
    ['no tile', () => ({ distances: () => undefined as never })],
    ['too few bounds', () => ({ error: { relative: 0, absolute: new Float64Array(5) } })],
  ])('fails the fit, and is freed: %s', async (_, replace) => {
    const { backend, state } = backendWith(replace);
    await expect(kmeans(POINTS, { k: 2, backend })).rejects.toMatchObject({
      code: 'backend',
      message: expect.stringMatching(/were due/),
    });
    expect(state.live).toBe(0);
  });
});
