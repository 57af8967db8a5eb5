// Decides whether a run keeps a bound per row and centroid, and accounts for the drift that wears them down.
import { REBASE_BOUNDS, GROUP_DRIFT_LIMIT, BOUND_STEP } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { RebaseJobBytes, writeRebaseJob } from './structs.generated';

const FULL = 0xffff;
/** The kernel reads this many bounds at a time. */
const GROUP_GRAIN = 32;

/** Below these, searching all centroids is about as quick as reading a row's bounds. */
function elkanPays(cols: number, k: number): boolean {
  return cols >= 16 && cols * k >= 7000;
}

export class ElkanBounds {
  readonly at: number;
  /** The drift accumulated by each group. It is full for one not in use, which wipes it when it comes into use. */
  readonly drifts: Uint16Array;
  private readonly arena: Arena;
  private readonly job: number;

  private constructor(
    private readonly rows: ResidentRows,
    readonly shift: number,
    groupCount: number,
  ) {
    this.arena = new Arena(rows.engine.heap, rows.arena);
    this.at = this.arena.address(rows.count * groupCount * 2);
    this.drifts = this.arena.array(Uint16Array, groupCount).fill(0);
    this.job = this.arena.address(RebaseJobBytes);
  }

  /** The finest groups that fit the budget, if they pay. Every row must be searched in full before they are read. */
  static create(rows: ResidentRows, k: number, capacity: number): ElkanBounds | undefined {
    const affordable = Math.floor(rows.boundsBudget / (2 * rows.count * GROUP_GRAIN));
    if (affordable === 0 || !elkanPays(rows.cols, k)) return undefined;
    // One group is never in use, for the kernel's padding to be written to.
    const grains = (shift: number): number => Math.ceil((capacity + 1) / (GROUP_GRAIN << shift));
    let shift = 0;
    while (grains(shift) > affordable) shift++;
    return new ElkanBounds(rows, shift, GROUP_GRAIN * grains(shift));
  }

  /** Adds the centroids' latest drifts, unless every row is about to be searched in full. */
  advance(centroidDrifts: Float32Array, k: number, searchingAll: boolean): Promise<void> | undefined {
    const { drifts, shift } = this;
    const inUse = ((k - 1) >> shift) + 1;
    drifts.fill(FULL, inUse);
    if (searchingAll) return void drifts.fill(0, 0, inUse);
    let first = inUse;
    let last = -1;
    for (let group = 0; group < inUse; group++) {
      let drift = 0;
      for (let cluster = group << shift; cluster < Math.min((group + 1) << shift, k); cluster++) {
        drift = Math.max(drift, centroidDrifts[cluster]);
      }
      drifts[group] = Math.min(drifts[group] + Math.ceil(drift / BOUND_STEP), FULL);
      if (drifts[group] <= GROUP_DRIFT_LIMIT) continue;
      first = Math.min(first, group);
      last = group;
    }
    return last < 0 ? undefined : this.rebase(first & ~7, (last | 7) + 1, inUse);
  }

  private async rebase(start: number, end: number, inUse: number): Promise<void> {
    const { engine, count } = this.rows;
    const taskRows = engine.taskSize(count, 4 + (end - start) / 8);
    writeRebaseJob(engine.heap.view, this.job, {
      count,
      taskRows,
      groupBounds: this.at,
      groupBoundBytes: this.drifts.byteLength,
      groupDrifts: this.drifts.byteOffset,
      startBytes: 2 * start,
      endBytes: 2 * end,
    });
    await engine.run(REBASE_BOUNDS, this.job, Math.ceil(count / taskRows));
    this.drifts.fill(0, start, Math.min(end, inUse));
  }

  dispose(): void {
    this.arena.free();
  }
}
