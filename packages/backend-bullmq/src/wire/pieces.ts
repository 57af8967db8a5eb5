// Long messages go through Redis in pieces, as it drops a connection that sends a value over `proto-max-bulk-len`.
import type { Redis } from 'ioredis';

/** Neither that limit nor `client-query-buffer-limit` can be set under a mebibyte. */
export const PIECE_BYTES = 2 ** 19;

/** A list of fields begins so in JSON, and a message never does. */
const LIST_START = '['.charCodeAt(0);

export interface Parcel {
  /** The message, or the list of the fields that hold it. */
  head: Buffer;
  /** Those fields and their values by turns, for the fit's hash. */
  pieces: (string | Buffer)[];
}

export function cutUp(name: string, message: Buffer): Parcel {
  if (message.length <= PIECE_BYTES) return { head: message, pieces: [] };
  const fields = Array.from({ length: Math.ceil(message.length / PIECE_BYTES) }, (_, at) => `${name}.${at}`);
  return {
    head: Buffer.from(JSON.stringify(fields)),
    pieces: fields.flatMap((field, at) => [
      field,
      message.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
    ]),
  };
}

/** Takes the message out of the hash. With a piece missing it gives nothing, and the request is sent again in time. */
export async function collect(redis: Redis, key: string, head: Buffer): Promise<Buffer | undefined> {
  if (head[0] !== LIST_START) return head;
  const fields: string[] = JSON.parse(head.toString());
  const [pieces] = await Promise.all([redis.hmgetBuffer(key, ...fields), redis.hdel(key, ...fields)]);
  return pieces.every((piece) => piece !== null) ? Buffer.concat(pieces) : undefined;
}
