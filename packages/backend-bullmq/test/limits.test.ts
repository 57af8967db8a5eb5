import { execFileSync } from 'node:child_process';
import { jsBackend } from '@kmeans-kit/backend-js';
import { kmeans, kmeansSteps } from '@kmeans-kit/core';
import { describe, expect, it, vi } from 'vitest';
import { skipWithoutRedis } from '@kmeans-kit/tests/support/redis';
import { beforeEachPass, fleet, points } from './fleet';

const SHORT = { k: 3, init: 'random', effort: 'fast', maxIterations: 2 } as const;
const noise = (rows: number, cols: number) => ({
  data: new Float64Array(rows * cols).map((_, at) => Math.sin(at * at)),
  rows,
  cols,
});

describe.skipIf(skipWithoutRedis)('a busy worker', () => {
  it("is alive to every fit that shares it, and its job's lock and their leases are renewed", async () => {
    const { server, backend, worker, notices } = await fleet();
    const cli = (...args: string[]) =>
      execFileSync('redis-cli', ['-p', `${server.port}`, ...args])
        .toString()
        .trim();
    const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    let isNext = false;
    let lifetimes: number[] = [];
    // The event loop stands still past the limit of silence, and until keys that had little time left have more.
    const holdUp = () => {
      if (!isNext) return;
      isNext = false;
      const keys = [cli('keys', '*:lock'), ...cli('keys', '*:requests').split('\n')];
      for (const key of keys) cli('pexpire', key, '3000');
      block(4000);
      lifetimes = keys.map((key) => Number(cli('pttl', key)));
    };
    const only = await worker({ backend: beforeEachPass(holdUp) });
    await vi.waitFor(() => expect(cli('client', 'list').split(`:w:${only.id} `)).toHaveLength(3), 20_000);
    const options = { k: 3, maxIterations: 2, backend: backend({ silenceLimit: 2 }) };
    const fits = [kmeansSteps(points, options), kmeansSteps(points, options)];
    await Promise.all(fits.map((fit) => fit.next()));
    isNext = true;
    for (const step of await Promise.all(fits.map((fit) => fit.next())))
      expect(step.value).toMatchObject({ iteration: 1 });
    expect(lifetimes).toHaveLength(3);
    expect(Math.min(...lifetimes)).toBeGreaterThan(3000);
    expect([notices, only.count('Loaded'), only.count('Trouble')]).toEqual([[], 12, 0]);
    await Promise.all(fits.map((fit) => fit.return(undefined as never)));
  });

  it('whose device never answers one fit serves the next, once that fit is aborted', async () => {
    const { backend, worker } = await fleet();
    const controller = new AbortController();
    await worker({ backend: beforeEachPass((rows) => rows === 4 && new Promise(() => controller.abort())) });
    const { signal } = controller;
    await expect(kmeans([0, 1, 10, 11], { k: 2, backend: backend(), signal })).rejects.toThrow('aborted');
    expect((await kmeans([0, 1, 10], { k: 2, backend: backend() })).inertia).toBe(0.5);
  });
});

describe.skipIf(skipWithoutRedis)("Redis's limits", () => {
  it('do not stop requests and replies that are longer than a value may be', async () => {
    const { backend, worker, client } = await fleet([
      '--proto-max-bulk-len',
      '1mb',
      '--client-query-buffer-limit',
      '1mb',
    ]);
    await worker();
    const wide = noise(6, 50_000);
    expect(await kmeans(wide, { ...SHORT, backend: backend() })).toEqual(
      await kmeans(wide, { ...SHORT, backend: jsBackend() }),
    );
    expect(await client().keys('kmeans:fit:*')).toEqual([]);
  });

  it.each(['noeviction', 'allkeys-lru'])(
    'let more rows through than it has memory for, under %s',
    async (policy) => {
      const { backend, worker, client } = await fleet(['--maxmemory', '6mb', '--maxmemory-policy', policy]);
      await worker();
      const redis = client();
      await redis.set('theirs', 'kept');
      const large = noise(20_000, 50);
      const result = await kmeans(large, { ...SHORT, backend: backend({ shardRows: undefined }) });
      expect(result).toEqual(await kmeans(large, { ...SHORT, backend: jsBackend() }));
      await expect(
        kmeans(large, { ...SHORT, backend: backend({ shardRows: 20_000 }) }),
      ).rejects.toMatchObject({
        code: 'too-large',
        message: expect.stringContaining('maxmemory'),
      });
      expect(await redis.get('theirs')).toBe('kept');
    },
  );

  it('are named when the server is full', async () => {
    const { backend, worker, client } = await fleet();
    await worker();
    await client().config('SET', 'maxmemory', '1');
    await expect(kmeans(points, { k: 2, backend: backend() })).rejects.toMatchObject({
      reason: 'redis-memory',
    });
  });

  it('are named when CLIENT is disabled', async () => {
    const { backend, worker } = await fleet(['--rename-command', 'CLIENT', '']);
    await expect(worker()).rejects.toThrow(/CLIENT SETNAME was refused.*must allow it/);
    await expect(kmeans(points, { k: 2, backend: backend() })).rejects.toThrow(/CLIENT LIST was refused/);
  });
});
