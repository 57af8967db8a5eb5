import { jsBackend } from 'kmeans-kit';
import { conformanceCases } from 'kmeans-kit/conformance';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kmeans, predict, type DenseMatrix, type PartitionedData, type TensorBackend } from '../src';
import { planShards, relayTensor, TensorHost, Transcript } from '../src/internal';

const backend = jsBackend();

function cut({ data, cols }: DenseMatrix, lengths: number[]): PartitionedData {
  let next = 0;
  const partitions = lengths.map((rows, index) => {
    const first = next;
    next += rows;
    const read = async (start: number, end: number) => ({
      data: data.subarray((first + start) * cols, (first + end) * cols),
      rows: end - start,
      cols,
    });
    return { name: `p${index}`, rows, read };
  });
  return { partitions, cols, float32: data instanceof Float32Array };
}

describe('partitioned data', () => {
  it('is cut into shards that cover each row once, in order, within the limit or a grain', () => {
    const partition = fc.record({ rows: fc.nat(500), grain: fc.integer({ min: 1, max: 60 }) });
    const property = fc.property(
      fc.array(partition),
      fc.integer({ min: 1, max: 300 }),
      (partitions, limit) => {
        const shards = planShards(partitions, limit);
        const covered = shards.flatMap(({ pieces }) =>
          pieces.flatMap(({ partition, start, end }) =>
            Array.from(
              { length: end - start },
              (_, row) => `${partitions.indexOf(partition)}:${start + row}`,
            ),
          ),
        );
        expect(covered).toEqual(
          partitions.flatMap(({ rows }, index) =>
            Array.from({ length: rows }, (_, row) => `${index}:${row}`),
          ),
        );
        let firstRow = 0;
        for (const shard of shards) {
          expect(shard.firstRow).toBe(firstRow);
          expect(shard.rows).toBeLessThanOrEqual(Math.max(limit, shard.pieces[0].partition.grain));
          for (const { partition, start } of shard.pieces) expect(start % partition.grain).toBe(0);
          firstRow += shard.rows;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each(['euclidean', 'cosine'] as const)(
    'gives the %s result of the whole matrix, with weights',
    async (metric) => {
      const matrix = {
        data: Float32Array.from({ length: 900 }, (_, at) => Math.sin(at * at) + 1.5),
        rows: 300,
        cols: 3,
      };
      const options = { k: 5, metric, backend, weights: Array.from({ length: 300 }, (_, row) => row % 4) };
      const whole = await kmeans(matrix, options);
      const parts = cut(matrix, [1, 120, 0, 179]);
      expect(await kmeans(parts, options)).toEqual(whole);
      expect(await predict(whole.model, parts, { backend })).toEqual(whole.labels);
    },
  );

  it('names the partition, row and column of a bad value', async () => {
    const matrix = { data: Float64Array.of(1, 2, 3, 4, 5, 6, 7, NaN, 0, 0), rows: 5, cols: 2 };
    await expect(kmeans(cut(matrix, [2, 3]), { k: 2, backend })).rejects.toThrow(
      'Row 1, column 1 of the partition p1 is NaN',
    );
    matrix.data[7] = 8;
    await expect(kmeans(cut(matrix, [2, 3]), { k: 2, backend, metric: 'cosine' })).rejects.toThrow(
      'Row 2 of the partition p1 is all zeros',
    );
  });

  it('refuses a partition that gives another shape, and a bad description', async () => {
    const data = cut({ data: Float64Array.of(1, 2, 3, 4), rows: 2, cols: 2 }, [2]);
    await expect(kmeans({ ...data, cols: 3 }, { k: 1, backend })).rejects.toThrow(
      'p0 gave 2 × 2 values where 2 × 3 were due',
    );
    await expect(kmeans({ ...data, cols: 0 }, { k: 1, backend })).rejects.toThrow(
      "The data's cols must be 1 or more",
    );
    await expect(kmeans({ ...data, partitions: [] }, { k: 1, backend })).rejects.toThrow('no rows');
  });

  it('refuses what memory cannot hold before reading any of it', async () => {
    const read = () => Promise.reject(new Error('It was read.'));
    const data = (rows: number) => ({
      partitions: [{ name: 'vast', rows, read }],
      cols: 10_000,
      float32: true,
    });
    await expect(kmeans(data(2e9), { k: 2, backend })).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringMatching(/120096.0 GB.*stream.*workers/),
    });
    await expect(kmeans(data(3e9), { k: 2, backend })).rejects.toThrow('the limit is 2147483647');
  });
});

describe('a tensor that is rebuilt from its transcript before every call', () => {
  const forgetful: TensorBackend = {
    name: 'forgetful',
    local: backend,
    async upload(points) {
      const host = new TensorHost(await backend.upload(points));
      const transcript = new Transcript(points.matrix.cols);
      return relayTensor(host.tensor, {
        async ask(call) {
          await host.reset();
          const answer = await host.run([...transcript.replay(), call]);
          transcript.note(structuredClone(call));
          return answer;
        },
        tell: (call) => transcript.note(structuredClone(call)),
        dispose: () => host.dispose(),
      });
    },
  };
  const cases = conformanceCases(forgetful, { propertyCases: 4 }).filter(
    ({ group }) => group === 'operations',
  );
  for (const { name, run } of cases) it(name, run);
});
