// Room in an engine's memory that the host fills with rows, so that uploading them needs no copy.
import type { NumericArray, Reservation } from '@kmeans-kit/core';
import type { Engine } from './engine';
import { Arena } from './heap';
import { leaseEngine } from './leases';

/** Anything larger would leave no room for its own tensor in the same engine. */
const MOST_BYTES = 1.1e9;

interface Room {
  engine: Engine;
  values: Float64Array;
  /** Adds a user, and gives the function by which it leaves. The last to leave frees the room. */
  enter(): () => void;
}

const rooms = new Set<Room>();

export async function reserve(length: number, threads: number): Promise<Reservation | undefined> {
  if (length === 0 || 8 * length > MOST_BYTES) return undefined;
  const { engine, release } = await leaseEngine(threads, 8 * length);
  const arena = new Arena(engine.heap);
  let values: Float64Array;
  try {
    values = arena.array(Float64Array, length);
  } catch {
    release();
    return undefined;
  }
  let users = 0;
  const leave = (): void => {
    if (--users > 0) return;
    rooms.delete(room);
    arena.free();
    release();
  };
  const room: Room = { engine, values, enter: () => (users++, leave) };
  rooms.add(room);
  return { values, release: room.enter() };
}

/** If the data lies in a reservation in this engine, keeps that alive until the returned function is called. */
export function holdReservation(engine: Engine, data: NumericArray): (() => void) | undefined {
  for (const room of rooms) {
    const { buffer, byteOffset, byteLength } = room.values;
    const inside = data.byteOffset >= byteOffset && data.byteOffset < byteOffset + byteLength;
    if (room.engine === engine && inside && data.buffer === buffer && data instanceof Float64Array)
      return room.enter();
  }
  return undefined;
}
