// What a worker holds for one fit, and how it answers that fit's requests.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { KMeansError, type Partition, type Tensor, type TensorBackend } from '@kmeans-kit/core';
import {
  checkMemory,
  checkSparse,
  guardTensor,
  guardUpload,
  memoryFor,
  type PartitionFiles,
  TensorHost,
  uploadShard,
  uploadSparse,
} from '@kmeans-kit/core/internal';
import { copyData, fromBytes, toBytes } from '../wire/codec';
import { type Item, type Load, type Reply, type Request, requestSchema } from '../wire/messages';
import type { DataDir } from './data-dir';

export interface Equipment {
  backend: TensorBackend;
  files?: PartitionFiles;
  dataDir: DataDir;
  log(message: string): void;
  /** The memory of all the worker's shards. */
  heldBytes(): number;
}

/** The most time between chances for the worker to hear that a fit has ended, but for a single long call. */
const LONGEST_BLOCK_MS = 200;

/** A sparse entry is held twice, with its column, and so takes about the memory of this many dense values. */
const VALUES_PER_ENTRY = 2.4;

function sizeOf(load: Load): Parameters<typeof memoryFor>[0] {
  if ('pieces' in load)
    return { ...load, rows: load.pieces.reduce((rows, { start, end }) => rows + end - start, 0) };
  const { data, rows } = load.matrix;
  return { rows, cols: Math.ceil((VALUES_PER_ENTRY * data.length) / rows), float32: false };
}

function parseRequest(bytes: Buffer): Request {
  try {
    return fromBytes(bytes, requestSchema);
  } catch {
    const message = 'The request cannot be read. Do the fit and its workers run the same release?';
    throw new KMeansError('backend', message);
  }
}

export class Holding {
  /** Aborted when the fit has ended, to cut short the work in hand, even on a device that does not answer. */
  readonly abandonment = new AbortController();
  private readonly shards = new Map<number, { host: TensorHost; bytes: number }>();
  private last?: { request: number; reply: Buffer };

  constructor(private readonly equipment: Equipment) {}

  get bytes(): number {
    return [...this.shards.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** A request changes the shards' state, so it runs once. Delivered again, it gets the same reply. */
  async reply(request: number, bytes: Buffer): Promise<Buffer | undefined> {
    if (this.last && request <= this.last.request)
      return request === this.last.request ? this.last.reply : undefined;
    const reply = await this.answer(request, bytes).catch((error: Error): Reply => {
      if (this.abandonment.signal.aborted) return { kind: 'forgotten', request };
      this.equipment.log(`A request failed: ${error.message}`);
      const known = error instanceof KMeansError ? error : new KMeansError('backend', String(error.message));
      return { kind: 'failed', request, fault: known.toJSON() };
    });
    this.last = { request, reply: toBytes(reply) };
    return this.last.reply;
  }

  async dispose(): Promise<void> {
    for (const shard of [...this.shards.keys()]) await this.drop(shard);
  }

  private async answer(request: number, bytes: Buffer): Promise<Reply> {
    const { first, items } = parseRequest(bytes);
    if (first) await this.dispose();
    else if (!this.last) return { kind: 'forgotten', request };
    const loads = items.flatMap((item) => (item.kind === 'calls' && item.load) || []);
    const rows = loads.reduce((sum, load) => sum + sizeOf(load).rows, 0);
    if (rows > 0) checkMemory({ ...sizeOf(loads[0]), rows }, this.equipment.heldBytes());
    const answers: unknown[] = [];
    let lastTurn = Date.now();
    for (const item of items) {
      this.abandonment.signal.throwIfAborted();
      answers.push(await this.perform(item));
      if (Date.now() - lastTurn > LONGEST_BLOCK_MS) lastTurn = await nextTurn(Date.now());
    }
    return { kind: 'answers', request, answers };
  }

  private async perform(item: Item): Promise<unknown> {
    const { dataDir } = this.equipment;
    if (item.kind === 'drop') return this.drop(item.shard);
    if (item.kind === 'task') {
      const { input, output, recipe } = item.task;
      const task = {
        input: await dataDir.resolve(input),
        output: output === undefined ? undefined : await dataDir.resolve(output),
        recipe,
      };
      return this.files().run(task);
    }
    if (item.load) await this.load(item.shard, item.load);
    const host = this.shards.get(item.shard)?.host;
    if (!host) throw new Error(`Shard ${item.shard} has not been loaded.`);
    // Shards may share the buffer that an answer lies in.
    return item.calls.length > 0 ? copyData(await host.run(item.calls)) : host.tensor.extent;
  }

  private async drop(shard: number): Promise<void> {
    await this.shards.get(shard)?.host.dispose();
    this.shards.delete(shard);
  }

  private async load(shard: number, load: Load): Promise<void> {
    await this.drop(shard);
    const { signal } = this.abandonment;
    const tensor = await guardUpload(this.upload(load), signal);
    const host = new TensorHost(guardTensor(tensor, signal));
    this.shards.set(shard, { host, bytes: memoryFor(sizeOf(load)) });
    const [name, ...others] = 'pieces' in load ? load.pieces.map(({ name }) => name) : ['in memory'];
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    this.equipment.log(`Loaded shard ${shard}: ${tensor.rows} rows of ${JSON.stringify(name)}${more}.`);
  }

  private upload(load: Load): Promise<Tensor> {
    const { backend, dataDir } = this.equipment;
    if ('matrix' in load) {
      // The kernels trust the indices, and their memory holds other fits' rows too.
      checkSparse(load.matrix);
      return uploadSparse(backend, load);
    }
    const pieces = load.pieces.map(({ name, start, end, source }) => {
      const read: Partition['read'] = async () =>
        'values' in source
          ? { data: source.values, rows: end - start, cols: load.cols }
          : this.files().read(await dataDir.resolve(source.path), source.recipe, start, end);
      return { partition: { name, rows: end, read }, start, end };
    });
    return uploadShard(backend, pieces, load);
  }

  private files(): PartitionFiles {
    if (this.equipment.files) return this.equipment.files;
    throw new KMeansError('backend', 'This worker was started with no reader of files.');
  }
}
