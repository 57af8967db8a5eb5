// Connects to Redis or Valkey, and words its failures without the password.
import type { ConnectionOptions } from 'node:tls';
import { isIP } from 'node:net';
import { KMeansError } from '@kmeans-kit/core';
import { badOption, onAbort } from '@kmeans-kit/core/internal';
import type { Redis, RedisOptions } from 'ioredis';
import * as z from 'zod/mini';
import { loadLibraries } from './libraries';

type Pem = string | Uint8Array;

/** Passed to Node's `tls.connect`. The usual ones are spelt out, so that callers need no Node typings. */
export interface TlsOptions {
  ca?: Pem | Pem[];
  cert?: Pem | Pem[];
  key?: Pem | Pem[];
  passphrase?: string;
  servername?: string;
  [option: string]: unknown;
}

export interface ServerOptions {
  /** `redis://[[user]:password@]host[:port][/database]`, or `rediss://…` for TLS. */
  redis: string;
  /** For `rediss://`: a private authority's `ca`, or a client certificate. */
  tls?: TlsOptions;
}

/** Checked by `Server`, whose messages do not repeat the value. */
export const serverShape = { redis: z.optional(z.unknown()), tls: z.optional(z.unknown()) };

/** Counted in ticks and not by the clock, so that a spell of work in this process is not taken for an outage. */
export const TICK_MS = 250;
const CONNECT_TICKS = 16;
const RECONNECT_MS = 200;

function parseUrl({ redis, tls }: ServerOptions): RedisOptions & { host: string; db: number } {
  try {
    const url = new URL(redis);
    const isPlain = url.search === '' && url.hash === '' && /^\/?\d*$/.test(url.pathname);
    if (!/^rediss?:$/.test(url.protocol) || !url.hostname || !isPlain) throw new TypeError();
    const host = url.hostname.replace(/^\[|\]$/g, '');
    return {
      host,
      port: Number(url.port || 6379),
      db: Number(url.pathname.slice(1)),
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      tls:
        url.protocol === 'rediss:'
          ? { servername: isIP(host) ? undefined : host, ...(tls as ConnectionOptions) }
          : undefined,
    };
  } catch {
    throw badOption(
      'redis',
      'must be a URL such as redis://127.0.0.1:6379 or rediss://user:password@host:6380/0, with any symbol in the password percent-encoded',
    );
  }
}

export class Server {
  /** Host and port, for messages. */
  readonly address: string;
  readonly database: number;
  readonly #options: RedisOptions;

  constructor(options: ServerOptions) {
    const parsed = parseUrl(options);
    if (options.tls && !parsed.tls) throw badOption('tls', 'needs a rediss:// URL');
    this.#options = parsed;
    this.address = `${parsed.host}:${parsed.port}`;
    this.database = parsed.db;
  }

  /** The cause is not attached, as ioredis hangs the failed command on it, and AUTH's holds the password. */
  error(what: string, cause: unknown): KMeansError {
    const { password } = this.#options;
    const { message, code } = cause as NodeJS.ErrnoException;
    const detail = (message || code || String(cause)).trim().replace(/\.$/, '');
    const safe = password ? detail.replaceAll(password, '***') : detail;
    return new KMeansError('backend', `${what} Redis at ${this.address}: ${safe}.`);
  }

  /** Redis's own refusal of a command. */
  refusal(cause: Error): KMeansError {
    return cause.message.startsWith('OOM ') ? this.full() : this.error('A command was refused by', cause);
  }

  full(): KMeansError {
    const message = `The maxmemory of Redis at ${this.address} leaves no room for this fit's messages. Raise it, or lower k.`;
    return new KMeansError('too-large', message, { reason: 'redis-memory' });
  }

  /** What a connection is made with. It holds the password. */
  optionsFor(connectionName?: string): RedisOptions {
    return { ...this.#options, connectionName, keepAlive: 5000, maxRetriesPerRequest: null };
  }

  /** Fails within seconds. Once made, a connection is restored for as long as it is wanted. */
  async connect({ name, signal }: { name?: string; signal?: AbortSignal }): Promise<Redis> {
    const { Redis } = await loadLibraries();
    signal?.throwIfAborted();
    let established = false;
    const redis = new Redis({
      ...this.optionsFor(name),
      // Lest a dead server hold the process open.
      disconnectTimeout: 100,
      retryStrategy: () => (established ? RECONNECT_MS : null),
    });
    let timer: NodeJS.Timeout | undefined;
    let stopListening: (() => void) | undefined;
    try {
      await new Promise((resolve, reject) => {
        let ticks = 0;
        redis.on('error', reject);
        timer = setInterval(
          () => ++ticks >= CONNECT_TICKS && reject(new Error('it did not answer')),
          TICK_MS,
        );
        stopListening = signal && onAbort(signal, reject);
        redis.select(this.database).then(resolve, reject);
      });
    } catch (error) {
      redis.disconnect();
      signal?.throwIfAborted();
      throw this.error('Cannot connect to', error);
    } finally {
      clearInterval(timer);
      stopListening?.();
    }
    established = true;
    return redis;
  }
}

/** The bytes that the server has left under its `maxmemory`. One that has no limit, or will not say, has no end of them. */
export async function freeBytes(redis: Redis): Promise<number> {
  const report = await redis.info('memory').catch(() => '');
  const [limit, used] = ['maxmemory', 'used_memory'].map((name) => parseInt(report.split(`\n${name}:`)[1]));
  return limit > 0 ? limit - used : Infinity;
}
