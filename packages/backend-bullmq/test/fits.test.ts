import { jsBackend } from '@kmeans-kit/backend-js';
import { wasmBackend } from '@kmeans-kit/backend-wasm';
import { kmeans, kmeansSteps, type KMeansOptions, type KMeansResult, type Step } from '@kmeans-kit/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { skipWithoutRedis } from '@kmeans-kit/tests/support/redis';
import { Link } from '../src/coordinator/link';
import { fleet, points } from './fleet';

const OPTIONS = { k: 8, tolerance: 0 };
const onOneMachine = (options?: Partial<KMeansOptions>) =>
  kmeans(points, { ...OPTIONS, effort: 'fast', ...options, backend: jsBackend() });

async function finish(steps: AsyncGenerator<Step, KMeansResult>) {
  for (;;) {
    const step = await steps.next();
    if (step.done) return step.value;
  }
}

describe.skipIf(skipWithoutRedis)('a fit on workers', () => {
  it('is that of one machine whatever their number, and each shard is loaded once', async () => {
    const { backend, worker } = await fleet();
    const expected = await onOneMachine();
    for (const count of [1, 2, 3]) {
      const newest = await worker();
      expect(await kmeans(points, { ...OPTIONS, effort: 'fast', backend: backend() })).toEqual(expected);
      expect(newest.count('Loaded')).toBe(6 / count);
    }
  });

  it('shares them with other fits, of every kind', async () => {
    const { backend, worker } = await fleet();
    await Promise.all([worker(), worker()]);
    const kinds: Partial<KMeansOptions>[] = [
      { effort: 'balanced' },
      { init: 'kmeans||', effort: 'fast' },
      { metric: 'cosine', effort: 'fast', weights: Array.from({ length: points.rows }, (_, row) => row % 3) },
      { algorithm: 'mini-batch' },
      { algorithm: 'bisecting' },
    ];
    const shared = backend();
    const results = await Promise.all(
      kinds.map((options) => kmeans(points, { ...OPTIONS, maxIterations: 8, ...options, backend: shared })),
    );
    expect(results).toEqual(
      await Promise.all(kinds.map((options) => onOneMachine({ maxIterations: 8, ...options }))),
    );
  });

  it('takes sparse rows, and goes on without a worker that is lost', async () => {
    const { backend, worker } = await fleet();
    const [first] = await Promise.all([worker(), worker()]);
    const { data, rows, cols } = points;
    // Wide enough that the columns which no row uses are left out.
    const indices = Int32Array.from(data, (_, at) => 3001 * (at % cols) + (Math.floor(at / cols) % 3));
    const indptr = Int32Array.from({ length: rows + 1 }, (_, row) => row * cols);
    const sparse = { data, indices, indptr, rows, cols: 2 ** 15 + 3001 * cols };
    const weights = Array.from({ length: rows }, (_, row) => row % 3);
    const options = { ...OPTIONS, metric: 'cosine', weights } as const;
    expect(await kmeans(sparse, { ...options, backend: backend() })).toEqual(
      await kmeans(sparse, { ...options, backend: jsBackend() }),
    );

    const narrow = { ...sparse, indices: indices.map((index) => index % 100), cols: 100 };
    const steps = kmeansSteps(narrow, { ...OPTIONS, backend: backend() });
    await steps.next();
    await first.close();
    expect(await finish(steps)).toEqual(
      await kmeans(narrow, { ...OPTIONS, effort: 'fast', backend: jsBackend() }),
    );
  });

  it('uses one that joins, and outlasts all that it began with', async () => {
    const { backend, worker, notices } = await fleet();
    const first = await worker();
    const steps = kmeansSteps(points, { ...OPTIONS, backend: backend() });
    await steps.next();
    const second = await worker();
    await vi.waitFor(() => expect(notices).toEqual([`Worker ${second.id} has joined.`]), 5000);
    await steps.next();
    expect(second.count('Loaded')).toBe(3);
    await first.close();
    expect(await finish(steps)).toEqual(await onOneMachine());
    expect(second.count('Loaded')).toBe(6);
  });

  it('with many clusters, outlasts a worker that goes in the middle of the rounds over shortlists', async () => {
    const { backend, worker, notices } = await fleet();
    const [first] = await Promise.all([1, 2].map(() => worker({ backend: wasmBackend({ threads: 1 }) })));
    const wide = {
      data: new Float32Array(2500 * 200).map((_, at) => Math.sin(at * at)),
      rows: 2500,
      cols: 200,
    };
    const { send } = Link.prototype;
    let rounds = 0;
    let replayed = 0;
    const spy = vi.spyOn(Link.prototype, 'send').mockImplementation(async function (this: Link, errand) {
      const item = await errand.item();
      const count = item.kind === 'calls' ? item.calls.filter(({ op }) => op === 'reassign').length : 0;
      if (errand.isHandover) replayed = Math.max(replayed, count);
      else if (this.worker === first.id && count > 0 && ++rounds === 3) await first.close();
      return send.call(this, errand);
    });
    onTestFinished(() => spy.mockRestore());
    const remote = backend({ shardRows: 1250, local: wasmBackend() });
    expect(await kmeans(wide, { k: 200, backend: remote })).toEqual(
      await kmeans(wide, { k: 200, backend: wasmBackend() }),
    );
    expect([notices.length, replayed]).toEqual([1, 3]);
  });

  it('goes on without a newcomer that cannot load its shards', async () => {
    const { backend, worker, notices } = await fleet();
    await worker();
    const steps = kmeansSteps(points, { ...OPTIONS, backend: backend() });
    await steps.next();
    await worker({ backend: { name: 'broken', upload: () => Promise.reject(new Error('No disk.')) } });
    await vi.waitFor(() => expect(notices).toHaveLength(1), 5000);
    expect(await finish(steps)).toEqual(await onOneMachine());
    expect(notices[1]).toMatch(/cannot take part \(No disk.\)/);
  });

  it('counts a job once if it is delivered twice, and sends one again if it is lost', async () => {
    const { backend, worker, client } = await fleet();
    await Promise.all([worker(), worker()]);
    const redis = client();
    const { post } = Link.prototype;
    let posts = 0;
    const spy = vi.spyOn(Link.prototype, 'post').mockImplementation(async function (
      this: Link,
      request,
      payload,
    ) {
      if (++posts === 9) return;
      const fit = this.jobId(request).slice(0, 36);
      await Promise.all([
        post.call(this, request, payload),
        payload && this.queue.add('request', { fit, request }),
        payload && redis.hset(`kmeans:fit:${fit}:requests`, request, payload),
      ]);
    });
    onTestFinished(() => spy.mockRestore());
    const land = vi.spyOn(Link.prototype, 'land');
    onTestFinished(() => land.mockRestore());
    expect(await kmeans(points, { ...OPTIONS, effort: 'fast', backend: backend() })).toEqual(
      await onOneMachine(),
    );
    expect(land.mock.calls.length).toBeGreaterThan(20);
  });

  it('is rebuilt after the server loses its keys', async () => {
    const { backend, worker, client } = await fleet();
    const only = await worker();
    const steps = kmeansSteps(points, { ...OPTIONS, backend: backend() });
    await steps.next();
    const redis = client();
    await vi.waitFor(async () => expect((await redis.flushall(), only.count('Freed'))).toBe(1), {
      timeout: 20_000,
      interval: 10,
    });
    expect(await finish(steps)).toEqual(await onOneMachine());
    expect(only.count('Loaded')).toBe(12);
  });

  it('leaves no keys or shards behind when it ends, fails or is aborted', async () => {
    const { backend, worker, client } = await fleet();
    const only = await worker();
    const redis = client();
    // The rest are the worker's own queue, whose marker and stalled check come and go.
    const keys = async () =>
      (await redis.keys('*')).filter((key) => !/:(meta|id|events|marker|stalled-check)$/.test(key));
    const controller = new AbortController();
    const fits = [
      () => kmeans(points, { k: 3, backend: backend() }),
      () => kmeans(points, { k: 2000, backend: backend() }),
      () =>
        kmeans(points, {
          k: 3,
          backend: backend(),
          signal: controller.signal,
          onProgress: () => controller.abort(),
        }),
    ];
    const outcomes = [];
    for (const fit of fits) {
      outcomes.push(
        await fit().then(
          () => 'done',
          (error) => error.name,
        ),
      );
      expect(await keys()).toEqual([]);
      expect(only.count('Freed')).toBe(outcomes.length);
    }
    expect(outcomes).toEqual(['done', 'KMeansError', 'AbortError']);
    await only.close();
    expect(await redis.keys('*')).toEqual([]);
  });
});
