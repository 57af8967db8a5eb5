// Each row's few nearest centroids, from a device's tiles, and assignments among them.
import quickselect from 'quickselect';
import { rowsByLabel } from '../data/by-label';
import { type DenseMatrix, pickRows } from '../data/matrix';
import { correctedSquare, squaredDistance } from '../exact/distance';
import type { SumGrid } from '../exact/sum-grid';
import { type Moves, type Nearest, type Offers, type Points, SHORTLIST_LENGTH } from '../tensor/backend';
import type { Passes, Shortlister } from '../tensor/passes';
import type { DeviceRows } from './device';
import { RunningSums } from './running-sums';
import { TileSearch } from './tile-search';

interface Candidate {
  cluster: number;
  square: number;
}

/** Calls `visit` with each row, and the places of the centroids that its tile leaves in the running for its `count` nearest. */
function eachContenders(
  search: TileSearch,
  rows: Int32Array,
  centroids: Float64Array,
  count: number,
  visit: (row: number, places: number[]) => void,
): Promise<void> {
  const k = centroids.length / search.matrix.cols;
  const last = Math.min(count, k) - 1;
  const uppers = new Float64Array(k);
  return search.eachTile(rows, centroids, (tile, start, end) => {
    for (let index = start, base = 0; index < end; index++, base += k) {
      const row = rows[index];
      for (let place = 0; place < k; place++) uppers[place] = search.atMost(tile[base + place], row);
      quickselect(uppers as unknown as number[], last);
      const places: number[] = [];
      for (let place = 0; place < k; place++)
        if (search.atLeast(tile[base + place], row) <= uppers[last]) places.push(place);
      visit(row, places);
    }
  });
}

function nearestFirst(
  search: TileSearch,
  row: number,
  centroids: Float64Array,
  clusters: number[],
): Candidate[] {
  return clusters
    .map((cluster) => ({ cluster, square: search.exact(row, centroids, cluster) }))
    .sort((a, b) => a.square - b.square || a.cluster - b.cluster);
}

async function nearestN(search: TileSearch, centroids: Float64Array, count: number): Promise<Nearest> {
  const labels = new Int32Array(search.matrix.rows * count);
  const squares = new Float64Array(labels.length);
  await eachContenders(search, search.allRows, centroids, count, (row, clusters) => {
    const ranked = nearestFirst(search, row, centroids, clusters);
    for (let rank = 0; rank < count; rank++) {
      labels[row * count + rank] = ranked[rank].cluster;
      squares[row * count + rank] = ranked[rank].square;
    }
  });
  return { labels, squares };
}

class TileShortlister implements Shortlister {
  readonly labels: Int32Array;
  private readonly sums: RunningSums;
  /** `SHORTLIST_LENGTH` to a row, filled out with −1, and the squared distance to each at the last assignment. */
  private readonly lists: Int32Array;
  private readonly squares: Float64Array;

  constructor(
    private readonly search: TileSearch,
    private readonly points: Points,
    grid: SumGrid,
  ) {
    this.sums = new RunningSums(points, grid);
    this.labels = this.sums.labels;
    this.lists = new Int32Array(this.labels.length * SHORTLIST_LENGTH);
    this.squares = new Float64Array(this.lists.length);
  }

  async shortlist(centroids: Float64Array, length: number): Promise<Moves> {
    const { search } = this;
    await eachContenders(search, search.allRows, centroids, length, (row, clusters) =>
      this.keep(row, nearestFirst(search, row, centroids, clusters).slice(0, length)),
    );
    return this.choose(centroids);
  }

  async reassign(centroids: Float64Array, mobility: Float64Array, offers?: Offers): Promise<Moves> {
    const { search, lists, squares } = this;
    if (offers) await this.consider(centroids, offers);
    for (let at = 0; !offers && at < lists.length; at++)
      if (lists[at] >= 0) squares[at] = search.exact(Math.floor(at / SHORTLIST_LENGTH), centroids, lists[at]);
    return this.choose(centroids, mobility);
  }

  async ownSquares(): Promise<Float64Array> {
    return this.leastSquares(true);
  }

  async runnerUpSquares(): Promise<Float64Array> {
    return this.leastSquares(false);
  }

  dispose(): void {
    // Everything here is an array of this process.
  }

  private async consider(centroids: Float64Array, offers: Offers): Promise<void> {
    const { search, lists } = this;
    const { cols } = search.matrix;
    const k = centroids.length / cols;
    const { starts, rows } = rowsByLabel(this.labels, offers.starts.length - 1);
    for (let cluster = 0; cluster + 1 < starts.length; cluster++) {
      const offered = offers.clusters.subarray(offers.starts[cluster], offers.starts[cluster + 1]);
      const members = rows.subarray(starts[cluster], starts[cluster + 1]);
      await eachContenders(
        search,
        members,
        pickRows(centroids, cols, offered),
        SHORTLIST_LENGTH,
        (row, places) => {
          const pool = places.map((place) => offered[place]);
          for (let at = row * SHORTLIST_LENGTH; at < (row + 1) * SHORTLIST_LENGTH; at++)
            if (lists[at] >= 0 && lists[at] < k && !pool.includes(lists[at])) pool.push(lists[at]);
          this.keep(row, nearestFirst(search, row, centroids, pool));
        },
      );
    }
  }

  private keep(row: number, ranked: Candidate[]): void {
    for (let rank = 0, at = row * SHORTLIST_LENGTH; rank < SHORTLIST_LENGTH; rank++, at++) {
      this.lists[at] = rank < ranked.length ? ranked[rank].cluster : -1;
      this.squares[at] = rank < ranked.length ? ranked[rank].square : 0;
    }
  }

  private choose(centroids: Float64Array, mobility?: Float64Array): Moves {
    const { lists, squares } = this;
    const { weights } = this.points;
    const chosen = this.labels.map((own, row) => {
      const weight = weights ? weights[row] : 1;
      let best = -1;
      let least = Infinity;
      for (let at = row * SHORTLIST_LENGTH; at < (row + 1) * SHORTLIST_LENGTH && lists[at] >= 0; at++) {
        const cluster = lists[at];
        const square = correctedSquare(
          squares[at],
          weight,
          mobility ? mobility[cluster] : 0,
          cluster === own,
        );
        if (square > least || (square === least && cluster > best)) continue;
        best = cluster;
        least = square;
      }
      return best;
    });
    const { sums, changed, moved } = this.sums.relabel(this.search.allRows, chosen, centroids);
    return { sums, changed, moved };
  }

  /** For each row, over its own centroid or over the others on its list; 0 if there is none. */
  private leastSquares(own: boolean): Float64Array {
    const { lists, squares, labels } = this;
    return new Float64Array(labels.length).map((_, row) => {
      let least = Infinity;
      for (let at = row * SHORTLIST_LENGTH; at < (row + 1) * SHORTLIST_LENGTH && lists[at] >= 0; at++)
        if ((lists[at] === labels[row]) === own) least = Math.min(least, squares[at]);
      return least < Infinity ? least : 0;
    });
  }
}

type ShortlistPasses = Required<Pick<Passes, 'nearestN' | 'startShortlister'>>;

export function shortlistPasses(search: TileSearch, points: Points): ShortlistPasses {
  return {
    nearestN: (centroids, count) => nearestN(search, centroids, count),
    startShortlister: (grid) => new TileShortlister(search, points, grid),
  };
}

function plainRows({ data, cols }: DenseMatrix): DeviceRows {
  return {
    error: { relative: 0 },
    distances(rows, centroids) {
      const k = centroids.length / cols;
      return new Float64Array(rows.length * k).map((_, at) =>
        squaredDistance(data, rows[Math.floor(at / k)] * cols, centroids, (at % k) * cols, cols),
      );
    },
    dispose: () => undefined,
  };
}

/** For a backend that has no tiles to offer. */
export function plainShortlistPasses(points: Points): ShortlistPasses {
  return shortlistPasses(new TileSearch(points.matrix, plainRows(points.matrix)), points);
}
