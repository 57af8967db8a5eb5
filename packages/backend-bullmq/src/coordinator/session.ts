// One fit's dealings with Redis: its lease, its replies, and which workers are there.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KMeansError, phrase, word } from '@kmeans-kit/core';
import { onAbort } from '@kmeans-kit/core/internal';
import type { Redis } from 'ioredis';
import { fromBytes } from '../wire/codec';
import { keepAlive } from '../wire/heartbeat';
import { LEASE_MS, repliesKey, requestsKey } from '../wire/keys';
import { type Libraries, loadLibraries } from '../wire/libraries';
import { type Reply, replySchema } from '../wire/messages';
import { collect } from '../wire/pieces';
import { listWorkers } from '../wire/roster';
import { freeBytes, type Server, TICK_MS } from '../wire/server';
import { Link, type LinkContext, WorkerLost } from './link';

export interface SessionOptions {
  server: Server;
  /** In seconds. */
  waitForWorkers: number;
  silenceLimit: number;
  onNotice?: (message: string) => void;
  signal?: AbortSignal;
}

const OUTAGE_TICKS = 20;
const POLL_MS = 2;
const FAREWELL_MS = 1000;
const MESSAGE_BYTES = { least: 2 ** 16, most: 2 ** 26 };
/** Redis holds a message in a connection's buffer as well as under its key. */
const COPIES_IN_REDIS = 2;
/** A fit plans on this fraction of the server's free memory, and leaves the rest to others. */
const MEMORY_SHARE = 1 / 4;

export class Session implements LinkContext {
  readonly fit = randomUUID();
  readonly links = new Map<string, Link>();
  /** Workers that could not take a shard over. */
  private readonly shunned = new Set<string>();
  /** It alone keeps the process alive, and only while an answer is due, so a fit that is dropped holds nothing open. */
  private readonly ticker = setInterval(() => this.tick(), TICK_MS).unref();
  private readonly stopRenewing = keepAlive([requestsKey(this.fit), repliesKey(this.fit)]);
  private stopListening?: () => void;
  private freeBytes = Infinity;
  private requests = 0;
  private waits = 0;
  private quietTicks = 0;
  private surveying?: Promise<void>;
  private failure?: { error: unknown };
  private closing?: Promise<void>;

  private constructor(
    readonly Queue: Libraries['Queue'],
    readonly redis: Redis,
    private readonly listener: Redis,
    private readonly options: SessionOptions,
  ) {
    // Every link's queue listens to this connection.
    redis.setMaxListeners(0);
    for (const connection of [redis, listener])
      connection.on('connect', () => connection.stream.unref()).stream.unref();
    this.listen().catch((error) => this.fail(error));
  }

  /** Connects, and waits for at least one worker. */
  static async open(options: SessionOptions): Promise<Session> {
    const { server, signal } = options;
    const { Queue } = await loadLibraries();
    const redis = await server.connect({ signal });
    const listener = await server.connect({ signal }).catch((error) => {
      redis.disconnect();
      throw error;
    });
    const session = new Session(Queue, redis, listener, options);
    session.stopListening = signal && onAbort(signal, () => session.fail(signal.reason));
    try {
      // Redis answers in order, so this is known before any worker is.
      void freeBytes(redis).then((bytes) => (session.freeBytes = bytes));
      session.tick();
      await session.awaitWorkers();
      return session;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  get messageBytes(): number {
    const share = (MEMORY_SHARE * this.freeBytes) / COPIES_IN_REDIS / this.links.size;
    return Math.min(Math.max(share, MESSAGE_BYTES.least), MESSAGE_BYTES.most);
  }

  /** A server that evicts would not refuse the message, but drop other keys for it. */
  checkRoom(bytes: number): void {
    if (bytes > Math.max(this.freeBytes / COPIES_IN_REDIS, 2 * MESSAGE_BYTES.least))
      throw this.options.server.full();
  }

  async waitFor<Answer>(answer: Promise<Answer>): Promise<Answer> {
    if (this.waits++ === 0) this.ticker.ref();
    try {
      return await answer;
    } finally {
      if (--this.waits === 0) this.ticker.unref();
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

  /** Ends every errand with this error, so that no one waits for slower workers to hear of it, and frees the fit. */
  fail(error: unknown): void {
    const isOurs = error instanceof KMeansError || this.options.signal?.aborted;
    const isFromRedis = !isOurs && (error as Error | undefined)?.name === 'ReplyError';
    this.failure ??= { error: isFromRedis ? this.options.server.refusal(error as Error) : error };
    for (const link of this.links.values()) link.end(this.failure.error);
    this.closing ??= this.leave();
  }

  /** Resolves once the fit's keys are gone, and the workers have been told to free its shards. */
  async close(): Promise<void> {
    this.fail(new KMeansError('backend', 'The tensor has been disposed of.'));
    await this.closing;
  }

  private async leave(): Promise<void> {
    this.stopListening?.();
    this.stopRenewing();
    // If this fails, the lease runs out by itself.
    const farewell = this.farewell().catch(() => undefined);
    if (this.quietTicks < OUTAGE_TICKS)
      await this.waitFor(Promise.race([farewell, sleep(2 * FAREWELL_MS, undefined, { ref: false })]));
    clearInterval(this.ticker);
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
        if (!(await listWorkers(this.redis, this.options.server)).has(link.worker))
          return link.queue.obliterate({ force: true });
        for (const request of [link.flight?.request ?? last, last])
          await link.queue.remove(link.jobId(request));
      }),
    );
  }

  private async listen(): Promise<void> {
    while (!this.failure) {
      const popped = await this.listener.blpopBuffer(repliesKey(this.fit), 1);
      const bytes = popped && (await collect(this.listener, requestsKey(this.fit), popped[1]));
      if (bytes) this.receive(this.decode(bytes));
    }
  }

  private decode(bytes: Buffer): Reply {
    try {
      return fromBytes(bytes, replySchema);
    } catch (cause) {
      const message =
        'A worker sent a reply that cannot be read. Do the fit and its workers run the same release?';
      throw new KMeansError('backend', message, { cause });
    }
  }

  private receive(reply: Reply): void {
    // A second reply to a request finds no one waiting, and so counts for nothing.
    const link = [...this.links.values()].find(({ flight }) => flight?.request === reply.request);
    if (!link || this.failure) return;
    if (reply.kind === 'answers') return link.land(reply.answers);
    if (reply.kind === 'forgotten') return this.lose(link, 'has let its partitions go');
    const { fault } = reply;
    if (this.links.size > 1 && link.flight?.errands.some((errand) => errand.isHandover)) {
      this.shunned.add(link.worker);
      return this.lose(link, `cannot take part (${word(fault.phrase)})`);
    }
    this.fail(
      new KMeansError(fault.code, phrase`${fault.phrase} (Reported by worker ${link.worker}.)`, fault),
    );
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

  private async survey(): Promise<void> {
    const { server, silenceLimit, onNotice } = this.options;
    const key = requestsKey(this.fit);
    const [silences] = await Promise.all([
      listWorkers(this.redis, server),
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
    const isSilent = link.flight && (silence ?? 0) >= this.options.silenceLimit;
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
