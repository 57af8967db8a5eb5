// Drives the kernels of a run whose labels are exact, and the bounds that let it skip most rows.
import type { Assigner, Assignment, SumGrid } from '@kmeans-kit/core';
import {
  ASSIGN,
  LOWER_BOUNDS,
  MEASURE_RUNNER_UP,
  SURVEY_NEIGHBOURS,
  TASK_CLUSTERS,
} from '../assembly/constants';
import { panelBytes } from './cluster-tables';
import { Arena } from './heap';
import { ROW_PADDING, WasmLabeller } from './labeller';
import { type ResidentRows, splitRows } from './resident-rows';
import { ElkanBounds } from './elkan-bounds';

/** Comparing all pairs of centroids pays only with this many rows to each. */
const ROWS_PER_SURVEYED_CLUSTER = 16;

export class WasmAssigner extends WasmLabeller implements Assigner {
  private elkan?: ElkanBounds;

  constructor(
    rows: ResidentRows,
    grid: SumGrid,
    private readonly brief = false,
  ) {
    super(rows, grid);
    this.fields.upper = this.arena.address(4 * (rows.count + ROW_PADDING));
    this.fields.lower = this.arena.address(4 * (rows.count + ROW_PADDING));
  }

  async assign(centroids: Float64Array, ceiling: number): Promise<Assignment> {
    const { rows, fields } = this;
    const previousK = this.k;
    const first = previousK === 0;
    const afresh = await this.load(centroids);
    if (afresh && !this.brief) this.makeElkanBounds();
    const { tables, elkan, k } = this;
    fields.ceiling = ceiling;

    // New bounds hold nothing yet, and an infinite drift sends every row through a full search.
    if (elkan && afresh) tables.centroids.drifts.fill(Infinity);
    const measured = this.brief && k === previousK && (await this.measureFewMoved());
    fields.fastestDrift = tables.noteDrifts(previousK, measured);
    const surveying =
      !elkan && !first && !measured && rows.count >= Math.max(1024, ROWS_PER_SURVEYED_CLUSTER * k);
    fields.panelBytes = surveying ? panelBytes(rows.cols, k) : 0;
    tables.panelGaps[k] = 0;
    if (elkan) await elkan.advance(tables.centroids.drifts, k, afresh);
    if (surveying) await this.start(SURVEY_NEIGHBOURS, Math.ceil(k / TASK_CLUSTERS));

    const assignment = await this.relabel(ASSIGN, 8 + this.searchTime() / 8);
    if (assignment.moved === rows.count) tables.stale.fill(0);
    return assignment;
  }

  override dispose(): void {
    this.elkan?.dispose();
    super.dispose();
  }

  protected measureRunnerUp(): Promise<void> | undefined {
    return this.start(MEASURE_RUNNER_UP, splitRows(this.rows, this.fields, 4 + this.searchTime()));
  }

  /** A brief run mostly goes on only to fill a few empty clusters. Says whether it measured the rows against those. */
  private async measureFewMoved(): Promise<boolean> {
    const { rows, fields, k } = this;
    const { drifts } = this.tables.centroids;
    const moved = Array.from({ length: k }, (_, cluster) => cluster).filter((cluster) => drifts[cluster] > 0);
    if (moved.length > k / 2) return false;
    const arena = new Arena(rows.engine.heap, this.arena);
    fields.movedClusters = arena.copy(Int32Array, moved);
    fields.movedClusterCount = moved.length;
    await this.start(LOWER_BOUNDS, splitRows(rows, fields, 4 + this.searchTime(moved.length)));
    arena.free();
    return true;
  }

  private makeElkanBounds(): void {
    const { fields } = this;
    this.elkan?.dispose();
    const elkan = (this.elkan = ElkanBounds.create(this.rows, this.k, this.tables.capacity));
    fields.groupBounds = elkan?.at ?? 0;
    fields.groupBoundBytes = elkan?.drifts.byteLength ?? 0;
    fields.groupShift = elkan?.shift ?? 0;
    fields.groupDrifts = elkan?.drifts.byteOffset ?? 0;
  }
}
