// One fit's dealings with Redis: its lease, its replies, and which workers are there.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KMeansError } from '@kmeans-kit/core';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { fromBytes } from '../wire/codec';
import { LEASE_MS, PREFIX, repliesKey, requestsKey, ROSTER, ROSTER_CLIENT } from '../wire/keys';
import { type Libraries, loadLibraries } from '../wire/libraries';
import { type Reply, replySchema } from '../wire/messages';
import type { Server } from '../wire/server';
import { Link, type LinkContext, WorkerLost } from './link';

export interface SessionOptions {
  server: Server;
  /** In seconds. */
  waitForWorkers: number;
  silenceLimit: number;
  onNotice?: (message: string) => void;
  signal?: AbortSignal;
}

const TICK_MS = 250;
/** Counted in ticks and not by the clock, so that a spell of work in this process is not taken for an outage. */
const OUTAGE_TICKS = 20;
const POLL_MS = 2;
const FAREWELL_MS = 1000;

export class Session implements LinkContext {
  readonly fit = randomUUID();
  readonly links = new Map<string, Link>();
  private readonly roster: Queue;
  /** Workers that could not take a shard over. */
  private readonly shunned = new Set<string>();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private readonly onAbort = (): void => this.fail(this.options.signal?.reason);
  private requests = 0;
  private quietTicks = 0;
  private surveying?: Promise<void>;
  private failure?: { error: unknown };

  private constructor(
    readonly Queue: Libraries['Queue'],
    readonly redis: Redis,
    private readonly listener: Redis,
    private readonly options: SessionOptions,
  ) {
    // Every link's queue listens to this connection.
    redis.setMaxListeners(0);
    this.roster = new Queue(ROSTER, { connection: redis, prefix: PREFIX, skipMetasUpdate: true });
    this.roster.on('error', () => undefined);
    options.signal?.addEventListener('abort', this.onAbort);
    this.listen().catch((error) => this.fail(error));
  }

  /** Connects, and waits for at least one worker. */
  static async open(options: SessionOptions): Promise<Session> {
    const { Queue } = await loadLibraries();
    const redis = await options.server.connect();
    const listener = await options.server.connect().catch((error) => {
      redis.disconnect();
      throw error;
    });
    const session = new Session(Queue, redis, listener, options);
    try {
      options.signal?.throwIfAborted();
      session.tick();
      await session.awaitWorkers();
      return session;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  nextRequest(): number {
    return ++this.requests;
  }

  /** Returns once there is a link, and throws once there is no hope of one. */
  async awaitWorkers(): Promise<void> {
    const { server, waitForWorkers } = this.options;
    const deadline = Date.now() + 1000 * waitForWorkers;
    while (!this.failure && this.links.size === 0) {
      // In an outage nothing is known of the workers, and the outage is the error to report.
      if (Date.now() >= deadline && this.quietTicks === 0) {
        const what = this.requests > 0 ? 'No workers are left on' : 'No workers are connected to';
        const advice = 'Start one with: kmeans worker --redis URL';
        this.fail(new KMeansError('backend', `${what} Redis at ${server.address}. ${advice}`));
      }
      await sleep(POLL_MS);
    }
    if (this.failure) throw this.failure.error;
  }

  /** Ends every errand with this error, so that no one waits for slower workers to hear of it. */
  fail(error: unknown): void {
    const isOurs = error instanceof KMeansError || this.options.signal?.aborted;
    const isFromRedis = !isOurs && (error as Error | undefined)?.name === 'ReplyError';
    this.failure ??= {
      error: isFromRedis ? this.options.server.error('A command was refused by', error) : error,
    };
    for (const link of this.links.values()) link.end(this.failure.error);
  }

  /** Removes the fit's keys, and has the workers free its shards. */
  async close(): Promise<void> {
    const isReachable = this.quietTicks < OUTAGE_TICKS;
    this.fail(new KMeansError('backend', 'The tensor has been disposed of.'));
    clearInterval(this.ticker);
    this.options.signal?.removeEventListener('abort', this.onAbort);
    // If this fails, the lease runs out by itself.
    const farewell = this.farewell().catch(() => undefined);
    if (isReachable) await Promise.race([farewell, sleep(2 * FAREWELL_MS, undefined, { ref: false })]);
    this.listener.disconnect();
    this.redis.disconnect();
  }

  private async farewell(): Promise<void> {
    await this.surveying;
    await this.redis.del(requestsKey(this.fit), repliesKey(this.fit));
    const deadline = Date.now() + FAREWELL_MS;
    const last = this.nextRequest();
    await Promise.all(
      [...this.links.values()].map(async (link) => {
        await link.post(last);
        while (Date.now() < deadline) {
          if ((await link.queue.getJobState(link.jobId(last))) === 'unknown') return;
          await sleep(1);
        }
        // A busy worker will notice that the lease has gone, and a dead one must not leave its queue.
        if (!(await this.listWorkers()).has(link.worker)) return link.queue.obliterate({ force: true });
        for (const request of [link.flight?.request ?? last, last])
          await link.queue.remove(link.jobId(request));
      }),
    );
  }

  private async listen(): Promise<void> {
    while (!this.failure) {
      const popped = await this.listener.blpopBuffer(repliesKey(this.fit), 1);
      if (popped) this.receive(this.decode(popped[1]));
    }
  }

  private decode(bytes: Buffer): Reply {
    try {
      return fromBytes(bytes, replySchema);
    } catch (cause) {
      throw new KMeansError('backend', 'A worker sent a reply that cannot be read.', { cause });
    }
  }

  private receive(reply: Reply): void {
    // A second reply to a request finds no one waiting, and so counts for nothing.
    const link = [...this.links.values()].find(({ flight }) => flight?.request === reply.request);
    if (!link || this.failure) return;
    if (reply.kind === 'answers') return link.land(reply.answers);
    if (reply.kind === 'forgotten') return this.lose(link, 'has let its partitions go');
    const { code, message, ...place } = reply.fault;
    if (this.links.size > 1 && link.flight?.errands.some((errand) => errand.isHandover)) {
      this.shunned.add(link.worker);
      return this.lose(link, `cannot take part (${message})`);
    }
    this.fail(new KMeansError(code, `${message} (Reported by worker ${link.worker}.)`, place));
  }

  private lose(link: Link, why: string): void {
    if (!link.isOpen) return;
    this.links.delete(link.worker);
    link.end(new WorkerLost(`Worker ${link.worker} ${why}.`));
    this.options.onNotice?.(`Worker ${link.worker} ${why}.`);
  }

  private tick(): void {
    if (++this.quietTicks >= OUTAGE_TICKS) {
      this.fail(this.options.server.error('Lost the connection to', new Error('it has stopped answering')));
    }
    if (this.failure) return;
    this.surveying ??= this.survey()
      .catch((error) => this.fail(error))
      .finally(() => (this.surveying = undefined));
  }

  /** Each worker's id, and the seconds since it last spoke to Redis. */
  private async listWorkers(): Promise<Map<string, number>> {
    const clients = await this.roster.getWorkers();
    const ours = clients.filter(({ db }) => Number(db) === this.options.server.database);
    return new Map(ours.map(({ rawname, idle }) => [rawname.slice(ROSTER_CLIENT.length), Number(idle)]));
  }

  private async survey(): Promise<void> {
    const { silenceLimit, onNotice } = this.options;
    const key = requestsKey(this.fit);
    const [silences] = await Promise.all([
      this.listWorkers(),
      this.redis.hset(key, 'lease', 1),
      this.redis.pexpire(key, LEASE_MS),
    ]);
    this.quietTicks = 0;
    if (this.failure) return;
    for (const [worker, silence] of silences) {
      if (this.links.has(worker) || this.shunned.has(worker) || silence >= silenceLimit) continue;
      this.links.set(worker, new Link(worker, this));
      if (this.requests > 0) onNotice?.(`Worker ${worker} has joined.`);
    }
    await Promise.all([...this.links.values()].map((link) => this.examine(link, silences.get(link.worker))));
  }

  private async examine(link: Link, silence: number | undefined): Promise<void> {
    const busy = (link.flight?.errands ?? []).reduce((most, { seconds }) => Math.max(most, seconds), 0);
    const isSilent = link.flight && (silence ?? 0) >= this.options.silenceLimit + busy;
    if (silence === undefined || isSilent) {
      this.lose(link, isSilent ? 'has stopped answering' : 'has left');
      // Another fit may be clearing the same queue away.
      await link.queue.obliterate({ force: true }).catch(() => undefined);
    } else if (!(await link.check())) {
      this.shunned.add(link.worker);
      this.lose(link, 'does not reply to its jobs');
    }
  }
}
