// As many rows as fit one set of the device's buffers: the caller's values, and their float32 copy.
import {
  type Extent,
  extentOf,
  type Float32Frame,
  float32Frame,
  type NumericArray,
  type Points,
} from '@kmeans-kit/core';
import { Arena } from '../gpu/arena';
import type { Kernel, Shape } from '../gpu/kernel';
import { Queue, WRITE_BYTES } from '../gpu/queue';
import { depthFor } from '../kernels/filter';
import { FRAME_COPY, NORMS } from '../kernels/frame-copy';
import { SHORTLIST_BYTES } from '../kernels/pools';
import { PAIR_BYTES_PER_ROW } from '../kernels/probe';
import { PARTIAL_BYTES, REDUCE_EXTENT } from '../kernels/reduce-extent';
import { GROUP_SIZE, LIST_HEADER_BYTES } from '../wgsl/common';
import { plainFrame } from './plain-frame';

/** Enough to fill the largest GPU. Kernels loop over whatever is left. */
const MOST_GROUPS = 8192;
const REDUCTION_GROUPS = 2048;
const PIECES_UNDER_WAY = 3;

export interface CentroidBuffers {
  centroids: GPUBuffer;
  centroidCopy: GPUBuffer;
  centroidNorms: GPUBuffer;
}

function quadsFor(cols: number): number {
  return Math.ceil(cols / (4 * depthFor(cols))) * depthFor(cols);
}

/** The narrowest floating-point array that holds every value of this kind. */
function floatKindFor(values: NumericArray): Float32ArrayConstructor | Float64ArrayConstructor {
  return values.BYTES_PER_ELEMENT < 4 || values instanceof Float32Array ? Float32Array : Float64Array;
}

/** The most rows of a shard, where no buffer may be larger than `bytes`. */
export function mostRows({ matrix: { data, cols } }: Points, bytes: number): number {
  const rowBytes = Math.max(
    cols * floatKindFor(data).BYTES_PER_ELEMENT,
    16 * quadsFor(cols),
    PAIR_BYTES_PER_ROW,
    SHORTLIST_BYTES,
  );
  return Math.max(1, Math.floor((bytes - LIST_HEADER_BYTES) / rowBytes));
}

export class Shard {
  readonly queue: Queue;
  /** For buffers that last as long as the shard, and those that its operations use in turn. */
  readonly arena: Arena;
  readonly rows: number;
  readonly cols: number;
  readonly weighted: number;
  extent!: Extent;
  frame!: Float32Frame;
  buffers!: Record<'values' | 'weights' | 'origin' | 'copy' | 'norms' | 'everyRow', GPUBuffer>;
  private readonly shape: Shape;
  private readonly parts = new Set<Arena>();

  private constructor(
    device: GPUDevice,
    readonly points: Points,
  ) {
    const { data, rows, cols } = points.matrix;
    this.queue = new Queue(device);
    this.arena = new Arena(this.queue);
    this.rows = rows;
    this.cols = cols;
    this.weighted = Number(points.weights !== undefined);
    const wide = Number(floatKindFor(data) === Float64Array);
    this.shape = { cols, quads: quadsFor(cols), wide, rounding: 0, unitExponent: 0 };
  }

  /** Values that are not finite show in `extent`, and such a shard is good for nothing else. */
  static async upload(device: GPUDevice, points: Points): Promise<Shard> {
    const shard = new Shard(device, points);
    try {
      await shard.load();
      return shard;
    } catch (error) {
      await shard.dispose();
      throw error;
    }
  }

  /** Runs a kernel with enough workgroups for up to this many threads. */
  run<Buffers extends string, Params extends string>(
    kernel: Kernel<Buffers, Params>,
    buffers: Record<NoInfer<Buffers>, GPUBuffer>,
    params: Record<NoInfer<Params>, number> & Partial<Shape>,
    size: { threads: number } | { groups: number },
  ): void {
    const groups =
      'groups' in size ? size.groups : Math.min(Math.ceil(size.threads / GROUP_SIZE), MOST_GROUPS);
    this.queue.dispatch(kernel, buffers, { ...this.shape, ...params }, groups);
  }

  /** Sends centroids, whose copy has each group of four columns together so that threads read it side by side. */
  place(values: Float64Array, arena = this.arena): CentroidBuffers {
    const k = values.length / this.cols;
    const centroids = arena.filled('centroids', values);
    const centroidCopy = arena.buffer('centroidCopy', 16 * k * this.shape.quads);
    const centroidNorms = arena.buffer('centroidNorms', 4 * k);
    const buffers = { ...this.buffers, values: centroids, copy: centroidCopy, norms: centroidNorms };
    this.copyIntoFrame(buffers, { count: k, rowStep: 1, quadStep: k, wide: 1 });
    return { centroids, centroidCopy, centroidNorms };
  }

  /** Buffers for a run or a seeding. They go with the shard, unless `release` frees them sooner. */
  lend(): Arena {
    const arena = new Arena(this.queue);
    this.parts.add(arena);
    return arena;
  }

  release(arena: Arena): void {
    arena.dispose();
    this.parts.delete(arena);
  }

  dispose(): Promise<void> {
    for (const arena of [this.arena, ...this.parts]) this.release(arena);
    return this.queue.dispose();
  }

  private async load(): Promise<void> {
    const { arena, rows, shape } = this;
    const { matrix, weights } = this.points;
    const values = await this.send(matrix.data);
    this.extent = await this.measure(values, matrix.data.length);
    if (!Number.isFinite(this.extent.largest)) return;
    const centred = float32Frame(matrix, this.extent.largest);
    const isLaidOutAsCopy = !shape.wide && shape.cols === 4 * shape.quads;
    const plain = isLaidOutAsCopy ? plainFrame(matrix, centred, this.extent.largest) : undefined;
    this.frame = plain ?? centred;
    shape.rounding = this.frame.rounding;
    shape.unitExponent = Math.round(Math.log2(this.frame.unit));
    this.buffers = {
      values,
      copy: plain ? values : arena.buffer('copy', 16 * rows * shape.quads),
      weights: arena.filled('weights', weights ?? new Float64Array(0)),
      origin: arena.filled('origin', this.frame.origin),
      norms: arena.buffer('norms', 4 * rows),
      everyRow: arena.filled('everyRow', Uint32Array.of(rows, 1)),
    };
    this.copyIntoFrame(this.buffers, { count: rows, rowStep: shape.quads, quadStep: 1 });
  }

  /** A few pieces are on their way at a time, so the upload needs no second copy of the data. */
  private async send(data: NumericArray): Promise<GPUBuffer> {
    const Kind = floatKindFor(data);
    const values = this.arena.buffer('values', data.length * Kind.BYTES_PER_ELEMENT);
    const step = WRITE_BYTES / Kind.BYTES_PER_ELEMENT;
    const underWay: Promise<void>[] = [];
    for (let at = 0; at < data.length; at += step) {
      const piece = data.subarray(at, at + step);
      this.queue.write(values, piece instanceof Kind ? piece : new Kind(piece), at * Kind.BYTES_PER_ELEMENT);
      // A failure stays with the queue, and the next read reports it.
      underWay.push(this.queue.finished().catch(() => undefined));
      if (underWay.length > PIECES_UNDER_WAY) await underWay.shift();
    }
    await Promise.all(underWay);
    return values;
  }

  private measure(values: GPUBuffer, count: number): Promise<Extent> {
    const groups = Math.min(Math.ceil(count / GROUP_SIZE ** 2), REDUCTION_GROUPS);
    const bytes = groups * PARTIAL_BYTES;
    const partials = this.arena.buffer('partials', bytes);
    this.run(REDUCE_EXTENT, { values, partials }, { count }, { groups });
    return this.queue.read([{ buffer: partials, bytes }], (read) => extentOf(new Float64Array(read)));
  }

  private copyIntoFrame(
    buffers: Shard['buffers'],
    layout: { count: number; rowStep: number; quadStep: number; wide?: number },
  ): void {
    if (buffers.copy !== buffers.values)
      this.run(FRAME_COPY, buffers, layout, { threads: layout.count * this.shape.quads * 4 });
    this.run(NORMS, buffers, layout, { threads: layout.count });
  }
}
