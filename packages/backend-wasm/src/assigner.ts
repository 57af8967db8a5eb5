// Drives the kernels of one run.
import { type Assigner, type Assignment, type Audit, type SumGrid, SumLayout } from '@kmeans-kit/core';
import {
  ASSIGN,
  MEASURE_OWN,
  MEASURE_RUNNER_UP,
  MERGE_SUMS,
  MOVE_ROWS,
  RESULT_BYTES,
  SURVEY_NEIGHBOURS,
  TASK_CLUSTERS,
} from '../assembly/constants';
import { ClusterTables, panelBytes } from './cluster-tables';
import { Arena } from './heap';
import { type ResidentRows, splitRows } from './resident-rows';
import { SlotBounds } from './slot-bounds';
import { RunJobBytes, type RunJobFields, writeRunJob } from './structs.generated';

/** Room for the few centroids that refinement adds. */
const SPARE_CLUSTERS = 8;
/** Comparing all pairs of centroids pays only with this many rows to each. */
const ROWS_PER_SURVEYED_CLUSTER = 16;
const SIEVE_GROUP_ROWS = 64;

export class WasmAssigner implements Assigner {
  readonly labels: Int32Array;
  private readonly arena: Arena;
  private readonly stride: number;
  private readonly job: number;
  private readonly fields: RunJobFields;
  private readonly own: Float64Array;
  private runnerUp?: Float64Array;
  private tables!: ClusterTables;
  private slots?: SlotBounds;
  private k = 0;

  constructor(
    private readonly rows: ResidentRows,
    grid: SumGrid,
  ) {
    const { engine, count, cols } = rows;
    const arena = (this.arena = new Arena(engine.heap, rows.arena));
    this.stride = new SumLayout(grid, cols).stride;
    const padded = count + SIEVE_GROUP_ROWS;
    this.labels = arena.array(Int32Array, padded).fill(-1).subarray(0, count);
    this.own = arena.array(Float64Array, count);
    this.job = arena.address(RunJobBytes);
    const splitters = arena.array(Float64Array, grid.values.length + grid.weights.length);
    splitters.set([...grid.values, ...grid.weights]);
    this.fields = {
      centroids: 0,
      taskRows: 0,
      results: rows.results,
      labels: this.labels.byteOffset,
      upper: arena.address(4 * padded),
      lower: arena.address(4 * padded),
      motions: 0,
      drifts: 0,
      spreads: 0,
      fastestDrift: 0,
      movedRows: arena.address(4 * count),
      oldLabels: arena.address(4 * count),
      panels: 0,
      panelBytes: 0,
      panelGaps: 0,
      moved: 0,
      movingAtOnce: 0,
      spareSums: 0,
      tableBytes: 0,
      slots: 0,
      slotBytes: 0,
      slotShift: 0,
      slotDrifts: 0,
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

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { rows, fields, stride } = this;
    const k = centroids.length / rows.cols;
    const first = this.k === 0;
    const regrown = first || k > this.tables.capacity;
    if (regrown) await this.makeRoom(k);
    const { tables, slots } = this;
    const previousK = this.k;
    if (k > previousK) tables.sums.fill(0, previousK * stride, k * stride);
    this.k = k;
    fields.ceiling = ceiling;

    await tables.centroids.load(centroids);
    // New slots hold nothing yet, and an infinite drift sends every row through a full search.
    if (slots && regrown) tables.centroids.drifts.fill(Infinity);
    fields.fastestDrift = tables.noteDrifts(previousK);
    const surveying = !slots && !first && rows.count >= Math.max(1024, ROWS_PER_SURVEYED_CLUSTER * k);
    fields.panelBytes = surveying ? panelBytes(rows.cols, k) : 0;
    tables.panelGaps[k] = 0;
    if (slots) await slots.advance(tables.centroids.drifts, k, regrown);
    if (surveying) await this.start(SURVEY_NEIGHBOURS, Math.ceil(k / TASK_CLUSTERS));

    const changed = tables.changed.subarray(0, k).fill(0);
    const { moved, gain, tied } = await this.relabel();
    if (moved === rows.count) tables.stale.fill(0);
    return { sums: tables.sums.subarray(0, k * stride), changed, moved, gain, tied };
  }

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
    await this.start(MEASURE_RUNNER_UP, splitRows(this.rows, this.fields, 4 + this.searchTime));
    return this.runnerUp;
  }

  dispose(): void {
    this.slots?.dispose();
    this.tables?.dispose();
    this.arena.free();
  }

  /** About how many nanoseconds it takes to search all centroids for one row. */
  private get searchTime(): number {
    return (this.k * (this.rows.cols + 8)) / 50;
  }

  private async makeRoom(k: number): Promise<void> {
    const { rows, fields } = this;
    const capacity = k + SPARE_CLUSTERS + (this.k > 0 ? k >> 2 : 0);
    const tables = new ClusterTables(rows, capacity, this.stride);
    if (this.k > 0) await tables.takeOver(this.tables);
    this.tables = tables;
    this.slots?.dispose();
    const slots = (this.slots = SlotBounds.create(rows, k, capacity));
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
    fields.slots = slots?.slots ?? 0;
    fields.slotBytes = slots?.drifts.byteLength ?? 0;
    fields.slotShift = slots?.shift ?? 0;
    fields.slotDrifts = slots?.drifts.byteOffset ?? 0;
  }

  /** Finds every row's label, and brings the sums up to date. */
  private async relabel(): Promise<Pick<Assignment, 'moved' | 'gain' | 'tied'>> {
    const { fields, tables } = this;
    const { engine, results } = this.rows;
    const tasks = splitRows(this.rows, this.fields, 2 + this.searchTime / 8);
    const mostShares = tasks > 1 ? tables.mostShares(engine.threads) : 1;
    const atOnce = tasks === 1 || mostShares === engine.threads;
    fields.movingAtOnce = Number(atOnce);
    if (mostShares > 1) fields.spareSums = tables.spareSums(engine.threads);
    await this.start(ASSIGN, tasks);

    const { view } = engine.heap;
    let moved = 0;
    let gain = 0;
    let tied = false;
    for (let at = results; at < results + tasks * RESULT_BYTES; at += RESULT_BYTES) {
      moved += view.getInt32(at, true);
      tied ||= view.getInt32(at + 4, true) !== 0;
      gain += view.getFloat64(at + 8, true);
    }
    fields.moved = moved;
    fields.shares = Math.min(mostShares, engine.activeThreads);
    if (!atOnce) {
      await this.start(MOVE_ROWS, fields.shares);
      for (let share = 0; share < fields.shares; share++)
        gain += view.getFloat64(fields.gains + 8 * share, true);
    }
    if (moved > 0 && fields.shares > 1) await this.start(MERGE_SUMS, Math.ceil(this.k / TASK_CLUSTERS));
    return { moved, gain, tied };
  }

  private start(kernel: number, tasks: number): Promise<void> | undefined {
    const { engine } = this.rows;
    writeRunJob(engine.heap.view, this.job, this.fields);
    return engine.run(kernel, this.job, tasks);
  }
}
