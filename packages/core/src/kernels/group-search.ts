// Lets each group of centroids in turn challenge the rows that its lower bound does not rule it out for.
// Tiles dismiss most challengers, and float64 judges the rest.
import { BOUND_MARGIN } from '../exact/distance';
import type { CentroidGroups } from './centroid-groups';
import type { Tile } from './device';
import { type TileSearch, upperDistance } from './tile-search';

/** The lower bound of a group with no centroid but the row's own. It is finite, so that a drift can be taken off. */
const NO_RIVAL = 1e300;

/** What is known of each row. */
export interface Standings {
  /** The nearest centroid so far, or −1. */
  leaders: Int32Array;
  /** The squared distance to it, for the rows that are being searched. */
  squares: Float64Array;
  /** No less than the distance to it. */
  upper: Float64Array;
  /** For each group, no more than the distance to any other of its centroids. */
  lower: Float64Array;
}

export class GroupSearch {
  /** The rows for which another centroid is exactly as near as their leader. */
  readonly tied = new Set<number>();
  private readonly count: number;

  constructor(
    private readonly search: TileSearch,
    private readonly groups: CentroidGroups,
    private readonly centroids: Float64Array,
    private readonly standings: Standings,
  ) {
    this.count = groups.members.length;
  }

  /** Brings the standings of the rows up to date. */
  async settle(rows: Int32Array): Promise<void> {
    const listed = new Int32Array(rows.length);
    for (let group = 0; group < this.count; group++) {
      const { length } = this.groups.members[group];
      const open = this.openTo(group, rows, listed);
      if (open.length === 0) continue;
      const tile = length > 0 ? await this.search.tile(open, this.groups.values[group]) : new Float64Array(0);
      for (let index = 0; index < open.length; index++) this.scan(open[index], group, tile, index * length);
    }
  }

  private openTo(group: number, rows: Int32Array, listed: Int32Array): Int32Array {
    const { upper, lower } = this.standings;
    let length = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      listed[length] = row;
      length += Number(lower[row * this.count + group] <= upper[row]);
    }
    return listed.subarray(0, length);
  }

  /** The row's distances to the group start at `tile[base]`. */
  private scan(row: number, group: number, tile: Tile, base: number): void {
    const { search } = this;
    const { leaders, squares, lower } = this.standings;
    const members = this.groups.members[group];
    const leader = leaders[row];
    const at = row * this.count + group;
    let best = -1;
    let first = Infinity;
    let second = Infinity;
    let checksum = 0;
    for (let member = 0; member < members.length; member++) {
      const value = tile[base + member];
      checksum += value;
      if (value >= second || members[member] === leader) continue;
      second = value < first ? first : value;
      if (value < first) {
        first = value;
        best = member;
      }
    }

    lower[at] = NO_RIVAL;
    if (Number.isFinite(checksum)) {
      if (best < 0) return;
      let nearest = search.atLeast(first, row);
      if (nearest <= squares[row]) {
        this.challenge(row, members[best]);
        if (second === Infinity) return;
        nearest = search.atLeast(second, row);
      }
      if (nearest > squares[row]) {
        lower[at] = Math.min(lower[at], Math.sqrt(nearest));
        return;
      }
    }
    // More than one may be nearer than the leader, or the tile overflowed.
    for (let member = 0; member < members.length; member++) {
      if (members[member] === leaders[row]) continue;
      const nearest = search.atLeast(tile[base + member], row);
      if (nearest <= squares[row]) this.challenge(row, members[member]);
      else lower[at] = Math.min(lower[at], Math.sqrt(nearest));
    }
  }

  /** The loser, whether the challenger or the leader, goes into the bound of its group. */
  private challenge(row: number, cluster: number): void {
    const { leaders, squares, upper, lower } = this.standings;
    let loser = cluster;
    let square = this.search.exact(row, this.centroids, cluster);
    if (square === squares[row]) this.tied.add(row);
    else if (square < squares[row] && this.tied.size > 0) this.tied.delete(row);
    if (square < squares[row] || (square === squares[row] && cluster < leaders[row])) {
      const former = squares[row];
      loser = leaders[row];
      leaders[row] = cluster;
      squares[row] = square;
      upper[row] = upperDistance(square);
      square = former;
    }
    if (loser < 0) return;
    const at = row * this.count + this.groups.groupOf[loser];
    lower[at] = Math.min(lower[at], Math.sqrt(square) / BOUND_MARGIN);
  }
}
