// One breath over shortlists: drops the centroids that help least, adds others where the error is largest,
// and offers each cluster's rows the centroids around it.
import { pickRows } from '../data/matrix';
import type { Random } from '../random';
import { isFarOut, risingOrder, twinOf } from '../refine/reshape';
import type { Audit, Offers } from '../tensor/backend';
import { nearestTo } from './offers';
import type { Shortlisted } from './shortlisted';

/** What a cluster of the mean size is worth for its size alone, as a share of the mean error. */
const EVENNESS = 0.005;

export interface Breath {
  /** The number of centroids to end with. There are more if no more can be dropped at once. */
  k: number;
  /** How many of them may be new. */
  births: number;
  /** Each cluster is offered this many of the nearest centroids, and any that are born beside those. */
  width: number;
}

interface Birth {
  parent: number;
  centroid: Float64Array;
}

/** Each cluster's `width` nearest centroids, nearest first. */
interface Neighbours {
  nearest: Int32Array;
  width: number;
}

/** Every empty cluster goes, even past `count`. Any other needs a neighbour to take its rows, and that one stays. */
function chooseDrops(
  order: number[],
  weights: Float64Array,
  { nearest, width }: Neighbours,
  count: number,
): Set<number> {
  const dropped = new Set(order.filter((cluster) => weights[cluster] === 0));
  const spared = new Set<number>();
  for (const cluster of order) {
    if (dropped.size >= count) break;
    if (spared.has(cluster) || dropped.has(cluster)) continue;
    const around = nearest.subarray(cluster * width, (cluster + 1) * width);
    const heir = around.find((other) => other !== cluster && !dropped.has(other));
    if (heir === undefined) continue;
    dropped.add(cluster);
    spared.add(heir);
  }
  return dropped;
}

/** Twins part the bulk of a cluster and never reach a few rows far outside it, so those get a centroid of their own. */
async function farBirths({ run, dataset, cost }: Shortlisted, count: number): Promise<Birth[]> {
  const { tensor, cols } = dataset;
  const far = (await run.farthest(count)).filter(({ score }) => isFarOut(score, cost, dataset));
  const costliest = [...new Map(far.reverse().map(({ label, row }) => [label, row]))];
  const values = costliest.length > 0 ? await tensor.gather(costliest.map(([, row]) => row)) : [];
  return costliest.map(([parent], index) => ({
    parent,
    centroid: pickRows(values as Float64Array, cols, [index]),
  }));
}

/** `heirs` has two places for each cluster: its own new number, and that of a centroid born beside it; or −1. */
function offersOf({ nearest, width }: Neighbours, heirs: Int32Array): Offers {
  const starts = new Int32Array(heirs.length / 2 + 1);
  const clusters = new Int32Array(2 * nearest.length);
  let end = 0;
  for (let cluster = 0, at = 0; at < nearest.length; cluster++) {
    for (const stop = at + width; at < stop; at++) {
      for (let place = 2 * nearest[at]; place < 2 * nearest[at] + 2; place++)
        if (heirs[place] >= 0) clusters[end++] = heirs[place];
    }
    // Every cluster needs an offer, though one that has come to this has no rows of any weight.
    if (end === starts[cluster]) clusters[end++] = 0;
    starts[cluster + 1] = end;
  }
  return { starts, clusters: clusters.subarray(0, end) };
}

/** A centroid's removal cost, raised a little if its cluster is large: an index pays for those at every query. */
function worthOf({ removalCosts, total }: Audit, weights: Float64Array, totalWeight: number): Float64Array {
  const k = weights.length;
  return removalCosts.map((cost, cluster) => {
    const share = weights[cluster] / totalWeight;
    return cost + EVENNESS * k * share * share * total;
  });
}

export async function breathe(
  clusters: Shortlisted,
  audit: Audit,
  breath: Breath,
  random: Random,
): Promise<void> {
  const { dataset, k: before } = clusters;
  const { cols, totalWeight } = dataset;
  const { errors } = audit;
  const [means, weights, mobility] = [clusters.means(), clusters.weights(), clusters.mobility()];
  const width = Math.min(breath.width, before);
  const neighbours = { nearest: await nearestTo(dataset, means, means, width), width };

  const births = breath.births > 0 ? await farBirths(clusters, breath.births) : [];
  const dropped = chooseDrops(
    risingOrder(worthOf(audit, weights, totalWeight)),
    weights,
    neighbours,
    before + breath.births - breath.k,
  );
  const room = Math.max(0, breath.k - before + dropped.size);
  const parents = new Set(births.map(({ parent }) => parent));
  for (const parent of risingOrder(errors).reverse()) {
    if (births.length >= room || errors[parent] === 0) break;
    if (dropped.has(parent) || parents.has(parent)) continue;
    births.push({
      parent,
      centroid: twinOf(dataset, means, parent, errors[parent] / weights[parent], random),
    });
    // The correction would send every row over to its centroid's twin.
    mobility[parent] = 0;
  }
  births.length = Math.min(births.length, room);

  // Most centroids keep their numbers, and so their places on the shortlists.
  const k = before - dropped.size + births.length;
  const vacant = Array.from({ length: k }, (_, cluster) => cluster).filter(
    (cluster) => cluster >= before || dropped.has(cluster),
  );
  const heirs = new Int32Array(2 * before).fill(-1);
  const [centroids, mobilities] = [new Float64Array(k * cols), new Float64Array(k)];
  for (let cluster = 0; cluster < before; cluster++) {
    if (dropped.has(cluster)) continue;
    const heir = (heirs[2 * cluster] = cluster < k ? cluster : (vacant.pop() as number));
    centroids.set(means.subarray(cluster * cols, (cluster + 1) * cols), heir * cols);
    mobilities[heir] = mobility[cluster];
  }
  births.forEach(({ parent, centroid }, index) =>
    centroids.set(centroid, (heirs[2 * parent + 1] = vacant[index]) * cols),
  );
  const offers = offersOf(neighbours, heirs);
  await clusters.reassign(centroids, mobilities, offers);
}
