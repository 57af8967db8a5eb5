import { kmeans, predict } from '@kmeans-kit/core';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { HEAP_START } from '../assembly/constants';
import { wasmBackend } from '../src';
import { type Block, Heap } from '../src/heap';

const WHOLE = [{ at: HEAP_START, bytes: 2 ** 32 - HEAP_START }];

it('blocks never overlap, and freeing them all leaves one gap', () => {
  const heap = new Heap();
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(300_000)), { maxLength: 60 });
  const property = fc.property(steps, (list) => {
    const live: Block[] = [];
    for (const [freeing, size] of list) {
      if (freeing && live.length > 0) {
        heap.free(live.splice(size % live.length, 1)[0]);
        continue;
      }
      const block = heap.allocate(size);
      expect(block.at + size).toBeLessThanOrEqual(heap.buffer.byteLength);
      expect(live.filter(({ at, bytes }) => at < block.at + size && block.at < at + bytes)).toEqual([]);
      live.push(block);
    }
    live.forEach((block) => heap.free(block));
    expect(heap['gaps']).toEqual(WHOLE);
  });
  fc.assert(property, { seed: 1 });
});

it('more than WebAssembly can address is refused by size', () => {
  expect(() => new Heap().allocate(5e9)).toThrow(/no room for another 5000 MB/);
});

it('a fit leaves nothing allocated, whether it ends, fails or is aborted', async () => {
  const allocate = vi.spyOn(Heap.prototype, 'allocate');
  const backend = wasmBackend({ threads: 1 });
  const rows = Array.from({ length: 500 }, (_, row) => [row % 23, row % 7]);
  const controller = new AbortController();
  await kmeans(rows, { k: 40, backend });
  await expect(kmeans([...rows, [0, NaN]], { k: 2, backend })).rejects.toThrow(/Row 500, column 1/);
  await expect(kmeans(Float32Array.of(0, Infinity), { k: 2, backend })).rejects.toThrow(/Row 1, column 0/);
  const { signal } = controller;
  await expect(kmeans(rows, { k: 9, backend, signal, onProgress: () => controller.abort() })).rejects.toThrow(
    /abort/,
  );
  expect([...new Set(allocate.mock.contexts)].map((heap) => (heap as Heap)['gaps'])).toEqual([WHOLE]);
  allocate.mockRestore();
});

it('predict works through long data in slices, and names a bad row by its place in the whole', async () => {
  const model = {
    kind: 'kmeans' as const,
    version: 1 as const,
    metric: 'euclidean' as const,
    centroids: [[0], [10]],
  };
  const backend = { ...wasmBackend({ threads: 1 }), sliceValues: 100 };
  const upload = vi.spyOn(backend, 'search');
  const data = Float32Array.from({ length: 250 }, (_, row) => row % 11);
  expect([...(await predict(model, data, { backend }))]).toEqual([...data].map((value) => Number(value > 5)));
  expect(upload.mock.calls.map(([{ matrix }]) => matrix.rows)).toEqual([100, 100, 50]);
  await expect(predict(model, data.fill(NaN, 234, 235), { backend })).rejects.toThrow(/Row 234, column 0/);
});
