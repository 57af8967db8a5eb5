// A run whose shortlists stay on the device. Renewing them, choosing from them and auditing them are all rankings.
import { type Moves, type Offers, SHORTLIST_LENGTH, type ShortlistRun } from '@kmeans-kit/core';
import { GROUP_ROWS } from '../kernels/group-rows';
import { COMMIT } from '../kernels/moves';
import { CORRECTED_LIST, LIST_AND_OFFERS, REST_OF_LIST, SHORTLIST_BYTES } from '../kernels/pools';
import { LIST_HEADER_BYTES } from '../wgsl/common';
import { DeviceLabels } from './device-labels';
import { type Candidates, everyCentroid, rank } from './rank';
import type { Query } from './search';

export class DeviceShortlistRun extends DeviceLabels implements ShortlistRun {
  private readonly shortlists = this.arena.buffer('shortlists', SHORTLIST_BYTES * this.shard.rows);

  async shortlist(centroids: Float64Array, length: number): Promise<Moves> {
    const isFirst = !this.place(centroids);
    const { query } = this;
    await this.renew(query, everyCentroid(query.k), length);
    return this.choose(query, new Float64Array(query.k), isFirst);
  }

  async reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<Moves> {
    this.place(centroids);
    const query = this.byCluster();
    if (offers) await this.renew(query, this.offered(offers), SHORTLIST_LENGTH);
    return this.choose(query, mobility, false);
  }

  protected measureRunnersUp(squares: GPUBuffer): Promise<void> {
    const { shard, owners, shortlists } = this;
    const candidates = { pool: REST_OF_LIST, buffers: { owners, shortlists }, most: SHORTLIST_LENGTH };
    const labels = shard.arena.buffer('labels', 4 * shard.rows);
    return rank(shard, this.byCluster(), candidates, { count: 1, labels, squares });
  }

  /** Rows of one cluster have much the same candidates, so side by side they share their reads. */
  private byCluster(): Query {
    const { shard, owners } = this;
    const { arena, rows } = shard;
    const places = arena.filled('groupStarts', this.sums.clusterStarts());
    const list = arena.cleared('list', LIST_HEADER_BYTES + 4 * rows, LIST_HEADER_BYTES);
    shard.run(GROUP_ROWS, { owners, places, list }, { rows }, { threads: rows });
    return { ...this.query, list };
  }

  private offered({ starts, clusters }: Offers): Candidates<keyof typeof LIST_AND_OFFERS.reads> {
    const { shard, owners, shortlists } = this;
    const table = new Int32Array(starts.length + clusters.length);
    table.set(starts.map((start) => starts.length + start));
    table.set(clusters, starts.length);
    const widest = starts
      .subarray(1)
      .reduce((most, end, cluster) => Math.max(most, end - starts[cluster]), 0);
    const buffers = { owners, shortlists, offers: shard.arena.filled('offers', table) };
    return { pool: LIST_AND_OFFERS, buffers, most: SHORTLIST_LENGTH + widest };
  }

  private renew<Buffers extends string>(
    query: Query,
    candidates: Candidates<Buffers>,
    count: number,
  ): Promise<void> {
    return rank(this.shard, query, candidates, { count, width: SHORTLIST_LENGTH, labels: this.shortlists });
  }

  private async choose(query: Query, mobility: Float64Array, isFirst: boolean): Promise<Moves> {
    const { shard, owners, shortlists } = this;
    const { arena, rows } = shard;
    const buffers = { ...shard.buffers, owners, shortlists, mobility: arena.filled('mobility', mobility) };
    const labels = arena.buffer('labels', 4 * rows);
    await rank(shard, query, { pool: CORRECTED_LIST, buffers, most: SHORTLIST_LENGTH }, { count: 1, labels });
    const params = { k: query.k, isFirst: Number(isFirst) };
    // A ranking leaves nothing to settle.
    const { sums, changed, moved } = (await this.commit((moves) =>
      shard.run(COMMIT, { ...moves, list: buffers.everyRow, labels }, params, { threads: rows }),
    )) as Moves;
    return { sums, changed, moved };
  }
}
