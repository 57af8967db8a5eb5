// A fit's line to one worker. What is sent in one turn goes as one job, and one job is out at a time.
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { toBytes } from '../wire/codec';
import { JOB_OPTIONS, PREFIX, requestsKey } from '../wire/keys';
import { type Item, PROTOCOL, type Request, type Ticket } from '../wire/messages';
import { cutUp } from '../wire/pieces';

export interface Errand {
  /** Called when its turn comes, so that only the rows being sent are in memory. */
  item(): Item | Promise<Item>;
  /** About the most that it adds to a request or a reply, beside its arrays. */
  bytes: number;
  /** The arrays that its calls pass. A request holds each once, however many of its errands do. */
  arrays?: readonly ArrayBufferView[];
  /** It loads rows that another worker has read, so a failure is this worker's fault and not theirs. */
  isHandover?: boolean;
}

/** The errand may be tried again on another link. */
export class WorkerLost extends Error {}

interface Waiting extends Errand {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

interface Flight {
  request: number;
  errands: Waiting[];
  payload?: Buffer;
  /** How many checks have found neither its job nor its reply. */
  misses: number;
}

export interface LinkContext {
  readonly fit: string;
  readonly redis: Redis;
  readonly Queue: typeof Queue;
  /** How long a request or a reply should be, at most. */
  readonly messageBytes: number;
  nextRequest(): number;
  /** Throws if the server has no room for a message this long. */
  checkRoom(bytes: number): void;
  fail(error: unknown): void;
}

/** A reply may still be on its way when its job is first found gone. */
const MISSES_PER_RESEND = 4;
const MOST_RESENDS = 5;

export class Link {
  readonly queue: Queue<Ticket>;
  flight?: Flight;
  private readonly waiting: Waiting[] = [];
  private isFirst = true;
  private endedBy?: unknown;

  constructor(
    readonly worker: string,
    private readonly context: LinkContext,
  ) {
    this.queue = new context.Queue(worker, {
      connection: context.redis,
      prefix: PREFIX,
      defaultJobOptions: JOB_OPTIONS,
      skipMetasUpdate: true,
      skipVersionCheck: true,
    });
    // The session watches the connection, which all its queues share.
    this.queue.on('error', () => undefined);
  }

  get isOpen(): boolean {
    return this.endedBy === undefined;
  }

  send(errand: Errand): Promise<unknown> {
    if (!this.isOpen) return Promise.reject(this.endedBy);
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ ...errand, resolve, reject }) === 1) queueMicrotask(() => this.flush());
    });
  }

  /** Takes the answers to the request in flight. */
  land(answers: unknown[]): void {
    this.flight?.errands.forEach(({ resolve }, index) => resolve(answers[index]));
    this.flight = undefined;
    this.flush();
  }

  /** Sends the request again if Redis has lost its job or its reply. False if that has not helped. */
  async check(): Promise<boolean> {
    const { flight } = this;
    if (!flight?.payload || (await this.queue.getJobState(this.jobId(flight.request))) !== 'unknown')
      return true;
    if (this.flight === flight && ++flight.misses % MISSES_PER_RESEND === 0)
      await this.post(flight.request, flight.payload);
    return flight.misses < MISSES_PER_RESEND * MOST_RESENDS;
  }

  /** Refuses every errand, now and later. */
  end(reason: unknown): void {
    this.endedBy ??= reason;
    for (const { reject } of [...(this.flight?.errands ?? []), ...this.waiting.splice(0)]) reject(reason);
  }

  jobId(request: number): string {
    return `${this.context.fit}-${request}`;
  }

  /** Queues a job for a request. With no payload under it, the worker only sees whether the fit has ended. */
  async post(request: number, payload?: Buffer): Promise<void> {
    const { fit, redis } = this.context;
    const parcel = payload && cutUp(String(request), payload);
    await Promise.all([
      parcel && redis.hset(requestsKey(fit), request, parcel.head, ...parcel.pieces),
      this.queue.add('request', { fit, request }, { jobId: this.jobId(request) }),
    ]);
  }

  private flush(): void {
    if (this.flight || this.waiting.length === 0) return;
    const { messageBytes } = this.context;
    const counted = new Set<ArrayBufferView>();
    let bytes = 0;
    const past = this.waiting.findIndex((errand, index) => {
      bytes += errand.bytes;
      for (const array of errand.arrays ?? [])
        if (counted.size < counted.add(array).size) bytes += array.byteLength;
      return bytes > messageBytes && index > 0;
    });
    const errands = this.waiting.splice(0, past < 0 ? Infinity : past);
    this.flight = { request: this.context.nextRequest(), errands, misses: 0 };
    this.launch(this.flight).catch((error) => this.isOpen && this.context.fail(error));
  }

  private async launch(flight: Flight): Promise<void> {
    const request: Request = { protocol: PROTOCOL, first: this.isFirst, items: [] };
    this.isFirst = false;
    for (const { item } of flight.errands) request.items.push(await item());
    flight.payload = toBytes(request);
    this.context.checkRoom(flight.payload.length);
    if (this.isOpen) await this.post(flight.request, flight.payload);
  }
}
