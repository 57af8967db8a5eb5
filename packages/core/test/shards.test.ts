import { jsBackend } from 'kmeans-kit';
import { describeConformance } from 'kmeans-kit/conformance';
import { joinTensors, kmeans, type Points, type TensorBackend, uploadInShards } from '@kmeans-kit/core';
import { describe, expect, it, vi } from 'vitest';

const js = jsBackend();
const column = (...values: number[]): Points => ({
  matrix: { data: Float64Array.from(values), rows: values.length, cols: 1 },
});

function sharded(shardRows: (rows: number) => number): TensorBackend {
  return {
    name: 'sharded',
    upload: (points) => uploadInShards(points, shardRows(points.matrix.rows), (shard) => js.upload(shard)),
  };
}

describeConformance(
  'js in uneven shards',
  sharded((rows) => Math.ceil(rows * 0.3)),
  { describe, it, propertyCases: 12, seed: 2, largeRows: 3001 },
);

describe('shards', () => {
  it('of any size give the labels of the whole, where the order of adding could flip a tie', async () => {
    const points = [0.6, 0.7, 0.8, 0.5, 0.1, 0.3];
    const options = { k: 2, init: [[0.6], [0.7]], tolerance: 0 };
    const whole = await kmeans(points, { ...options, backend: js });
    for (const size of [1, 2, 3, 4, 5]) {
      expect(await kmeans(points, { ...options, backend: sharded(() => size) })).toEqual(whole);
    }
  });

  it('with no cost are passed over in sampling', async () => {
    const seeding = (await sharded(() => 2).upload(column(0, 0, 1, 0, 0, 0, 0, 2))).startSeeding();
    await seeding.extend(Float64Array.of(0));
    expect(await seeding.weigh(16)).toEqual({ total: 5, peak: 4 });
    expect([...(await seeding.sample(Float64Array.of(0, 0.9, 1, 4.9)))]).toEqual([2, 2, 7, 7]);
  });

  it('already uploaded are freed when a later one fails', async () => {
    const dispose = vi.fn(async () => {});
    const upload = uploadInShards(column(1, 2, 3), 1, async (shard) => {
      if (shard.matrix.data[0] === 3) throw new Error('Out of memory.');
      return { ...(await js.upload(shard)), dispose };
    });
    await expect(upload).rejects.toThrow('Out of memory.');
    expect(dispose).toHaveBeenCalledTimes(2);
  });

  it('have all stopped by the time that a failure is reported', async () => {
    const tensor = await js.upload(column(1));
    let finished = false;
    const slow = async () => {
      await new Promise((resolve) => setTimeout(resolve, 5));
      finished = true;
      return new Int32Array(1);
    };
    const joined = joinTensors([
      { ...tensor, classify: () => Promise.reject(new Error('Lost.')) },
      { ...tensor, classify: slow },
    ]);
    await expect(joined.classify(Float64Array.of(0))).rejects.toThrow('Lost.');
    expect(finished).toBe(true);
  });
});
