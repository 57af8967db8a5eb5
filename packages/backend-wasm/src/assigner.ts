// Drives the kernels of a run whose labels are exact, and the bounds that let it skip most rows.
import type { Assigner, Assignment, SumGrid } from '@kmeans-kit/core';
import { ASSIGN, MEASURE_RUNNER_UP, SURVEY_NEIGHBOURS, TASK_CLUSTERS } from '../assembly/constants';
import { panelBytes } from './cluster-tables';
import { ROW_PADDING, WasmLabeller } from './labeller';
import { type ResidentRows, splitRows } from './resident-rows';
import { ElkanBounds } from './elkan-bounds';

/** Comparing all pairs of centroids pays only with this many rows to each. */
const ROWS_PER_SURVEYED_CLUSTER = 16;

export class WasmAssigner extends WasmLabeller implements Assigner {
  private elkan?: ElkanBounds;
  /** Set for as long as a brief run has gone without Elkan's bounds. */
  private elkanDeferred = false;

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
    const afresh = (await this.load(centroids)) || this.elkanDeferred;
    this.elkanDeferred = first && this.brief;
    if (afresh && !this.elkanDeferred) this.makeElkanBounds();
    const { tables, elkan, k } = this;
    fields.ceiling = ceiling;

    // New bounds hold nothing yet, and an infinite drift sends every row through a full search.
    if (elkan && afresh) tables.centroids.drifts.fill(Infinity);
    fields.fastestDrift = tables.noteDrifts(previousK);
    const surveying = !elkan && !first && rows.count >= Math.max(1024, ROWS_PER_SURVEYED_CLUSTER * k);
    fields.panelBytes = surveying ? panelBytes(rows.cols, k) : 0;
    tables.panelGaps[k] = 0;
    if (elkan) await elkan.advance(tables.centroids.drifts, k, afresh);
    if (surveying) await this.start(SURVEY_NEIGHBOURS, Math.ceil(k / TASK_CLUSTERS));

    const assignment = await this.relabel(ASSIGN, 2 + this.searchTime() / 8);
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
