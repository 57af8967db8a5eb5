// What every kind of run keeps: the rows' labels, the clusters' exact sums, and the distances for audits.
import { type Assignment, type Audit, type Labeller, type SumGrid, SumLayout } from '@kmeans-kit/core';
import { MEASURE_OWN, MERGE_SUMS, MOVE_ROWS, RESULT_BYTES, TASK_CLUSTERS } from '../assembly/constants';
import { ClusterTables } from './cluster-tables';
import { Arena } from './heap';
import { type ResidentRows, splitRows } from './resident-rows';
import { RunJobBytes, type RunJobFields, writeRunJob } from './structs.generated';

/** Room for the few centroids that refinement adds. */
const SPARE_CLUSTERS = 8;
/** Bounds are tested in whole groups of this many rows. */
export const ROW_PADDING = 64;

export abstract class WasmLabeller implements Labeller {
  readonly labels: Int32Array;
  protected readonly arena: Arena;
  protected readonly job: number;
  protected readonly fields: RunJobFields;
  protected tables!: ClusterTables;
  protected k = 0;
  private readonly stride: number;
  private readonly own: Float64Array;
  private runnerUp?: Float64Array;

  constructor(
    protected readonly rows: ResidentRows,
    grid: SumGrid,
  ) {
    const { engine, count, cols } = rows;
    const arena = (this.arena = new Arena(engine.heap, rows.arena));
    this.stride = new SumLayout(grid, cols).stride;
    this.labels = arena
      .array(Int32Array, count + ROW_PADDING)
      .fill(-1)
      .subarray(0, count);
    this.own = arena.array(Float64Array, count);
    this.job = arena.address(RunJobBytes);
    const splitters = arena.array(Float64Array, grid.values.length + grid.weights.length);
    splitters.set([...grid.values, ...grid.weights]);
    this.fields = {
      centroids: 0,
      taskRows: 0,
      results: rows.results,
      labels: this.labels.byteOffset,
      upper: 0,
      lower: 0,
      motions: 0,
      drifts: 0,
      spreads: 0,
      fastestDrift: 0,
      movedClusters: 0,
      movedClusterCount: 0,
      movedRows: arena.address(4 * count),
      oldLabels: arena.address(4 * count),
      panels: 0,
      panelBytes: 0,
      panelGaps: 0,
      movingAtOnce: 0,
      spareSums: 0,
      tableBytes: 0,
      groupBounds: 0,
      groupBoundBytes: 0,
      groupShift: 0,
      groupDrifts: 0,
      sums: 0,
      sumsBytes: 8 * this.stride,
      splitters: splitters.byteOffset,
      valueSplitterCount: grid.values.length,
      weightSplitterCount: grid.weights.length,
      shares: 1,
      gains: arena.address(8 * engine.threads),
      ceiling: 0,
      changed: 0,
      stale: 0,
      ownSquares: this.own.byteOffset,
      runnerUpSquares: 0,
      errors: 0,
      errorsBytes: 0,
    };
  }

  /** Fills `fields.runnerUpSquares`. */
  protected abstract measureRunnerUp(): Promise<void> | undefined;

  async totalCosts(ceiling: number): Promise<Pick<Audit, 'errors' | 'peak'>> {
    const { k, rows } = this;
    const { stale, errors: byThread, errorsStride } = this.tables;
    this.fields.ceiling = ceiling;
    byThread.fill(0);
    await this.start(
      MEASURE_OWN,
      splitRows(this.rows, this.fields, 2 + (stale.includes(1) ? rows.cols / 4 : 0)),
    );
    stale.fill(0);
    const errors = new Float64Array(k);
    let peak = 0;
    for (let at = 0; at < rows.engine.activeThreads * errorsStride; at += errorsStride) {
      for (let cluster = 0; cluster < k; cluster++) errors[cluster] += byThread[at + cluster];
      peak = Math.max(peak, byThread[at + k]);
    }
    return { errors, peak };
  }

  async ownSquares(): Promise<Float64Array> {
    if (this.tables.stale.includes(1)) await this.totalCosts(this.fields.ceiling);
    return this.own;
  }

  async runnerUpSquares(): Promise<Float64Array> {
    this.runnerUp ??= this.arena.array(Float64Array, this.rows.count);
    this.fields.runnerUpSquares = this.runnerUp.byteOffset;
    await this.measureRunnerUp();
    return this.runnerUp;
  }

  dispose(): void {
    this.tables?.dispose();
    this.arena.free();
  }

  /** About how many nanoseconds it takes to search this many centroids for one row. */
  protected searchTime(count = this.k): number {
    return (count * (this.rows.cols + 8)) / 50;
  }

  /** Takes the next centroids. Says whether the tables had to be made anew for them. */
  protected async load(centroids: Float64Array): Promise<boolean> {
    const k = centroids.length / this.rows.cols;
    const regrown = this.k === 0 || k > this.tables.capacity;
    if (regrown) await this.makeRoom(k);
    if (k > this.k) this.tables.sums.fill(0, this.k * this.stride, k * this.stride);
    this.k = k;
    await this.tables.centroids.load(centroids);
    return regrown;
  }

  /** Runs a kernel that lists the rows that it moves, and brings the sums up to date. */
  protected async relabel(kernel: number, nanoseconds: number, job = this.job): Promise<Assignment> {
    const { fields, tables, k } = this;
    const { engine, results } = this.rows;
    const changed = tables.changed.subarray(0, k).fill(0);
    const tasks = splitRows(this.rows, this.fields, nanoseconds);
    const spares = tasks > 1 && engine.threads > 1 ? tables.spareSums(engine.threads) : undefined;
    const atOnce = spares !== 0;
    fields.movingAtOnce = Number(atOnce);
    fields.spareSums = spares ?? 0;
    await this.start(kernel, tasks, job);

    const { view } = engine.heap;
    let moved = 0;
    let gain = 0;
    let tied = false;
    for (let at = results; at < results + tasks * RESULT_BYTES; at += RESULT_BYTES) {
      moved += view.getInt32(at, true);
      tied ||= view.getInt32(at + 4, true) !== 0;
      gain += view.getFloat64(at + 8, true);
    }
    fields.shares = tasks > 1 ? engine.activeThreads : 1;
    if (!atOnce) {
      await this.start(MOVE_ROWS, fields.shares);
      for (let share = 0; share < fields.shares; share++)
        gain += view.getFloat64(fields.gains + 8 * share, true);
    } else if (moved > 0 && fields.shares > 1) {
      await this.start(MERGE_SUMS, Math.ceil(k / TASK_CLUSTERS));
    }
    return { sums: tables.sums.subarray(0, k * this.stride), changed, moved, gain, tied };
  }

  /** `job` may be another struct that points to this run's. */
  protected start(kernel: number, tasks: number, job = this.job): Promise<void> | undefined {
    const { engine } = this.rows;
    writeRunJob(engine.heap.view, this.job, this.fields);
    return engine.run(kernel, job, tasks);
  }

  private async makeRoom(k: number): Promise<void> {
    const { rows, fields } = this;
    const capacity = k + SPARE_CLUSTERS + (this.k > 0 ? k >> 2 : 0);
    const tables = new ClusterTables(rows, capacity, this.stride);
    if (this.k > 0) await tables.takeOver(this.tables);
    this.tables = tables;
    fields.centroids = tables.centroids.at;
    fields.drifts = tables.centroids.drifts.byteOffset;
    fields.motions = tables.motions.byteOffset;
    fields.spreads = tables.spreads.byteOffset;
    fields.sums = tables.sums.byteOffset;
    fields.tableBytes = tables.sums.byteLength;
    fields.errors = tables.errors.byteOffset;
    fields.errorsBytes = 8 * tables.errorsStride;
    fields.panels = tables.panels;
    fields.panelGaps = tables.panelGaps.byteOffset;
    fields.changed = tables.changed.byteOffset;
    fields.stale = tables.stale.byteOffset;
  }
}
