// Every pass over the rows, from a device that can only compute tiles of distances.
import { KMeansError } from '../errors';
import type { Extent } from '../exact/extent';
import { createPause } from '../monitor';
import type { Points } from '../tensor/backend';
import type { Passes } from '../tensor/passes';
import { BoundedAssigner } from './bounded-assigner';
import type { DeviceRows, Tile } from './device';
import { tileDistanceSums } from './tile-distance-sums';
import { TileProber } from './tile-prober';
import { TileSearch } from './tile-search';
import { shortlistPasses } from './tile-shortlists';

/** A value that is missing compares as neither near nor far, and would give other clusters in silence. */
function checkLength(what: string, values: ArrayLike<number> | undefined, due: number): void {
  if (values?.length !== undefined && values.length >= due) return;
  throw new KMeansError(
    'backend',
    `The backend gave ${values?.length ?? 'no'} ${what} where ${due} were due.`,
  );
}

/** The device's rows, held to the sizes that their contract states. The event loop turns between tiles. */
function checked(device: DeviceRows, { rows, cols }: Points['matrix']): DeviceRows {
  const { error, tileSize, groupSize } = device;
  const pause = createPause();
  return {
    error,
    tileSize,
    groupSize,
    distances(picked, centroids) {
      if (error.absolute) checkLength('bounds on its error', error.absolute, rows);
      const due = (picked.length * centroids.length) / cols;
      const whole = (tile: Tile): Tile => (checkLength('distances', tile, due), tile);
      const turn = pause();
      const tile = turn
        ? turn.then(() => device.distances(picked, centroids))
        : device.distances(picked, centroids);
      return ArrayBuffer.isView(tile) ? whole(tile) : Promise.resolve(tile).then(whole);
    },
    dispose: () => device.dispose(),
  };
}

/** Every pass, built on tiles. A backend may replace some of them before calling `residentTensor`. */
export function tilePasses(points: Points, extent: Extent, rows: DeviceRows): Passes {
  const search = new TileSearch(points.matrix, checked(rows, points.matrix));
  const classify: Passes['classify'] = (centroids, picked = search.allRows) => search.find(picked, centroids);
  return {
    points,
    extent,
    classify,
    async nearest(centroids, picked) {
      const labels = await classify(centroids, picked);
      return { labels, squares: search.squaresTo(centroids, labels, picked) };
    },
    distanceSums: (probes, labels, k) => tileDistanceSums(search, probes, labels, k, points.weights),
    startAssigner: (grid) => new BoundedAssigner(search, points, grid),
    ...shortlistPasses(search, points),
    startProber: () => new TileProber(search, points.weights),
    dispose: () => rows.dispose(),
  };
}
