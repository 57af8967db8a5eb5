// Random swap (Fränti, "Efficiency of random swap clustering", 2018): dissolve one cluster, start it again
// on another row, repair the neighbourhood with Hartigan's moves, and keep the outcome if it is good enough.
import { type Random, randomIndex } from '../random';
import { Hartigan } from './hartigan';
import type { HostClusters } from './host-clusters';

export interface Swapping {
  /** The search ends after this many swaps, or this much of the clustering's work. */
  swapsPerCluster: number;
  work: number;
  /**
   * At first a swap may raise the cost by up to this fraction of one cluster's, which leads out of optima that
   * no single swap improves. The allowance falls to zero as the search goes on.
   */
  slack: number;
}

/** A dissolved cluster's rows go to its nearest few, and in some swaps it starts again inside one of those. */
const NEIGHBOURS = 6;
const SHARE_NEARBY = 0.5;
/** The most entrants in the draws for a cluster to dissolve, and for a row to start it on. */
const CLUSTER_DRAWS = 4;
const ROW_DRAWS = 6;
const WORK_PER_REPORT = 1e7;

export class SwapSearch {
  /** The means of the best clustering so far. */
  readonly best: Float64Array;
  private bestCost = Infinity;
  private readonly hartigan: Hartigan;
  private readonly gaps: Float64Array;

  constructor(
    private readonly clusters: HostClusters,
    private readonly random: Random,
  ) {
    this.best = clusters.means.slice();
    this.hartigan = new Hartigan(clusters);
    this.gaps = new Float64Array(clusters.k);
  }

  async run(
    { swapsPerCluster, work, slack }: Swapping,
    report: () => Promise<void> | undefined,
  ): Promise<void> {
    const { clusters, hartigan, random } = this;
    const swaps = swapsPerCluster * clusters.k;
    hartigan.descend(work);
    this.accept();
    let reported = 0;
    for (let swap = 0; swap < swaps && clusters.work < work; swap++) {
      const left = 1 - Math.max(swap / swaps, clusters.work / work);
      const goal = clusters.cost * (1 + (slack * left * random()) / clusters.k);
      this.swap();
      hartigan.descend(work, goal);
      if (clusters.cost < goal) this.accept();
      else this.reject();
      if (clusters.work - reported < WORK_PER_REPORT) continue;
      reported = clusters.work;
      await report();
    }
  }

  private accept(): void {
    const { clusters } = this;
    clusters.commit();
    if (!(clusters.cost < this.bestCost)) return;
    this.bestCost = clusters.cost;
    this.best.set(clusters.means);
  }

  private reject(): void {
    for (const cluster of this.clusters.undo()) this.hartigan.measure(cluster);
  }

  private swap(): void {
    const { clusters, random } = this;
    const cluster = this.cheapCluster();
    const neighbours = this.neighboursOf(cluster);
    while (clusters.first[cluster] >= 0) {
      const row = clusters.first[cluster];
      clusters.move(row, this.nearestOf(row, neighbours));
    }
    const nearby = random() < SHARE_NEARBY;
    const host = neighbours[randomIndex(random, neighbours.length)];
    clusters.move(this.costlyRow(nearby && clusters.sizes[host] > 1 ? host : undefined), cluster);
  }

  /** Of a few clusters at random, the one that is cheapest to merge into another. */
  private cheapCluster(): number {
    const { clusters, random } = this;
    const { clusterWeights, k } = clusters;
    const draws = 1 + randomIndex(random, CLUSTER_DRAWS);
    if (draws === 1) return randomIndex(random, k);
    let cheapest = 0;
    let least = Infinity;
    for (let draw = 0; draw < draws; draw++) {
      const cluster = randomIndex(random, k);
      for (let other = 0; other < k; other++) {
        if (other === cluster) continue;
        const cost = clusters.gap(cluster, other) / (1 / clusterWeights[cluster] + 1 / clusterWeights[other]);
        if (cost >= least) continue;
        least = cost;
        cheapest = cluster;
      }
    }
    return cheapest;
  }

  private neighboursOf(cluster: number): number[] {
    const { clusters, gaps } = this;
    const nearest: number[] = [];
    for (let other = 0; other < clusters.k; other++) {
      if (other === cluster) continue;
      gaps[other] = clusters.gap(cluster, other);
      let place = nearest.length;
      for (; place > 0 && gaps[nearest[place - 1]] > gaps[other]; place--)
        if (place < NEIGHBOURS) nearest[place] = nearest[place - 1];
      if (place < NEIGHBOURS) nearest[place] = other;
    }
    return nearest;
  }

  private nearestOf(row: number, clusters: number[]): number {
    let nearest = clusters[0];
    let least = Infinity;
    for (const cluster of clusters) {
      const square = this.clusters.square(row, cluster);
      if (square >= least) continue;
      least = square;
      nearest = cluster;
    }
    return nearest;
  }

  /** Of a few rows at random, from one cluster or from all, the costliest that is not alone in its cluster. */
  private costlyRow(cluster?: number): number {
    const { clusters, random } = this;
    const { labels, sizes } = clusters;
    let costliest = -1;
    let most = -1;
    for (let draws = 1 + randomIndex(random, ROW_DRAWS); draws > 0 || costliest < 0; draws--) {
      const row = cluster === undefined ? randomIndex(random, labels.length) : this.rowOf(cluster);
      if (sizes[labels[row]] < 2) continue;
      const cost = clusters.rows.weights[row] * clusters.square(row, labels[row]);
      if (cost <= most) continue;
      most = cost;
      costliest = row;
    }
    return costliest;
  }

  private rowOf(cluster: number): number {
    const { first, next, sizes } = this.clusters;
    let row = first[cluster];
    for (let skip = randomIndex(this.random, sizes[cluster]); skip > 0; skip--) row = next[row];
    return row;
  }
}
