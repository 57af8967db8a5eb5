// Sums of distances for the silhouette, from a device's tiles.
import type { TileSearch } from './tile-search';

/** A tile's value stands in for a distance whose square it pins down this closely. */
const WIDEST_SPREAD = 1 + 1e-6;

export async function tileDistanceSums(
  search: TileSearch,
  probes: Float64Array,
  labels: Int32Array,
  k: number,
  weights?: Float64Array,
): Promise<Float64Array> {
  const count = probes.length / search.matrix.cols;
  const sums = new Float64Array(count * k);
  await search.eachTile(search.allRows, probes, (tile, start, end) => {
    for (let row = start, at = 0; row < end; row++) {
      for (let probe = 0; probe < count; probe++, at++) {
        const low = search.atLeast(tile[at], row);
        const high = search.atMost(tile[at], row);
        const square = high <= low * WIDEST_SPREAD ? (low + high) / 2 : search.exact(row, probes, probe);
        sums[probe * k + labels[row]] += (weights ? weights[row] : 1) * Math.sqrt(square);
      }
    }
  });
  return sums;
}
