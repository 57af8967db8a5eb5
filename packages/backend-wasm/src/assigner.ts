// Drives the kernels of a run whose labels are exact, and the bounds that let it skip most rows.
import type { Assigner, Assignment, SumGrid } from '@kmeans-kit/core';
import { ASSIGN, MEASURE_RUNNER_UP, SURVEY_NEIGHBOURS, TASK_CLUSTERS } from '../assembly/constants';
import { panelBytes } from './cluster-tables';
import { ROW_PADDING, WasmLabeller } from './labeller';
import { type ResidentRows, splitRows } from './resident-rows';
import { SlotBounds } from './slot-bounds';

/** Comparing all pairs of centroids pays only with this many rows to each. */
const ROWS_PER_SURVEYED_CLUSTER = 16;

export class WasmAssigner extends WasmLabeller implements Assigner {
  private slots?: SlotBounds;
  /** Set for as long as a brief run has gone without slots. */
  private slotsDeferred = false;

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
    const afresh = (await this.load(centroids)) || this.slotsDeferred;
    this.slotsDeferred = first && this.brief;
    if (afresh && !this.slotsDeferred) this.makeSlots();
    const { tables, slots, k } = this;
    fields.ceiling = ceiling;

    // New slots hold nothing yet, and an infinite drift sends every row through a full search.
    if (slots && afresh) tables.centroids.drifts.fill(Infinity);
    fields.fastestDrift = tables.noteDrifts(previousK);
    const surveying = !slots && !first && rows.count >= Math.max(1024, ROWS_PER_SURVEYED_CLUSTER * k);
    fields.panelBytes = surveying ? panelBytes(rows.cols, k) : 0;
    tables.panelGaps[k] = 0;
    if (slots) await slots.advance(tables.centroids.drifts, k, afresh);
    if (surveying) await this.start(SURVEY_NEIGHBOURS, Math.ceil(k / TASK_CLUSTERS));

    const assignment = await this.relabel(ASSIGN, 2 + this.searchTime() / 8);
    if (assignment.moved === rows.count) tables.stale.fill(0);
    return assignment;
  }

  override dispose(): void {
    this.slots?.dispose();
    super.dispose();
  }

  protected measureRunnerUp(): Promise<void> | undefined {
    return this.start(MEASURE_RUNNER_UP, splitRows(this.rows, this.fields, 4 + this.searchTime()));
  }

  private makeSlots(): void {
    const { fields } = this;
    this.slots?.dispose();
    const slots = (this.slots = SlotBounds.create(this.rows, this.k, this.tables.capacity));
    fields.slots = slots?.slots ?? 0;
    fields.slotBytes = slots?.drifts.byteLength ?? 0;
    fields.slotShift = slots?.shift ?? 0;
    fields.slotDrifts = slots?.drifts.byteOffset ?? 0;
  }
}
