// Drives the seeding kernels.
import { BLOCK_ROWS, MOST_CANDIDATES, type Prober } from '@kmeans-kit/core';
import { ADOPT, PROBE, RESULT_BYTES, SURVEY_OWNERS, TASK_CLUSTERS } from '../assembly/constants';
import { CentroidSet } from './centroid-set';
import { Arena } from './heap';
import { type ResidentRows, splitRows } from './resident-rows';
import { ProbeJobBytes, type ProbeJobFields, writeProbeJob } from './structs.generated';

export class WasmProber implements Prober {
  readonly owners: Int32Array;
  readonly squares: Float64Array;
  readonly blockTotals: Float64Array;
  private readonly arena: Arena;
  private readonly candidates: CentroidSet;
  private readonly job: number;
  private readonly fields: ProbeJobFields;
  private centers?: CentroidSet;

  constructor(private readonly rows: ResidentRows) {
    const { engine, count } = rows;
    const arena = (this.arena = new Arena(engine.heap, rows.arena));
    // The kernel looks up the owners of whole groups of four rows, so those past the end must be valid too.
    this.owners = arena
      .array(Int32Array, count + 3)
      .fill(0, count)
      .subarray(0, count);
    this.squares = arena.array(Float64Array, count);
    this.blockTotals = arena.array(Float64Array, Math.ceil(count / BLOCK_ROWS));
    this.candidates = new CentroidSet(rows, MOST_CANDIDATES);
    this.job = arena.address(ProbeJobBytes);
    this.fields = {
      candidates: this.candidates.at,
      taskRows: 0,
      results: rows.results,
      ceiling: 0,
      owners: this.owners.byteOffset,
      squares: this.squares.byteOffset,
      blockTotals: this.blockTotals.byteOffset,
      blockRows: BLOCK_ROWS,
      winners: arena.address(2 * count),
      centers: 0,
      safeSquares: 0,
      adopted: 0,
      adoptedAs: 0,
    };
  }

  async probe(candidates: Float64Array, centers: Float64Array, ceiling: number): Promise<Float64Array> {
    const { rows, fields } = this;
    const count = centers.length / rows.cols;
    if (!this.centers || count > this.centers.capacity) {
      this.centers?.dispose();
      this.centers = new CentroidSet(rows, 2 * count + 30);
      fields.centers = this.centers.at;
      fields.safeSquares = this.arena.address(8 * this.centers.capacity);
    }
    if (count > this.centers.k) await this.centers.append(centers.subarray(this.centers.k * rows.cols));
    await this.candidates.load(candidates);
    fields.ceiling = ceiling;
    await this.start(SURVEY_OWNERS, Math.ceil(count / TASK_CLUSTERS));
    const tasks = splitRows(this.rows, this.fields, 3 + rows.cols / 8);
    await this.start(PROBE, tasks);

    const { view } = rows.engine.heap;
    const gains = new Float64Array(this.candidates.k);
    for (let task = 0; task < tasks; task++) {
      for (let index = 0; index < gains.length; index++) {
        gains[index] += view.getFloat64(rows.results + task * RESULT_BYTES + 8 * index, true);
      }
    }
    return gains;
  }

  async adopt(candidate: number, owner: number, ceiling: number): Promise<void> {
    const { fields } = this;
    fields.adopted = candidate;
    fields.adoptedAs = owner;
    fields.ceiling = ceiling;
    await this.start(ADOPT, splitRows(this.rows, this.fields, 0.2 + (8 + this.rows.cols / 2) / (owner + 1)));
  }

  dispose(): void {
    this.centers?.dispose();
    this.candidates.dispose();
    this.arena.free();
  }

  private start(kernel: number, tasks: number): Promise<void> | undefined {
    const { engine } = this.rows;
    writeProbeJob(engine.heap.view, this.job, this.fields);
    return engine.run(kernel, this.job, tasks);
  }
}
