// Cuts partitions into shards, has the workers load them, and presents them as one tensor.
import { joinTensors, type PartitionedPoints, type Tensor } from '@kmeans-kit/core';
import { type Call, planShards, relayTensor, SHARD_VALUES } from '@kmeans-kit/core/internal';
import { copyData } from '../wire/codec';
import { Placement } from './placement';
import { RemoteShard } from './remote-shard';
import type { Session } from './session';

/** Several to a worker, so that a newcomer can take some, and a lost worker's can be shared out. */
const SHARDS_PER_WORKER = 4;
/** Below this, a shard's messages cost more than its rows. */
const FEWEST_ROWS = 2048;
/** Rows that are not in files pass through Redis. */
const MOST_SENT_VALUES = 2 ** 22;

function defaultShardRows({ partitions, rows, cols }: PartitionedPoints, session: Session): number {
  const workers = session.links.size;
  const mostSent = Math.min(MOST_SENT_VALUES, session.messageBytes / 8);
  const mostValues = partitions.every(({ file }) => file) ? SHARD_VALUES : mostSent;
  const each = Math.max(SHARDS_PER_WORKER, Math.ceil(rows / workers / Math.ceil(mostValues / cols)));
  return Math.max(Math.ceil(rows / workers / each), Math.min(FEWEST_ROWS, Math.ceil(mostValues / cols)));
}

/**
 * Calls outlive the operation that made them, and its caller may then reuse the arrays. So they are copied:
 * once for all the shards, which an operation calls within one turn.
 */
function callCopier(): (call: Call) => Call {
  const copies = new Map<unknown, unknown>();
  function copy(arg: unknown): unknown {
    if (typeof arg !== 'object') return arg;
    if (copies.size === 0) queueMicrotask(() => copies.clear());
    if (!copies.has(arg)) copies.set(arg, copyData(arg));
    return copies.get(arg);
  }
  return (call) => ({ ...call, args: call.args.map(copy) });
}

export interface RemoteOptions {
  shardRows?: number;
  locate(path: string): string;
}

/** The tensor owns the session. */
export async function remoteTensor(
  session: Session,
  points: PartitionedPoints,
  { shardRows = defaultShardRows(points, session), locate }: RemoteOptions,
): Promise<Tensor> {
  const placement = new Placement(session);
  const shards = planShards(points.partitions, shardRows).map(
    (shard, id) => new RemoteShard(id, shard, { points, placement, locate }),
  );
  placement.spread(shards);
  const extents = await Promise.all(shards.map((shard) => shard.open()));
  const copied = callCopier();
  const tensors = shards.map((shard, id) =>
    relayTensor(
      { rows: shard.size, cols: points.cols, extent: extents[id] },
      {
        ask: (call) => shard.ask(copied(call)),
        tell: (call) => shard.tell(copied(call)),
        // The session's end frees all shards at once.
        dispose: () => Promise.resolve(),
      },
    ),
  );
  return { ...joinTensors(tensors), dispose: () => session.close() };
}
