// A worker: it takes jobs from its own queue, and keeps each fit's shards for as long as the fit holds its lease.
import { randomBytes, randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { KMeansError, type TensorBackend } from '@kmeans-kit/core';
import { optionShape, parseOptions, type PartitionFiles } from '@kmeans-kit/core/internal';
import type { Job } from 'bullmq';
import * as z from 'zod/mini';
import { HEARTBEAT_MS, keepAlive, startHeartbeat } from '../wire/heartbeat';
import { JOB_OPTIONS, LEASE_MS, PREFIX, repliesKey, requestsKey, ROSTER_CLIENT } from '../wire/keys';
import { ticketSchema } from '../wire/messages';
import { loadLibraries } from '../wire/libraries';
import { collect, cutUp } from '../wire/pieces';
import { enrol } from '../wire/roster';
import { Server, type ServerOptions, serverShape } from '../wire/server';
import { DataDir } from './data-dir';
import { Holding } from './holding';

export interface WorkerOptions extends ServerOptions {
  /** What it computes on. */
  backend: TensorBackend;
  /** How it reads partitions that are files. */
  files?: PartitionFiles;
  /** It reads and writes only under this folder. Default: the working directory. */
  dataDir?: string;
  /** Hears what it loads, frees and fails at. */
  onNotice?: (message: string) => void;
  /** Called when it has freed a fit's shards. */
  onRelease?: () => void;
}

export interface RunningWorker {
  readonly id: string;
  /** The server's host and port. */
  readonly address: string;
  readonly dataDir: string;
  /** Leaves. Fits under way move their shards to other workers. */
  close(): Promise<void>;
}

const listener = z.optional(z.custom((hear) => typeof hear === 'function', 'a function'));
const schema = z.strictObject({
  ...serverShape,
  backend: optionShape.backend,
  files: z.optional(z.unknown()),
  dataDir: z._default(z.string('a path'), '.'),
  onNotice: listener,
  onRelease: listener,
});

const CLOSING_MS = 2000;

/** A reply to a fit that has ended would be left behind, so the test and the push are one step. */
const REPLY_SCRIPT = `
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HDEL', KEYS[1], ARGV[1])
for at = 4, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
redis.call('RPUSH', KEYS[2], ARGV[3])
return redis.call('PEXPIRE', KEYS[2], ARGV[2])`;

/** Resolves once fits can find the worker. It outlives outages of the server, until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const server = new Server(options ?? {});
  const dataDir = await DataDir.open(parseOptions(schema, options).dataDir);
  const { backend, files, onRelease, onNotice: log = () => undefined } = options;
  const id = `${hostname().replace(/[^\w.-]/g, '_')}-${process.pid}-${randomBytes(3).toString('hex')}`;
  const { Queue, Redis, UnrecoverableError, Worker } = await loadLibraries();
  const redis = await server.connect({ name: ROSTER_CLIENT + id });
  const holdings = new Map<string, Holding>();
  const heldBytes = (): number => [...holdings.values()].reduce((sum, { bytes }) => sum + bytes, 0);

  // Jobs and releases take turns, so that no shard is freed in the middle of a pass.
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = turn.then(work);
    turn = done.catch(() => undefined);
    return done;
  }

  async function release(fit: string): Promise<void> {
    if (!holdings.has(fit)) return;
    await holdings.get(fit)?.dispose();
    holdings.delete(fit);
    onRelease?.();
    log(`Freed fit ${fit}.`);
  }

  async function serve({ data }: Job<unknown>): Promise<void> {
    const ticket = z.safeParse(ticketSchema, data);
    if (!ticket.success) throw new UnrecoverableError('The job is not a request of a fit.');
    const { fit, request } = ticket.data;
    const [lease, head] = await redis.hmgetBuffer(requestsKey(fit), 'lease', String(request));
    if (!lease) return release(fit);
    const bytes = head && (await collect(redis, requestsKey(fit), head));
    if (!bytes) return;
    const holding = holdings.get(fit) ?? new Holding({ backend, files, dataDir, log, heldBytes });
    holdings.set(fit, holding);
    const reply = await holding.reply(request, bytes);
    if (!reply) return;
    const parcel = cutUp(`reply-${request}`, reply);
    const keys = [requestsKey(fit), repliesKey(fit)];
    await redis.eval(REPLY_SCRIPT, keys.length, ...keys, request, LEASE_MS, parcel.head, ...parcel.pieces);
  }

  let lastComplaint = '';
  function complain(error: unknown): void {
    const { message } = server.error('Trouble with', error);
    if (message !== lastComplaint) log((lastComplaint = message));
  }
  redis.on('ready', () => log((lastComplaint = `Connected again to Redis at ${server.address}.`)));

  const place = { connection: redis, prefix: PREFIX };
  const queue = new Queue(id, { ...place, streams: { events: { maxLen: 10 } } }).on('error', complain);
  // BullMQ renews a job's lock from the event loop, and so not during a pass.
  const take = (job: Job<unknown>): Promise<void> =>
    inTurn(() => serve(job)).finally(keepAlive([`${queue.toKey(String(job.id))}:lock`]));
  const worker = new Worker(id, take, { ...place, runRetryDelay: 200 }).on('error', complain);
  const queueKeys = ['meta', 'id', 'events', 'marker'].map((key) => queue.toKey(key));
  const stopRenewing = keepAlive(queueKeys);
  const stopHeartbeat = startHeartbeat(Redis, server.optionsFor(ROSTER_CLIENT + id), ({ name, message }) => {
    const why = name === 'DataCloneError' ? 'its TLS options are not plain data' : message;
    log(`The worker has no heartbeat thread (${why}), so a fit's silenceLimit must outlast a pass.`);
  });

  /** Frees the fits that have ended. It renews the queue too, for a worker that has no thread to. */
  async function sweep(): Promise<void> {
    const renewals = queueKeys.map((key) => redis.pexpire(key, LEASE_MS));
    const checks = [...holdings].map(async ([fit, holding]) => {
      if (await redis.hexists(requestsKey(fit), 'lease')) return;
      holding.abandonment.abort();
      inTurn(() => release(fit)).catch(complain);
    });
    await Promise.all([...renewals, ...checks]);
  }
  const sweeper = setInterval(() => redis.status === 'ready' && sweep().catch(complain), HEARTBEAT_MS);

  async function leave(): Promise<void> {
    await worker.close();
    await queue.obliterate({ force: true });
  }

  async function close(): Promise<void> {
    clearInterval(sweeper);
    stopRenewing();
    for (const holding of holdings.values()) holding.abandonment.abort();
    await stopHeartbeat();
    if (redis.status === 'ready')
      await Promise.race([leave().catch(complain), sleep(CLOSING_MS, 0, { ref: false })]);
    else await worker.close(true);
    redis.disconnect();
    for (const fit of [...holdings.keys()]) await release(fit);
  }

  try {
    // An empty job shows that the server allows what BullMQ needs, and makes the queue's keys before any fit.
    await Promise.all([
      enrol(redis, server, id),
      worker.waitUntilReady(),
      queue.add('request', { fit: randomUUID(), request: 0 }, JOB_OPTIONS),
    ]);
    await sweep();
  } catch (error) {
    await close();
    throw error instanceof KMeansError ? error : server.refusal(error as Error);
  }
  return { id, address: server.address, dataDir: dataDir.root, close };
}
