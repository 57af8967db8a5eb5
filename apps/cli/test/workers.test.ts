import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kmeans, kmeansSteps } from 'kmeans-kit';
import { bullmqBackend } from 'kmeans-kit/bullmq';
import { openPartitions } from 'kmeans-kit/node';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { npy, parquet } from '@kmeans-kit/tests/support/partition-files';
import { freePort, skipWithoutRedis, start, startRedis } from '@kmeans-kit/tests/support/redis';
import { cli, scratch } from './command';

const noise = (at: number) => Math.abs(Math.sin(at * 12.9898) * 43758.5453) % 1;
const matrix = (part: number, rows = 10_000, cols = 6) =>
  npy(
    Float32Array.from({ length: rows * cols }, (_, at) => noise(at + part / 7)),
    cols,
  );
const MATRICES = { 'a.npy': matrix(0), 'b.npy': matrix(1), 'c.npy': matrix(2) };
/** It takes a hundred rounds or so, and records them where a test can watch. */
const LONG_FIT = 'fit a.npy b.npy c.npy -k 30 --effort fast --tolerance 0 --json';

function customers(part: number, income: (number | null)[] = []) {
  const rows = Array.from({ length: 3000 }, (_, row) => 3000 * part + row);
  const columns = {
    customer_id: rows,
    name: rows.map((row) => `=Name ${row}`),
    age: rows.map((row) => 18 + Math.floor(60 * noise(row))),
    income: Object.assign(
      rows.map((row): number | null => 9e4 * noise(row + 0.5)),
      income,
    ),
    visits: rows.map((row) => row % 4),
  };
  return parquet(part === 0 ? columns : Object.fromEntries(Object.entries(columns).reverse()), 1000);
}

async function site(files: Record<string, string | Uint8Array>, serverArgs: string[] = []) {
  const folder = scratch(files);
  const stopLater = <Process extends { stop(): Promise<unknown> }>(started: Process) => {
    onTestFinished(async () => void (await started.stop()));
    return started;
  };
  const server = stopLater(await startRedis(serverArgs));
  const launch = (line: string, env = {}) =>
    stopLater(
      start(process.execPath, [cli, ...line.split(' ')], {
        cwd: folder.cwd,
        env: { ...process.env, ...env },
      }),
    );
  const size = (name: string) => statSync(join(folder.cwd, name), { throwIfNoEntry: false })?.size ?? 0;
  return {
    ...folder,
    server,
    launch,
    restartServer: async () => stopLater(await startRedis(serverArgs, server.port)),
    remote: `--backend bullmq --redis ${server.url}`,
    async worker(more = `--redis ${server.url}`, env = {}) {
      const worker = launch(`worker --threads 1 ${more}`, env);
      await worker.prints(/is ready/);
      return worker;
    },
    /** Resolves once the checkpoint has grown by a few iterations. */
    async advances(name: string) {
      const before = size(name);
      await vi.waitFor(() => expect(size(name)).toBeGreaterThan(before + 20_000), {
        timeout: 60_000,
        interval: 2,
      });
    },
  };
}

const jsonOf = (output: string) => JSON.parse(output.slice(output.indexOf('{"k"')));

describe.skipIf(skipWithoutRedis)('fit on workers', () => {
  it('labels a sparse file as one machine does', async () => {
    const lines = Array.from({ length: 500 }, (_, row) => `1 ${row % 5}:${noise(row)} ${5 + (row % 7)}:1\n`);
    const { json, read, remote, worker } = await site({ 'a.svm': lines.join('') });
    await worker();
    expect(json(`fit a.svm -k 5 --out there.csv ${remote}`)).toEqual(json('fit a.svm -k 5 --out here.csv'));
    expect(read('there.csv')).toBe(read('here.csv'));
  });

  it('chooses, scales, weighs and labels the rows of Parquet files as one machine does', async () => {
    const { worker, json, run, read, remote, list, cwd } = await site({
      '0.parquet': customers(0),
      '1.parquet': customers(1),
    });
    await Promise.all([worker(), worker()]);
    const fit = 'fit 0.parquet 1.parquet -k 4 --weights visits';
    const expected = json(`${fit} --out here.csv`);
    expect(expected).toMatchObject({ rows: 6000, features: ['age', 'income'], scaled: true });
    expect(json(`${fit} ${remote} --out there.csv --model model.json`)).toEqual(expected);
    expect(read('there.csv')).toBe(read('here.csv'));
    expect(run('predict model.json 0.parquet 1.parquet --out -').stdout).toBe(read('here.csv'));

    json(`${fit} ${remote} --out folder/`);
    const [header, ...lines] = read('here.csv').trimEnd().split('\n');
    expect(readdirSync(join(cwd, 'folder')).map((name) => read(`folder/${name}`))).toEqual(
      [0, 3000].map((first) => `${[header, ...lines.slice(first, first + 3000)].join('\n')}\n`),
    );
    expect(run(`${fit} ${remote} --out folder/`).stderr).toContain('must be a new or empty folder');

    json(`${fit} --out labels.npy`);
    const labels = new Int32Array(
      new Uint8Array(readFileSync(join(cwd, 'labels.npy')).subarray(-4 * 6000)).buffer,
    );
    expect([...labels]).toEqual(lines.map((line) => Number(line.split(',').at(-2))));
    expect(list().filter((name) => name.startsWith('.'))).toEqual([]);
  });

  it('chooses K, and takes any format, gaps, categories and a report', async () => {
    const { worker, json, run, read, remote } = await site({
      'a.npy': matrix(0, 600),
      'a.csv': 'x\n0\n1\n10\n11\n',
      'gap.parquet': customers(0, [1, null]),
    });
    await worker();
    for (const fit of ['fit a.npy --max 4', 'fit a.csv -k 2', 'fit gap.parquet -k 2 --effort fast'])
      expect(json(`${fit} ${remote}`)).toEqual(json(fit));
    // A report sweeps over K, which takes many round trips, so only the first fit writes one.
    for (const flags of ['--categorical visits --report r.html --max 2', '--missing drop']) {
      const [here, there] = ['', ` ${remote}`].map((where) => [
        run(`fit gap.parquet -k 2 --effort fast ${flags} --out o.csv --model m.json${where}`).stdout,
        ...['o.csv', 'm.json'].map(read),
        // A drawn silhouette may differ in its last digits between backends.
        read('r.html').replace(/<svg[^]*?<\/svg>/g, ''),
        run(`predict m.json gap.parquet${where}`).stdout,
      ]);
      expect(there).toEqual(here);
    }
    expect(json(`choose-k a.csv --max 2 ${remote}`)).toEqual(json('choose-k a.csv --max 2'));
    expect(json(`stream gap.parquet -k 2 ${remote}`)).toEqual(json('stream gap.parquet -k 2'));
  });

  it('gives the same result when a worker is killed midway', async () => {
    const { worker, json, launch, remote, advances } = await site(MATRICES);
    const [doomed] = await Promise.all([worker(), worker()]);
    const fit = launch(`${LONG_FIT} ${remote} --checkpoint saved`);
    await advances('saved');
    await doomed.stop();
    expect(await fit.ended).toBe(0);
    expect(fit.output()).toMatch(/Worker \S+ has left/);
    expect(jsonOf(fit.output())).toEqual(json(LONG_FIT));
  });

  it('gives up a worker that freezes, and takes it back when it wakes', async () => {
    const { worker, server, cwd } = await site(MATRICES);
    const [sleeper] = await Promise.all([worker(), worker()]);
    const data = await openPartitions(Object.keys(MATRICES).map((name) => join(cwd, name)));
    const notices: string[] = [];
    const backend = bullmqBackend({
      redis: server.url,
      silenceLimit: 2,
      onNotice: (notice) => notices.push(notice),
    });
    const options = { k: 9, init: 'random', maxIterations: 6, tolerance: 0 } as const;
    const steps = kmeansSteps(data, { ...options, backend });
    await steps.next();
    sleeper.process.kill('SIGSTOP');
    await steps.next();
    expect(notices[0]).toMatch(/has stopped answering/);
    sleeper.process.kill('SIGCONT');
    await vi.waitFor(() => expect(notices.at(-1)).toMatch(/has joined/), 20_000);
    let step = await steps.next();
    while (!step.done) step = await steps.next();
    expect(step.value).toEqual(await kmeans(data, { ...options, effort: 'fast' }));
  });

  it('resumes from its checkpoint after the coordinator, and then Redis, is killed', async () => {
    const { worker, json, launch, remote, advances, server, restartServer, list } = await site(MATRICES);
    const only = await worker();
    const line = `${LONG_FIT} ${remote} --checkpoint saved`;
    const first = launch(line);
    await advances('saved');
    await first.stop();

    const second = launch(line);
    await advances('saved');
    await server.stop();
    expect(await second.ended).toBe(1);
    expect(second.output()).toMatch(
      /^Resuming from the checkpoint saved.\nerror: Lost the connection to Redis/,
    );

    await restartServer();
    await only.prints(/Connected again/);
    expect(json(line)).toEqual(json(LONG_FIT));
    expect(list()).toEqual(Object.keys(MATRICES));
  });

  it('frees the workers when it is interrupted, and they leave when they are', async () => {
    const { worker, launch, remote, advances } = await site(MATRICES);
    const only = await worker();
    const fit = launch(`${LONG_FIT} ${remote} --checkpoint saved`);
    await advances('saved');
    expect(await fit.stop('SIGINT')).toBe(130);
    await only.prints(/Loaded[^]*Freed/);
    expect(await only.stop('SIGTERM')).toBe(0);
  });

  it('names the cause of a failure, and never the password', async () => {
    const huge = npy(Float64Array.of(1, 2, 1e200, 0), 2);
    const files = {
      'a.npy': matrix(0, 50),
      'narrow.npy': matrix(0, 50, 5),
      'cut.npy': matrix(0, 50).subarray(0, 500),
      'huge.npy': huge,
    };
    const { worker, run, server, cwd } = await site(files, ['--requirepass', 'sesame']);
    const url = `redis://:sesame@127.0.0.1:${server.port}`;
    const remote = `-k 2 --backend bullmq --redis ${url}`;
    const fails = (line: string, status: number, message: RegExp) => {
      const outcome = run(line);
      expect([outcome.status, outcome.stdout, outcome.stderr]).toEqual([
        status,
        '',
        expect.stringMatching(message),
      ]);
      expect(outcome.stderr).not.toMatch(/sesame|\n +at /);
    };
    fails(`fit a.npy ${remote}`, 1, /No workers are connected/);
    fails(
      `fit a.npy -k 2 --backend bullmq --redis redis://:sesame@127.0.0.1:${await freePort()}`,
      1,
      /Cannot connect to Redis/,
    );
    fails('fit a.npy -k 2 --backend bullmq', 2, /Name the Redis server/);
    fails(`worker --rediss=${url}`, 2, /unknown option/);

    mkdirSync(join(cwd, 'inner'));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, 'inner', name), bytes);
    const only = await worker('--data-dir inner', { KMEANS_REDIS_URL: url });
    fails(`fit a.npy ${remote}`, 1, /a.npy is outside the worker's data directory/);
    fails(`fit inner/a.npy ${remote} --out a.csv`, 1, /outside the worker's data directory/);
    fails(`fit inner/a.npy inner/narrow.npy ${remote}`, 1, /narrow.npy must have the same columns/);
    fails(`fit inner/a.npy inner/cut.npy ${remote}`, 1, /cut.npy was cut short/);
    fails(
      `fit inner/huge.npy ${remote} --scale none`,
      1,
      /Row 2, feature 1 of the partition inner\/huge.npy/,
    );

    // Each side has the folder at a path of its own.
    expect(run(`fit a.npy ${remote} --data-dir .`).status).toBe(0);
    writeFileSync(join(cwd, 'inner/a.npy'), matrix(1, 50));
    fails(`fit a.npy ${remote} --data-dir .`, 1, /is not the file that the fit began with/);
    rmSync(join(cwd, 'inner/a.npy'));
    fails(`fit a.npy ${remote} --data-dir .`, 1, /Cannot read .*a.npy: there is no such file/);
    expect(only.output()).not.toContain('sesame');
  });
});

it('describes the clusters of partitions under cosine as it does those of a table', () => {
  const { run, json } = scratch({ 'a.parquet': customers(0), 'b.parquet': customers(1) });
  const fit = 'fit a.parquet b.parquet -k 3 --metric cosine --scale standard --weights visits --effort fast';
  expect(run(`${fit} --out labels.npy`).stdout).toBe(run(fit).stdout);
  expect(json(`${fit} --out labels.npy`).traits).toEqual(json(fit).traits);
});
