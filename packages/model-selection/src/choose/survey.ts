// Sweeps K as far as the evidence points, and counts the peaks of density that each fit shows.
import type { Effort } from '@kmeans-kit/core';
import { normalize, seedPlusPlus } from '@kmeans-kit/core/internal';
import { bendAt, CLEAR_BEND, LOOK_AHEAD } from './bend';
import { type Evidence, withCappedWeights } from './evidence';
import { groupClusters, type Grouping } from './groups';
import { realKnees } from './knees';
import type { Fit } from './fit';
import type { Sweep } from './sweep';
import type { Thresholds } from './thresholds';

const FIRST_END = 10;
/** The sweep widens no further by itself. */
export const WIDEST_END = 500;
/** Fine structure can look flat from afar, so a few rough fits look well beyond the sweep. */
const SCOUTS = [24, 60, 150];
/** A fit of too high a K splits clusters and chains them together, so one that shows many is tried at this share of its K too. */
const SECOND_LOOK = 0.63;
const SCOUT_ITERATIONS = 8;
const LEAST_ROWS_PER_SCOUT = 12;
/** In centroid values, k × cols. */
const LARGEST_SCOUT = 2 ** 22;
/** With no clear bend the sweep goes to twice the groups seen, but lumpy data shows more at every K. */
const MOST_LOOK_PAST = 50;

/** What the fits of a sweep show between them. */
export interface Structure {
  /** The most groups in any fit, or the last real knee if that is higher. */
  k: number;
  knees: number[];
  /** The first fit that shows the most groups. */
  richest: Fit;
}

export class Survey {
  /** The last K that may be chosen. The sweep goes a little further, to see whether it is a knee. */
  private end = 0;
  private readonly known = new WeakMap<Fit, Grouping>();
  private readonly capped?: Evidence;

  constructor(
    readonly sweep: Sweep,
    readonly evidence: Evidence,
    private readonly effort: Effort,
    readonly thresholds: Thresholds,
  ) {
    this.capped = withCappedWeights(evidence);
  }

  get fits(): Fit[] {
    return this.sweep.fits.slice(0, this.end);
  }

  get costs(): number[] {
    return this.sweep.fits.map(({ cost }) => cost);
  }

  groupsIn(fit: Fit): number {
    return this.groupingOf(fit).groups.length;
  }

  async extendTo(end: number): Promise<Structure> {
    this.end = end;
    await this.sweep.extendTo(Math.min(end + LOOK_AHEAD, this.sweep.job.dataset.rows), this.effort);
    const { fits } = this;
    let richest = fits[0];
    for (const fit of fits) {
      if (this.groupsIn(fit) > this.groupsIn(richest)) richest = fit;
      await this.sweep.report(fit);
    }
    const knees = realKnees(
      this.costs,
      fits.map((fit) => this.groupingOf(fit)),
      this.thresholds,
    );
    return this.lookInside({ k: Math.max(this.groupsIn(richest), ...knees), knees, richest });
  }

  /** Widens the sweep until it is well past the number of groups seen at any K. */
  async explore(kMin: number): Promise<Structure> {
    const { length } = this.evidence.rows;
    // Too few rows to scout are cheap to sweep that far.
    const unscouted =
      length < SCOUTS[0] * LEAST_ROWS_PER_SCOUT ? Math.min(SCOUTS[0], Math.floor(length / 3)) : 0;
    let structure = await this.extendTo(Math.max(FIRST_END, kMin + 3));
    let seen = await this.scout();
    while (this.sweep.fits.length > this.end && this.end < WIDEST_END) {
      seen = Math.max(seen, structure.k);
      const isDecided = bendAt(this.costs, structure.k) >= CLEAR_BEND && seen <= 1.1 * structure.k + 1;
      const margin = Math.ceil(1.2 * seen) + 2;
      const ifUnsure = Math.max(margin, seen + Math.min(seen, MOST_LOOK_PAST), unscouted);
      if (this.end >= (isDecided ? margin : ifUnsure)) break;
      const end = isDecided ? margin : Math.max(margin, unscouted, Math.ceil(1.4 * this.end));
      structure = await this.extendTo(Math.min(end, WIDEST_END));
    }
    return structure;
  }

  groupingOf(fit: Fit): Grouping {
    let grouping = this.known.get(fit);
    if (grouping) return grouping;
    grouping = groupClusters(this.evidence, fit, this.thresholds.sureDepth);
    const other = this.capped && groupClusters(this.capped, fit, this.thresholds.sureDepth);
    if (other && other.groups.length >= grouping.groups.length) grouping = other;
    this.known.set(fit, grouping);
    return grouping;
  }

  /** Parting two small clusters gains so little that a sweep may never do it. This splits every group at once. */
  private async lookInside(structure: Structure): Promise<Structure> {
    const { richest } = structure;
    if (structure.k === 1 || richest.cost === 0) return structure;
    const split = await this.sweep.splitAll(this.mergeGroups(richest));
    const k = this.groupsIn(split);
    return k > structure.k && k <= this.fits.length
      ? this.lookInside({ ...structure, k, richest: split })
      : structure;
  }

  /** One centroid for each of a fit's groups. */
  mergeGroups(fit: Fit): Float64Array {
    const { cols, metric } = this.sweep.job.dataset;
    const { groups, weights } = this.groupingOf(fit);
    const { centroids } = fit;
    const merged = new Float64Array(groups.length * cols);
    groups.forEach((clusters, group) => {
      const total = clusters.reduce((sum, cluster) => sum + weights[cluster], 0);
      for (const cluster of clusters)
        for (let column = 0; column < cols; column++)
          merged[group * cols + column] += (weights[cluster] / total) * centroids[cluster * cols + column];
      if (metric === 'cosine') normalize(merged, group * cols, (group + 1) * cols, merged);
    });
    return merged;
  }

  /** The most groups that any rough fit shows. */
  private async scout(): Promise<number> {
    const { sweep, evidence } = this;
    const groupsAt = async (k: number): Promise<number> =>
      this.groupsIn(await sweep.fitFrom(await seedPlusPlus(sweep.job, k), SCOUT_ITERATIONS));
    let seen = 1;
    for (const k of SCOUTS) {
      if (k <= this.end || k * LEAST_ROWS_PER_SCOUT > evidence.rows.length || sweep.last.cost === 0) continue;
      if (k * evidence.cols > LARGEST_SCOUT) break;
      const groups = await groupsAt(k);
      seen = Math.max(seen, groups, groups > FIRST_END ? await groupsAt(Math.round(SECOND_LOOK * k)) : 0);
    }
    return seen;
  }
}
