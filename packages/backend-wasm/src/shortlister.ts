// Drives the kernels of a run over shortlists.
import type { Moves, Offers, Shortlister, SumGrid } from '@kmeans-kit/core';
import { rowsByLabel } from '@kmeans-kit/core/internal';
import { MEASURE_LISTED_RUNNER_UP, REASSIGN, SHORTLIST_BYTES, SHORTLIST_LENGTH } from '../assembly/constants';
import { Arena } from './heap';
import { WasmLabeller } from './labeller';
import { type ResidentRows, splitRows } from './resident-rows';
import { rankScratch } from './search';
import { ShortlistJobBytes, type ShortlistJobFields, writeShortlistJob } from './structs.generated';

/** The fields that change from pass to pass. Those left out are 0, and so is every mobility. */
type Pass = (arena: Arena) => Partial<ShortlistJobFields>;

export class WasmShortlister extends WasmLabeller implements Shortlister {
  private readonly lasting: Pick<ShortlistJobFields, 'run' | 'lists' | 'scratch' | 'scratchBytes'>;

  constructor(rows: ResidentRows, grid: SumGrid) {
    super(rows, grid);
    this.lasting = {
      run: this.job,
      lists: this.arena.address(rows.count * SHORTLIST_BYTES),
      ...rankScratch(this.arena, rows, SHORTLIST_LENGTH),
    };
  }

  async shortlist(centroids: Float64Array, length: number): Promise<Moves> {
    await this.load(centroids);
    return this.move(this.k, () => ({ length }));
  }

  async reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<Moves> {
    await this.load(centroids);
    const offered = offers ? offers.clusters.length / offers.starts.length : 0;
    return this.move(offered, (arena) => ({
      mobility: arena.copy(Float64Array, mobility),
      ...(offers && this.placeOffers(arena, offers)),
    }));
  }

  protected measureRunnerUp(): Promise<void> {
    const tasks = splitRows(this.rows, this.fields, this.searchTime(4 * SHORTLIST_LENGTH));
    this.tables.stale.fill(0);
    return this.withJob(
      () => ({}),
      (job) => this.start(MEASURE_LISTED_RUNNER_UP, tasks, job),
    );
  }

  private placeOffers(arena: Arena, offers: Offers): Partial<ShortlistJobFields> {
    const order = rowsByLabel(
      this.labels,
      offers.starts.length - 1,
      arena.array(Int32Array, this.rows.count),
    );
    return {
      length: SHORTLIST_LENGTH,
      order: order.rows.byteOffset,
      orderStarts: arena.copy(Int32Array, order.starts),
      offered: arena.copy(Int32Array, offers.clusters),
      offerStarts: arena.copy(Int32Array, offers.starts),
    };
  }

  private async move(searched: number, pass: Pass): Promise<Moves> {
    this.fields.ceiling = 0;
    this.tables.stale.fill(1);
    const nanoseconds = 20 + this.searchTime(searched + 2 * SHORTLIST_LENGTH);
    const { sums, changed, moved } = await this.withJob(pass, (job) =>
      this.relabel(REASSIGN, nanoseconds, job),
    );
    return { sums, changed, moved };
  }

  private async withJob<T>(pass: Pass, use: (job: number) => T): Promise<Awaited<T>> {
    const { heap } = this.rows.engine;
    const arena = new Arena(heap, this.arena);
    try {
      const job = arena.address(ShortlistJobBytes);
      const mobility = arena.array(Float64Array, this.k).fill(0).byteOffset;
      const unused = { length: 0, order: 0, orderStarts: 0, offered: 0, offerStarts: 0, mobility };
      const fields = { ...this.lasting, ...unused, ...pass(arena) };
      writeShortlistJob(heap.view, job, fields);
      return await use(job);
    } finally {
      arena.free();
    }
  }
}
