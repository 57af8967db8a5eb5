// Decides whether a run keeps a bound per row and centroid, and accounts for the drift that wears them down.
import { REBASE_SLOTS, SLOT_DRIFT_LIMIT, SLOT_STEP } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { RebaseJobBytes, writeRebaseJob } from './structs.generated';

const FULL = 0xffff;
/** The kernel reads this many slots at a time. */
const SLOT_GRAIN = 32;

/** Below these, searching all centroids is about as quick as reading a row's slots. */
function slotsPay(cols: number, k: number): boolean {
  return cols >= 16 && cols * k >= 7000;
}

export class SlotBounds {
  readonly slots: number;
  /** The drift accumulated by each slot. It is full for one not in use, which wipes it when it comes into use. */
  readonly drifts: Uint16Array;
  private readonly arena: Arena;
  private readonly job: number;

  private constructor(
    private readonly rows: ResidentRows,
    readonly shift: number,
    slotCount: number,
  ) {
    this.arena = new Arena(rows.engine.heap, rows.arena);
    this.slots = this.arena.address(rows.count * slotCount * 2);
    this.drifts = this.arena.array(Uint16Array, slotCount).fill(0);
    this.job = this.arena.address(RebaseJobBytes);
  }

  /** The finest slots that fit the budget, if they pay. Every row must be searched in full before they are read. */
  static create(rows: ResidentRows, k: number, capacity: number): SlotBounds | undefined {
    const affordable = Math.floor(rows.slotBudget / (2 * rows.count * SLOT_GRAIN));
    if (affordable === 0 || !slotsPay(rows.cols, k)) return undefined;
    // One slot is never in use, for the kernel's padding to be written to.
    const grains = (shift: number): number => Math.ceil((capacity + 1) / (SLOT_GRAIN << shift));
    let shift = 0;
    while (grains(shift) > affordable) shift++;
    return new SlotBounds(rows, shift, SLOT_GRAIN * grains(shift));
  }

  /** Adds the centroids' latest drifts, unless every row is about to be searched in full. */
  advance(centroidDrifts: Float32Array, k: number, searchingAll: boolean): Promise<void> | undefined {
    const { drifts, shift } = this;
    const inUse = ((k - 1) >> shift) + 1;
    drifts.fill(FULL, inUse);
    if (searchingAll) return void drifts.fill(0, 0, inUse);
    let first = inUse;
    let last = -1;
    for (let slot = 0; slot < inUse; slot++) {
      let drift = 0;
      for (let cluster = slot << shift; cluster < Math.min((slot + 1) << shift, k); cluster++) {
        drift = Math.max(drift, centroidDrifts[cluster]);
      }
      drifts[slot] = Math.min(drifts[slot] + Math.ceil(drift / SLOT_STEP), FULL);
      if (drifts[slot] <= SLOT_DRIFT_LIMIT) continue;
      first = Math.min(first, slot);
      last = slot;
    }
    return last < 0 ? undefined : this.rebase(first & ~7, (last | 7) + 1, inUse);
  }

  private async rebase(start: number, end: number, inUse: number): Promise<void> {
    const { engine, count } = this.rows;
    const taskRows = engine.taskSize(count, 4 + (end - start) / 8);
    writeRebaseJob(engine.heap.view, this.job, {
      count,
      taskRows,
      slots: this.slots,
      slotBytes: this.drifts.byteLength,
      slotDrifts: this.drifts.byteOffset,
      startBytes: 2 * start,
      endBytes: 2 * end,
    });
    await engine.run(REBASE_SLOTS, this.job, Math.ceil(count / taskRows));
    this.drifts.fill(0, start, Math.min(end, inUse));
  }

  dispose(): void {
    this.arena.free();
  }
}
