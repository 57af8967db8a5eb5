// Which workers there are: each names its connections, and Redis lists them, and drops them when the worker dies.
import { KMeansError } from '@kmeans-kit/core';
import type { Redis } from 'ioredis';
import { ROSTER_CLIENT } from './keys';
import type { Server } from './server';

function refusal(server: Server, command: string): (cause: Error) => never {
  return (cause) => {
    if (cause.name !== 'ReplyError') throw cause;
    const { message } = server.error(`CLIENT ${command} was refused by`, cause);
    throw new KMeansError(
      'backend',
      `${message} Fits find their workers by it, so the server must allow it.`,
    );
  };
}

/** ioredis names a connection whenever it is made, but passes over a refusal in silence. */
export async function enrol(redis: Redis, server: Server, id: string): Promise<void> {
  await redis.client('SETNAME', ROSTER_CLIENT + id).catch(refusal(server, 'SETNAME'));
}

/** Each worker's id, and the seconds since any connection of it spoke to Redis. */
export async function listWorkers(redis: Redis, server: Server): Promise<Map<string, number>> {
  // BullMQ's `getWorkers` would take a server without the command for one without workers.
  const clients = String(await redis.client('LIST').catch(refusal(server, 'LIST')));
  const silences = new Map<string, number>();
  for (const line of clients.split('\n').filter((client) => client.includes(` name=${ROSTER_CLIENT}`))) {
    const field = (name: string): string => line.split(` ${name}=`)[1].split(' ')[0];
    if (Number(field('db')) !== server.database) continue;
    const id = field('name').slice(ROSTER_CLIENT.length);
    silences.set(id, Math.min(Number(field('idle')), silences.get(id) ?? Infinity));
  }
  return silences;
}
