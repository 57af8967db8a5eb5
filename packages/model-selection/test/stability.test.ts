import { kmeans } from '@kmeans-kit/core';
import { stability } from '@kmeans-kit/model-selection';
import { describe, expect, it } from 'vitest';
import { backend, backends, gaussian, gridOfBlobs, mixture } from './sets';

const three = mixture(gridOfBlobs(3, 50, 20));

describe('stability', () => {
  it('is 1 for clusters that lie far apart, and for one cluster', async () => {
    expect(await stability(three.points, { k: 3, backend })).toEqual({ overall: 1, clusters: [1, 1, 1] });
    expect(await stability(three.points, { k: 1, backend })).toEqual({ overall: 1, clusters: [1] });
  });

  it('is the Jaccard similarity to the best match, in the order of the labels', async () => {
    // Refits find the three blobs. "a" is two of them, and "b" and "c" each half of the third.
    const labels = three.labels.map((label, row) => (label > 0 ? 'a' : row % 2 ? 'b' : 'c'));
    const { clusters } = await stability(three.points, { labels, resamples: 60, backend });
    for (const value of clusters) expect(value).toBeCloseTo(0.5, 1);
  });

  it('singles out the halves of a round cluster that was cut', async () => {
    const { points } = mixture([
      { centre: [0, 0, 0, 0], rows: 200, sigma: 1 },
      { centre: [30, 0, 0, 0], rows: 150, sigma: 0.3 },
    ]);
    const { overall, clusters } = await stability(points, { k: 3, backend });
    expect(clusters[0]).toBe(1);
    expect(Math.max(clusters[1], clusters[2])).toBeLessThan(0.8);
    expect(overall).toBeCloseTo((clusters[0] + clusters[1] + clusters[2]) / 3, 12);
  });

  it('is low in noise', async () => {
    expect((await stability(gaussian(200, 20), { k: 4, backend })).overall).toBeLessThan(0.5);
  });

  it('is the same from labels as from k, and on every backend', async () => {
    const points = gaussian(100, 2);
    const { labels } = await kmeans(points, { k: 3, seed: 4, backend });
    const expected = await stability(points, { k: 3, seed: 4, backend });
    for (const backend of backends) expect(await stability(points, { labels, backend })).toEqual(expected);
  });

  it('judges a rare cluster of large data, and ignores rows of no weight', async () => {
    const { points, labels } = mixture([
      ...gridOfBlobs(2, 4000, 20),
      { centre: [900, 900], rows: 8, sigma: 1 },
    ]);
    const weights = [...labels.map(() => 1), 0];
    const { clusters } = await stability([...points, [1e6, 0]], { labels: [...labels, 0], weights, backend });
    expect(clusters[2]).toBe(1);
    expect(Math.min(...clusters)).toBeGreaterThan(0.9);
  });

  it('takes k or labels, one for each row', async () => {
    const { points, labels } = three;
    await expect(stability(points, { backend })).rejects.toMatchObject({ option: 'k' });
    await expect(stability(points, { k: 3, labels, backend })).rejects.toMatchObject({ option: 'k' });
    await expect(stability(points, { labels: [0, 1], backend })).rejects.toThrow('2 labels for 150 rows');
  });
});
