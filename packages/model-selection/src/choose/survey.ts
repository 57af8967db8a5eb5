// Sweeps K as far as the evidence points, and finds the fit that shows the data's own clusters.
import { type Effort, normalize, seedPlusPlus } from '@kmeans-kit/core';
import { bendAt } from './bend';
import type { Evidence } from './evidence';
import { groupClusters, type Grouping } from './groups';
import type { Fit, Sweep } from './sweep';
import { judge, type Verdict } from './verdict';

const FIRST_END = 10;
/** Fine structure can look flat from afar, so a few rough fits look well beyond the sweep. */
const SCOUTS = [24, 60, 150];
const SCOUT_ITERATIONS = 8;
const LEAST_ROWS_PER_SCOUT = 12;
/** A valley this deep proves nothing, but is a reason to look further. */
const HINTING_DEPTH = 2.5;
const DECISIVE_BEND = 3;
/** A cluster with fewer rows than this is taken for outliers. */
const FEWEST_ROWS = 5;

function hintedGroups({ groups, joins }: Grouping): number {
  return groups.length + joins.filter((depth) => depth >= HINTING_DEPTH).length;
}

export class Survey {
  /** The last K that may be chosen. The sweep goes one further, to see whether it is a knee. */
  private end = 0;
  private readonly known = new WeakMap<Fit, Grouping>();

  constructor(
    readonly sweep: Sweep,
    private readonly evidence: Evidence,
    private readonly effort: Effort,
  ) {}

  get fits(): Fit[] {
    return this.sweep.fits.slice(0, this.end);
  }

  get costs(): number[] {
    return this.sweep.fits.map(({ cost }) => cost);
  }

  groupingOf(fit: Fit): Grouping {
    const grouping = this.known.get(fit) ?? groupClusters(this.evidence, fit);
    this.known.set(fit, grouping);
    return grouping;
  }

  async extendTo(end: number): Promise<Verdict> {
    this.end = end;
    await this.sweep.extendTo(Math.min(end + 1, this.sweep.job.dataset.rows), this.effort);
    const groupings: Grouping[] = [];
    for (const fit of this.fits) {
      groupings.push(this.groupingOf(fit));
      await this.sweep.report(fit);
    }
    return judge(this.costs, groupings);
  }

  /** Widens the sweep until it is well past the number of groups seen at any K. */
  async explore(kMin: number): Promise<Verdict> {
    let verdict = await this.extendTo(Math.max(FIRST_END, kMin + 3));
    let seen = await this.scout();
    while (this.sweep.fits.length > this.end) {
      const groupings = this.fits.map((fit) => this.groupingOf(fit));
      seen = Math.max(seen, verdict.k, ...groupings.map(hintedGroups));
      const isDecided = bendAt(this.costs, verdict.k) >= DECISIVE_BEND && seen <= 1.1 * verdict.k + 1;
      const margin = Math.ceil(1.2 * seen) + 2;
      if (this.end >= (isDecided ? margin : 2 * seen)) break;
      verdict = await this.extendTo(isDecided ? margin : Math.max(margin, Math.ceil(1.4 * this.end)));
    }
    return verdict;
  }

  /**
   * The fit to return for a verdict. The one of lowest cost may cut a wide cluster in two and merge two small
   * ones, or spend a centroid on outliers. Then a fit that keeps the groups apart serves better.
   */
  async fitFor({ k, knees, richest }: Verdict): Promise<Fit> {
    const cheapest = this.fits[k - 1];
    const shown = (fit: Fit): number => this.groupingOf(fit).groups.length;
    if (k === 1 || knees.includes(k) || shown(cheapest) === k) return cheapest;
    const finer = this.fits[richest - 1];
    const merged = await this.sweep.fitFrom(this.mergeGroups(finer));
    if (shown(merged) === k) return merged;
    const outliers = this.groupingOf(finer).sizes.filter((size) => size < FEWEST_ROWS).length;
    return richest === k + outliers ? finer : cheapest;
  }

  private mergeGroups(fit: Fit): Float64Array {
    const { cols, metric } = this.sweep.job.dataset;
    const { groups, weights } = this.groupingOf(fit);
    const merged = new Float64Array(groups.length * cols);
    groups.forEach((clusters, group) => {
      const total = clusters.reduce((sum, cluster) => sum + weights[cluster], 0);
      for (const cluster of clusters)
        for (let column = 0; column < cols; column++)
          merged[group * cols + column] +=
            (weights[cluster] / total) * fit.centroids[cluster * cols + column];
      if (metric === 'cosine') normalize(merged, group * cols, (group + 1) * cols, merged);
    });
    return merged;
  }

  /** The most groups that any rough fit hints at. */
  private async scout(): Promise<number> {
    const { sweep, evidence } = this;
    let seen = 1;
    for (const k of SCOUTS) {
      if (k <= this.end || k * LEAST_ROWS_PER_SCOUT > evidence.rows.length || sweep.last.cost === 0) continue;
      const fit = await sweep.fitFrom(await seedPlusPlus(sweep.job, k), SCOUT_ITERATIONS);
      const { groups } = this.groupingOf(fit);
      seen = Math.max(seen, groups.length);
    }
    return seen;
  }
}
