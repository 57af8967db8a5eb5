// Sends work to a device and reads its results, turning every way in which it can fail into one clear error.
import { KMeansError } from '@kmeans-kit/core';
import { Bindings } from './bindings';
import { compiled, encodeParams, type Kernel, PARAMS_BYTES } from './kernel';

// The specification's flags. Node has no globals for them.
const [MAP_READ, COPY_SOURCE, COPY_TARGET, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];

const ERROR_KINDS = ['validation', 'internal', 'out-of-memory'] as const;
/** Dawn reuses its staging memory for writes this small, which makes a large upload four times as fast. */
export const WRITE_BYTES = 1 << 20;
const PARAMS_SLOTS = 16;
const LARGEST_BINDING = 2 ** 31 - 256;

export interface Span {
  buffer: GPUBuffer;
  bytes: number;
  offset?: number;
}

const losses = new WeakMap<GPUDevice, { info?: GPUDeviceLostInfo }>();

/** Each device is watched once, since a promise holds on to its listeners for as long as it is pending. */
function lossOf(device: GPUDevice): { info?: GPUDeviceLostInfo } {
  const loss = losses.get(device) ?? {};
  if (!losses.has(device)) void device.lost.then((info) => (loss.info = info));
  losses.set(device, loss);
  return loss;
}

export function largestBuffer({ limits }: GPUDevice): number {
  return Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize, LARGEST_BINDING);
}

/**
 * Commands are gathered and sent together. Nothing waits until `read` or `finished`, which also report any failure.
 */
export class Queue {
  readonly largestBuffer: number;
  private readonly loss: { info?: GPUDeviceLostInfo };
  private readonly params: GPUBuffer;
  private readonly paramValues = new ArrayBuffer(PARAMS_SLOTS * PARAMS_BYTES);
  private paramBytes = 0;
  private readonly commands: ((encoder: GPUCommandEncoder) => void)[] = [];
  private readonly bindings: Bindings;
  private staging?: GPUBuffer;
  private readonly checks: Promise<unknown>[] = [];
  private failure?: KMeansError;

  constructor(readonly device: GPUDevice) {
    this.largestBuffer = largestBuffer(device);
    this.loss = lossOf(device);
    this.params = this.allocate(this.paramValues.byteLength, UNIFORM | COPY_TARGET);
    this.bindings = new Bindings(device, this.params);
  }

  /** A buffer of zeros, which the caller must `free`. */
  allocate(bytes: number, usage = STORAGE | COPY_SOURCE | COPY_TARGET): GPUBuffer {
    if (usage & STORAGE && bytes > this.largestBuffer) {
      const message = `This needs a WebGPU buffer of ${bytes} bytes, and the device allows ${this.largestBuffer}. Use a smaller k, or the default backend.`;
      throw new KMeansError('too-large', message);
    }
    // A binding must hold one element of its array, even where there are none.
    return this.checked(() => this.device.createBuffer({ size: Math.max(bytes, 32), usage }));
  }

  free(buffer: GPUBuffer): void {
    this.flush();
    this.bindings.forget();
    buffer.destroy();
  }

  write(buffer: GPUBuffer, { buffer: source, byteOffset, byteLength }: ArrayBufferView, offset = 0): void {
    this.flush();
    this.checked(() => {
      for (let at = 0; at < byteLength; at += WRITE_BYTES) {
        const piece = new Uint8Array(source, byteOffset + at, Math.min(WRITE_BYTES, byteLength - at));
        // Dawn does not take shared memory.
        this.device.queue.writeBuffer(
          buffer,
          offset + at,
          source instanceof ArrayBuffer ? (piece as Uint8Array<ArrayBuffer>) : piece.slice(),
        );
      }
    });
  }

  /** Zeroes the first bytes of a buffer. */
  clear(buffer: GPUBuffer, bytes: number): void {
    this.commands.push((encoder) => encoder.clearBuffer(buffer, 0, bytes));
  }

  /** Lays the spans end to end in `target`. */
  copy(spans: Span[], target: GPUBuffer): void {
    this.commands.push((encoder) => {
      let at = 0;
      for (const { buffer, bytes, offset = 0 } of spans) {
        encoder.copyBufferToBuffer(buffer, offset, target, at, bytes);
        at += bytes;
      }
    });
  }

  dispatch(
    kernel: Kernel,
    buffers: Record<string, GPUBuffer>,
    params: Record<string, number>,
    groups: number,
  ): void {
    if (this.paramBytes === this.paramValues.byteLength) this.flush();
    const offset = this.paramBytes;
    this.paramBytes += PARAMS_BYTES;
    encodeParams(kernel, params, new DataView(this.paramValues, offset));
    this.commands.push((encoder) => {
      const program = compiled(this.device, kernel);
      const pass = encoder.beginComputePass();
      pass.setPipeline(program.pipeline);
      pass.setBindGroup(0, this.bindings.of(program, buffers), [offset]);
      pass.dispatchWorkgroups(groups);
      pass.end();
    });
  }

  /** Sends what has been gathered. */
  flush(): void {
    if (this.commands.length === 0) return;
    this.checked(() => {
      if (this.paramBytes > 0)
        this.device.queue.writeBuffer(this.params, 0, this.paramValues, 0, this.paramBytes);
      this.paramBytes = 0;
      const encoder = this.device.createCommandEncoder();
      for (const command of this.commands.splice(0)) command(encoder);
      this.device.queue.submit([encoder.finish()]);
    });
  }

  /** Calls `use` with the spans laid end to end. Those bytes are gone once it returns. */
  async read<T>(spans: Span[], use: (bytes: ArrayBuffer) => T): Promise<T> {
    const bytes = spans.reduce((total, span) => total + span.bytes, 0);
    if (!this.staging || this.staging.size < bytes) {
      this.staging?.destroy();
      this.staging = this.allocate(bytes, MAP_READ | COPY_TARGET);
    }
    const { staging } = this;
    this.copy(spans, staging);
    this.flush();
    await this.after(this.checked(() => staging.mapAsync(MAP_READ, 0, bytes)));
    try {
      return use(staging.getMappedRange(0, bytes));
    } finally {
      staging.unmap();
    }
  }

  /** Resolves when the device has done everything sent so far. */
  finished(): Promise<void> {
    this.flush();
    this.device.queue.submit([]);
    return this.after(this.device.queue.onSubmittedWorkDone());
  }

  async dispose(): Promise<void> {
    this.params.destroy();
    this.staging?.destroy();
    // Dawn keeps the memory of destroyed buffers until a submission finds the work on them done.
    await Promise.allSettled([this.device.queue.onSubmittedWorkDone()]);
    this.checked(() => this.device.queue.submit([]));
  }

  /** The scopes close before anything else can run, so they never catch errors from others who use the device. */
  private checked<T>(act: () => T): T {
    for (const kind of ERROR_KINDS) this.device.pushErrorScope(kind);
    try {
      return act();
    } finally {
      for (const kind of ERROR_KINDS.toReversed()) {
        const note = (error: { message: string } | null): void => void (error && this.fail(kind, error));
        this.checks.push(this.device.popErrorScope().then(note, note));
      }
    }
  }

  private fail(kind: GPUErrorFilter, cause: { message: string }): void {
    // Using a buffer that could not be made is an error too, and may be reported first.
    if (kind === 'out-of-memory') {
      const message = 'The GPU is out of memory. Use fewer rows, or the default backend.';
      this.failure = new KMeansError('too-large', message, { cause });
    }
    this.failure ??= new KMeansError('backend', `WebGPU failed: ${cause.message}`, { cause });
  }

  private async after(work: Promise<unknown>): Promise<void> {
    const [outcome] = await Promise.allSettled([work, ...this.checks.splice(0)]);
    if (outcome.status === 'rejected' && !this.failure) {
      this.fail('internal', outcome.reason);
      // A read that a loss cut short may be refused before the loss is announced.
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const { info } = this.loss;
    if (info && this.failure?.code !== 'too-large') {
      throw new KMeansError('backend', `The WebGPU device was lost: ${info.message || info.reason}`, {
        cause: info,
      });
    }
    if (this.failure) throw this.failure;
  }
}
