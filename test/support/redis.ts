// The one way in which tests and benchmarks start a Redis server: on loopback, on a free port, saving nothing.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** `REDIS_SERVER` may name another, such as `valkey-server`. */
const COMMAND = process.env.REDIS_SERVER || 'redis-server';

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing server is a failure there. */
export const skipWithoutRedis = !process.env.CI && spawnSync(COMMAND, ['--version']).status !== 0;

export interface Started {
  process: ChildProcess;
  /** All that it has printed so far. */
  output(): string;
  /** Resolves when it has printed this, and rejects if it ends first. */
  prints(pattern: RegExp): Promise<void>;
  /** Resolves to its exit code. */
  ended: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a program, and keeps what it prints. */
export function start(
  command: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Started {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => child.emit('printed', (output += text)));
  }
  const ended = once(child, 'close').then(([code]) => code as number | null);
  return {
    process: child,
    output: () => output,
    ended,
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = (): unknown => (pattern.test(output) ? resolve() : child.once('printed', look));
        look();
        ended.then(
          () => reject(new Error(`${command} ended before printing ${pattern}:\n${output}`)),
          reject,
        );
      }),
    stop(signal = 'SIGKILL') {
      child.kill(signal);
      return ended;
    },
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface RedisServer extends Started {
  port: number;
  url: string;
}

/** The caller stops it. */
export async function startRedis(args: string[] = [], port?: number): Promise<RedisServer> {
  port ??= await freePort();
  const server = start(COMMAND, ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...args]);
  await server.prints(/ready to accept connections/i);
  return { ...server, port, url: `redis://127.0.0.1:${port}` };
}
