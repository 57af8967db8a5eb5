// Buffers that are freed together.
import type { Queue } from './queue';

export class Arena {
  private readonly named = new Map<string, GPUBuffer>();

  constructor(private readonly queue: Queue) {}

  /** The buffer of this name. One that is new, or has to grow, is all zeros. */
  buffer(name: string, bytes: number): GPUBuffer {
    const known = this.named.get(name);
    if (known && known.size >= bytes) return known;
    if (known) this.queue.free(known);
    const made = this.queue.allocate(bytes);
    this.named.set(name, made);
    return made;
  }

  /** As `buffer`, but what it held is kept when it grows. */
  growing(name: string, bytes: number): GPUBuffer {
    const known = this.named.get(name);
    if (!known || known.size >= bytes) return this.buffer(name, bytes);
    const grown = this.queue.allocate(bytes);
    this.queue.copy([{ buffer: known, bytes: known.size }], grown);
    this.queue.free(known);
    this.named.set(name, grown);
    return grown;
  }

  /** As `buffer`, starting with these values. */
  filled(name: string, values: ArrayBufferView): GPUBuffer {
    const buffer = this.buffer(name, values.byteLength);
    this.queue.write(buffer, values);
    return buffer;
  }

  /** As `buffer`, with its first `zeroed` bytes, or all, set to zero. */
  cleared(name: string, bytes: number, zeroed = bytes): GPUBuffer {
    const buffer = this.buffer(name, bytes);
    this.queue.clear(buffer, zeroed);
    return buffer;
  }

  dispose(): void {
    for (const buffer of this.named.values()) this.queue.free(buffer);
    this.named.clear();
  }
}
