// A worker's sign of life. It comes from a thread, as a pass can hold the event loop for longer than any lease.
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { RedisOptions } from 'ioredis';
import { LEASE_MS } from './keys';
import type { Libraries } from './libraries';

export const HEARTBEAT_MS = 500;

/** A string, so that it needs no file of its own beside a bundle. */
const SCRIPT = `
const { parentPort, workerData: { library, options, keys } } = require('node:worker_threads');
const { Redis } = require(library);
const redis = new Redis(options).on('error', () => {});
parentPort.on('message', ({ key, isKept }) => (isKept ? keys.add(key) : keys.delete(key)));
setInterval(() => {
  if (redis.status === 'ready') for (const key of keys) redis.pexpire(key, ${LEASE_MS}).catch(() => {});
}, ${HEARTBEAT_MS});`;

const keys = new Set<string>();
const threads = new Set<Worker>();

/**
 * Has every heartbeat of this process renew the keys, until the returned function is called. A fit does so
 * too, since a worker in its process holds up its renewals as well.
 */
export function keepAlive(kept: readonly string[]): () => void {
  const announce = (isKept: boolean): void => {
    for (const key of kept) {
      keys[isKept ? 'add' : 'delete'](key);
      for (const thread of threads) thread.postMessage({ key, isKept });
    }
  };
  announce(true);
  return () => announce(false);
}

/** The file of the copy that is loaded, which is CommonJS however it was imported. */
function fileOf(Redis: Libraries['Redis']): string {
  const modules = Object.entries(createRequire(process.execPath).cache);
  const found = modules.find(([file, loaded]) => file.includes('ioredis') && loaded?.exports.Redis === Redis);
  if (!found) throw new Error('ioredis is not in a file of its own');
  return found[0];
}

/** Gives the function that stops it. */
export function startHeartbeat(
  Redis: Libraries['Redis'],
  options: RedisOptions,
  onFailure: (error: Error) => void,
): () => Promise<unknown> {
  try {
    const workerData = { library: fileOf(Redis), options, keys };
    const thread = new Worker(SCRIPT, { eval: true, workerData, execArgv: [] });
    thread
      .on('error', onFailure)
      .on('exit', () => threads.delete(thread))
      .unref();
    threads.add(thread);
    return () => thread.terminate();
  } catch (error) {
    onFailure(error as Error);
    return async () => undefined;
  }
}
