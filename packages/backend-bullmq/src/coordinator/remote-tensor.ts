// Has the workers load some shards, and presents them as one tensor.
import { joinTensors, type Tensor } from '@kmeans-kit/core';
import { type Call, relayTensor } from '@kmeans-kit/core/internal';
import { copyData } from '../wire/codec';
import { Placement } from './placement';
import { RemoteShard } from './remote-shard';
import type { Session } from './session';
import type { ShardSource } from './shard-sources';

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

/** The tensor owns the session. */
export async function remoteTensor(session: Session, sources: ShardSource[]): Promise<Tensor> {
  const placement = new Placement(session);
  const shards = sources.map((source, id) => new RemoteShard(id, source, placement));
  placement.spread(shards);
  const extents = await Promise.all(shards.map((shard) => shard.open()));
  const copied = callCopier();
  const tensors = shards.map((shard, id) =>
    relayTensor(
      { rows: shard.size, cols: sources[id].cols, extent: extents[id] },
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
