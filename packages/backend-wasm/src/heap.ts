// Hands out a WebAssembly memory. Only the main thread allocates.
import { KMeansError } from '@kmeans-kit/core';
import { HEAP_START } from '../assembly/constants';

const PAGE_BYTES = 65536;
const MOST_PAGES = 65536;
const FEWEST_PAGES = 4096;
/** Blocks start on a cache line, and have room after them for a vector loop to read past their end. */
const LINE_BYTES = 64;
const OVERRUN_BYTES = 128;

export interface Block {
  at: number;
  bytes: number;
}

/** Its address space is set aside at once, which a phone or a limit on virtual memory may refuse. */
export function createMemory(): { memory: WebAssembly.Memory; mostPages: number } {
  for (let mostPages = MOST_PAGES; ; mostPages /= 2) {
    try {
      return { memory: new WebAssembly.Memory({ initial: 4, maximum: mostPages, shared: true }), mostPages };
    } catch (cause) {
      if (mostPages > FEWEST_PAGES) continue;
      const message = 'This process has no address space to spare for WebAssembly. Use the js backend.';
      throw new KMeansError('backend', message, { cause });
    }
  }
}

export class Heap {
  private readonly space = createMemory();
  /** Being shared, it never moves, so a view of it outlives any growth. */
  readonly memory = this.space.memory;
  buffer = this.memory.buffer;
  view = new DataView(this.buffer);
  /** Free blocks in address order. The last runs to the end of the address space. */
  private readonly gaps: Block[] = [
    { at: HEAP_START, bytes: PAGE_BYTES * this.space.mostPages - HEAP_START },
  ];

  /** The block holds whatever was there before. */
  allocate(size: number): Block {
    const bytes = Math.ceil((size + OVERRUN_BYTES) / LINE_BYTES) * LINE_BYTES;
    const gap = this.gaps.find((candidate) => candidate.bytes >= bytes);
    if (!gap) throw outOfMemory(size);
    const { at } = gap;
    if (at + bytes > this.buffer.byteLength) this.growTo(at + bytes, size);
    gap.at += bytes;
    gap.bytes -= bytes;
    return { at, bytes };
  }

  free({ at, bytes }: Block): void {
    const { gaps } = this;
    let index = gaps.findIndex((gap) => gap.at > at);
    if (gaps[index].at === at + bytes) {
      gaps[index].at = at;
      gaps[index].bytes += bytes;
    } else {
      gaps.splice(index, 0, { at, bytes });
    }
    if (index-- > 0 && gaps[index].at + gaps[index].bytes === at) {
      gaps[index].bytes += gaps[index + 1].bytes;
      gaps.splice(index + 1, 1);
    }
  }

  private growTo(end: number, size: number): void {
    const pages = this.buffer.byteLength / PAGE_BYTES;
    // Pages cost nothing until they are touched, and growing interrupts every thread.
    const wanted = Math.min(Math.ceil((1.25 * end) / PAGE_BYTES), this.space.mostPages);
    try {
      this.memory.grow(wanted - pages);
    } catch (cause) {
      throw outOfMemory(size, cause);
    }
    this.buffer = this.memory.buffer;
    this.view = new DataView(this.buffer);
  }
}

function outOfMemory(size: number, cause?: unknown): KMeansError {
  const message = `WebAssembly has no room for another ${Math.ceil(size / 1e6)} MB. Use a smaller k or less data, or fit from a stream.`;
  return new KMeansError('too-large', message, { cause });
}

type ArrayType<T> = {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

/** Blocks that are freed together. An array's `byteOffset` is its address. */
export class Arena {
  private blocks: Block[] = [];

  private readonly children = new Set<Arena>();

  /** Freeing `parent` frees this too, so nothing outlives its tensor, even after an error. */
  constructor(
    private readonly heap: Heap,
    private readonly parent?: Arena,
  ) {
    parent?.children.add(this);
  }

  address(bytes: number): number {
    const block = this.heap.allocate(bytes);
    this.blocks.push(block);
    return block.at;
  }

  array<T>(Type: ArrayType<T>, length: number): T {
    const at = this.address(length * Type.BYTES_PER_ELEMENT);
    return new Type(this.heap.buffer, at, length);
  }

  /** The address of a copy of the values. */
  copy(Type: ArrayType<Int32Array | Float32Array | Float64Array>, values: ArrayLike<number>): number {
    const array = this.array(Type, values.length);
    array.set(values);
    return array.byteOffset;
  }

  free(): void {
    for (const child of this.children) child.free();
    this.parent?.children.delete(this);
    for (const block of this.blocks.reverse()) this.heap.free(block);
    this.blocks = [];
  }
}
