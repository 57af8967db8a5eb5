// Centroids in an engine's memory, with their int16 copies, their drifts and the threads' scratch.
import { BATCH_LIST_BYTES, PREPARE_CENTROIDS, RADIUS, WORST_SCORE } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import {
  CentroidsBytes,
  type CentroidsFields,
  PrepareJobBytes,
  writeCentroids,
  writePrepareJob,
} from './structs.generated';

/** The kernels work on four centroids at a time. */
const PADDING = 4;
/** With a copy of zeros, this norm makes padding no nearer to any row than a real centroid can be. */
const PADDING_NORM = 3 * RADIUS * RADIUS;

/** Below these, making int8 copies costs more than it saves. Above the limits, its integers could overflow. */
function coarsePays(cols: number, k: number): boolean {
  return cols >= 256 && k >= 64 && cols <= 2 ** 14 && k < 2 ** 24;
}

export class CentroidSet {
  /** The address of the `Centroids` struct. */
  readonly at: number;
  /** How far each centroid moved in the last `load`, in int16 units: 0 if not at all, Infinity if it is new. */
  readonly drifts: Float32Array;
  k = 0;
  private readonly arena: Arena;
  private readonly fields: CentroidsFields;
  private readonly copies: Uint8Array;
  private readonly norms: Int32Array;
  private readonly biases: Int32Array;
  private readonly roundings: Float32Array;
  private readonly job: number;
  private values: Float64Array;
  private previous?: Float64Array;

  constructor(
    private readonly rows: ResidentRows,
    readonly capacity: number,
  ) {
    const { engine, cols } = rows;
    const arena = (this.arena = new Arena(engine.heap, rows.arena));
    const copyBytes = 16 * Math.ceil(cols / 8);
    const listBytes = 64 * Math.ceil((capacity + 2 * PADDING) / 16);
    const scratchBytes = 7 * BATCH_LIST_BYTES + 11 * listBytes + 12 * copyBytes + 192;
    const coarse = engine.relaxed && coarsePays(cols, capacity);
    this.at = arena.address(CentroidsBytes);
    this.job = arena.address(PrepareJobBytes);
    this.values = arena.array(Float64Array, capacity * cols);
    this.copies = arena.array(Uint8Array, (capacity + PADDING) * copyBytes);
    this.norms = arena.array(Int32Array, capacity + PADDING);
    this.biases = arena.array(Int32Array, capacity + PADDING);
    this.drifts = arena.array(Float32Array, capacity);
    this.roundings = arena.array(Float32Array, capacity);
    this.fields = {
      rows: rows.at,
      k: 0,
      values: 0,
      copies: this.copies.byteOffset,
      copyBytes,
      norms: this.norms.byteOffset,
      biases: this.biases.byteOffset,
      coarseCopies: coarse ? arena.address(((capacity + PADDING) * copyBytes) / 2) : 0,
      coarseTerms: coarse ? arena.address(16 * capacity) : 0,
      error: 0,
      ownError: 0,
      anyAtRim: 0,
      scratch: arena.address(engine.threads * scratchBytes),
      scratchBytes,
      listBytes,
    };
  }

  /** Replaces the centroids, and measures their drift from the ones before. */
  load(centroids: Float64Array): Promise<void> | undefined {
    if (this.k > 0) {
      [this.values, this.previous] = [
        this.previous ?? this.arena.array(Float64Array, this.values.length),
        this.values,
      ];
    }
    this.values.set(centroids);
    return this.prepare(0, centroids.length / this.rows.cols);
  }

  /** Adds centroids after the ones that are there. */
  append(centroids: Float64Array): Promise<void> | undefined {
    this.values.set(centroids, this.k * this.rows.cols);
    return this.prepare(this.k, this.k + centroids.length / this.rows.cols);
  }

  /** The centroids as last loaded. */
  get current(): Float64Array {
    return this.values.subarray(0, this.k * this.rows.cols);
  }

  private prepare(start: number, k: number): Promise<void> | undefined {
    const { fields, rows } = this;
    const { engine } = rows;
    const previousK = start === 0 ? this.k : 0;
    if (k !== this.k) {
      this.copies.fill(0, k * fields.copyBytes, (k + PADDING) * fields.copyBytes);
      this.norms.fill(PADDING_NORM, k, k + PADDING);
      this.biases.fill(WORST_SCORE, k, k + PADDING);
    }
    this.k = fields.k = k;
    fields.values = this.values.byteOffset;
    writeCentroids(engine.heap.view, this.at, fields);
    const taskRows = engine.taskSize(k - start, 10 + rows.cols, 1);
    writePrepareJob(engine.heap.view, this.job, {
      centroids: this.at,
      start,
      taskRows,
      previous: this.previous?.byteOffset ?? 0,
      previousK,
      drifts: this.drifts.byteOffset,
      roundings: this.roundings.byteOffset,
    });
    const pending = engine.run(PREPARE_CENTROIDS, this.job, Math.ceil((k - start) / taskRows));
    return pending ? pending.then(() => this.declareError()) : this.declareError();
  }

  private declareError(): undefined {
    const { fields, rows } = this;
    let rounding = 0;
    let longest = 0;
    for (let cluster = 0; cluster < this.k; cluster++) {
      rounding = Math.max(rounding, this.roundings[cluster]);
      longest = Math.max(longest, this.norms[cluster]);
    }
    fields.ownError = Math.sqrt(rounding) + rows.frame.slack;
    fields.error = fields.ownError + rows.error;
    fields.anyAtRim = Number(longest >= rows.frame.rimNorm);
    writeCentroids(rows.engine.heap.view, this.at, fields);
  }

  dispose(): void {
    this.arena.free();
  }
}
