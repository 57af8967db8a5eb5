import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { jsBackend } from '@kmeans-kit/backend-js';
import { kmeans, kmeansSteps } from '@kmeans-kit/core';
import { Queue } from 'bullmq';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort, skipWithoutRedis } from '@kmeans-kit/tests/support/redis';
import { bullmqBackend, startWorker } from '../src';
import { toBytes } from '../src/wire/codec';
import { PROTOCOL } from '../src/wire/messages';
import { fleet, points } from './fleet';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-workers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Everything that a crash would print of the error. */
const failureOf = (work: () => unknown) =>
  Promise.resolve()
    .then(work)
    .then(
      () => 'no failure',
      (error) => inspect(error, { depth: 9 }),
    );

describe.skipIf(skipWithoutRedis)('a clear error', () => {
  it('comes from a server that is not there, or does not answer', async () => {
    const redis = `redis://127.0.0.1:${await freePort()}`;
    await expect(kmeans(points, { k: 2, backend: bullmqBackend({ redis }) })).rejects.toThrow(
      /Cannot connect to Redis at 127.0.0.1:\d+: .*ECONNREFUSED/,
    );
    await expect(startWorker({ redis, backend: jsBackend() })).rejects.toThrow('Cannot connect');

    const { server, backend, worker } = await fleet();
    await worker();
    const steps = kmeansSteps(points, { k: 8, backend: backend() });
    await steps.next();
    server.process.kill('SIGSTOP');
    await Promise.all([
      expect(steps.next()).rejects.toThrow('Lost the connection to Redis'),
      expect(kmeans(points, { k: 2, backend: backend() })).rejects.toThrow('it did not answer'),
    ]);
    server.process.kill('SIGCONT');
  });

  it('comes when there are no workers in the database, or none left', async () => {
    const { server, backend, worker } = await fleet();
    const only = await worker();
    const elsewhere = backend({ redis: `${server.url}/3`, waitForWorkers: 0 });
    await expect(kmeans(points, { k: 2, backend: elsewhere })).rejects.toThrow(
      /No workers are connected.*kmeans worker/,
    );
    const steps = kmeansSteps(points, { k: 8, backend: backend({ waitForWorkers: 0 }) });
    await steps.next();
    await only.close();
    await expect(steps.next()).rejects.toThrow('No workers are left');
  });

  it('comes from a malformed message, and the worker lives on', async () => {
    const { backend, worker, client } = await fleet();
    const { id } = await worker();
    const redis = client();
    const queue = new Queue(id, { connection: redis, prefix: 'kmeans' });
    const fit = crypto.randomUUID();
    const calls = [{ on: 0, op: 'classify', args: ['not centroids'] }];
    const payloads = [
      Buffer.from('noise'),
      toBytes({ protocol: PROTOCOL, first: true, items: [{ kind: 'calls', shard: 0, calls }] }),
    ];
    await queue.add('request', { unexpected: true });
    for (const [request, payload] of payloads.entries()) {
      await redis.hset(`kmeans:fit:${fit}:requests`, 'lease', 1, request, payload);
      await queue.add('request', { fit, request });
      expect((await redis.blpop(`kmeans:fit:${fit}:replies`, 10))?.[1]).toContain(
        'The request cannot be read',
      );
    }
    expect((await kmeans([0, 1, 10, 11], { k: 2, backend: backend() })).inertia).toBe(1);
  });

  it("comes from a path that leaves the worker's folder, by any way", async () => {
    const outer = newFolder();
    const dataDir = join(outer, 'data');
    mkdirSync(dataDir);
    for (const path of ['data/in', 'out', 'data-2']) writeFileSync(join(outer, path), '');
    symlinkSync(outer, join(dataDir, 'up'));
    symlinkSync(join(outer, 'new'), join(dataDir, 'dangling'));
    const { backend, worker } = await fleet();
    const touched: string[] = [];
    const touch = async (path: string) => {
      touched.push(path);
      return { data: Float64Array.of(1), rows: 1, cols: 1 };
    };
    await worker({ dataDir, files: { read: touch, run: ({ input }) => touch(input) } });
    const run = (input: string, output?: string) =>
      backend().runTasks([
        {
          input: join(dataDir, input),
          output: output && join(dataDir, output),
          recipe: 0,
          size: { rows: 1, cols: 1 },
        },
      ]);
    for (const path of ['../out', '../data-2', 'up/out', 'up/new']) {
      const partitions = [
        { name: path, rows: 1, read: () => touch('here'), file: { path: join(dataDir, path), recipe: 0 } },
      ];
      await expect(
        kmeans({ partitions, cols: 1, float32: false }, { k: 1, backend: backend() }),
      ).rejects.toThrow("outside the worker's data directory");
      await expect(run(path)).rejects.toThrow('outside');
      await expect(run('in', path)).rejects.toThrow('outside');
    }
    await expect(run('in', 'dangling')).rejects.toThrow('is not a plain file');
    expect(touched).toEqual([]);
    await run('up/data/in', 'new');
    expect(touched).toHaveLength(1);
  });
});

describe.skipIf(skipWithoutRedis)('a password', () => {
  it('works over TLS, and is in no error', async () => {
    const folder = newFolder();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
      { stdio: 'ignore' },
    );
    const port = await freePort();
    const serverTls = [
      '--tls-port',
      String(port),
      '--tls-cert-file',
      cert,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    ];
    const { backend, worker, server } = await fleet(['--requirepass', 'sesame/@#', ...serverTls]);
    const options = {
      redis: `rediss://:sesame%2F%40%23@127.0.0.1:${port}/2`,
      tls: { ca: readFileSync(cert) },
    };
    await worker(options);
    expect((await kmeans([0, 1, 10, 11], { k: 2, backend: backend(options) })).inertia).toBe(1);
    expect(inspect(backend(options), { depth: 9 })).not.toContain('sesame');

    const attempts: [string, RegExp][] = [
      [options.redis, /self.signed certificate/],
      [`redis://:sesame@127.0.0.1:${server.port}`, /WRONGPASS/],
      [server.url, /NOAUTH/],
      [`redis://:sesame/@#@127.0.0.1:${server.port}`, /percent-encoded/],
      [`http://:sesame@127.0.0.1:${server.port}`, /must be a URL/],
    ];
    for (const [redis, cause] of attempts) {
      for (const work of [
        () => kmeans(points, { k: 2, backend: backend({ redis }) }),
        () => worker({ redis }),
      ]) {
        const failure = await failureOf(work);
        expect(failure).toMatch(cause);
        expect(failure).not.toContain('sesame');
      }
    }
    expect(await failureOf(() => bullmqBackend(options.redis as never))).not.toContain('sesame');
  });
});
