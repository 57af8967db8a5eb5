// The density of rows along the line through two centroids, and the search for a valley in it.

const T = (globalThis as any).TUNE ?? {};
/** The centroids lie at 0 and 1, and the histogram runs half as far again past each. */
const START = -0.5;
const BINS_PER_UNIT = 128;
const BINS = 2 * BINS_PER_UNIT;
/** The half-widths tried for a peak, in standard deviations of its cluster. */
const PEAK_WIDTHS = T.peaks ?? [0.6, 1.2];
/** The stretch between the clusters is cut into this many parts, and a valley takes up at least so many. */
const PARTS = 8;
const LEAST_PARTS = T.parts ?? 2;

/** Where a cluster's rows lie along the line. */
export interface Peak {
  centre: number;
  spread: number;
}

/** How far a valley lies below the peak at each end, in standard errors. Negative for a hump. */
export type Depths = [number, number];

interface Window {
  bins: number;
  weight: number;
}

function binAt(position: number): number {
  return Math.min(BINS - 1, Math.max(0, Math.floor((position - START) * BINS_PER_UNIT)));
}

/** The signed root of the likelihood ratio against two windows having one density. Weights count rows. */
function contrast(peak: Window, valley: Window): number {
  const density = (peak.weight + valley.weight) / (peak.bins + valley.bins);
  const term = ({ weight, bins }: Window): number =>
    weight > 0 ? weight * Math.log(weight / (density * bins)) : 0;
  const root = Math.sqrt(Math.max(0, 2 * (term(peak) + term(valley))));
  return peak.weight > density * peak.bins ? root : -root;
}

export class Profile {
  /** While rows are added, entry i + 1 is the weight in bin i. `depths` makes them running totals. */
  private readonly totals = new Float64Array(BINS + 1);
  private squaredWeights = 0;

  clear(): void {
    this.totals.fill(0);
    this.squaredWeights = 0;
  }

  add(position: number, weight: number): void {
    const bin = (position - START) * BINS_PER_UNIT;
    if (!(bin >= 0 && bin < BINS)) return;
    this.totals[Math.floor(bin) + 1] += weight;
    this.squaredWeights += weight * weight;
  }

  /** The depths of the valley that lies furthest below the lower of the two peaks. */
  depths(first: Peak, second: Peak): Depths {
    const { totals } = this;
    for (let bin = 0; bin < BINS; bin++) totals[bin + 1] += totals[bin];
    if (totals[BINS] === 0 || first.centre >= second.centre) return [0, 0];
    const peaks = [first, second].map((peak) => this.peakWindows(peak));
    // Where the clusters overlap, the middle third between them stands in for the stretch that neither fills.
    const squeeze = Math.min(1, ((2 / 3) * (second.centre - first.centre)) / (first.spread + second.spread));
    const start = binAt(first.centre + squeeze * first.spread) + 1;
    const length = binAt(second.centre - squeeze * second.spread) - start;
    let best: Depths | undefined;
    for (let left = 0; left < PARTS; left++) {
      for (let right = left + LEAST_PARTS; right <= PARTS; right++) {
        const [from, to] = [left, right].map((part) => start + Math.round((part * length) / PARTS));
        if (to <= from) continue;
        const valley = this.window(from, to);
        const depths = peaks.map((windows) => Math.max(...windows.map((peak) => contrast(peak, valley))));
        if (!best || Math.min(...depths) > Math.min(...best)) best = depths as Depths;
      }
    }
    return best ?? [0, 0];
  }

  /** Unequal weights carry less evidence than their number suggests, so they count as Kish's effective rows. */
  private window(from: number, to: number): Window {
    const { totals } = this;
    return { bins: to - from, weight: ((totals[to] - totals[from]) * totals[BINS]) / this.squaredWeights };
  }

  /** One row is taken off each, since a window placed on the rows is sure to hold one. */
  private peakWindows({ centre, spread }: Peak): Window[] {
    return PEAK_WIDTHS.map((width: number) => {
      const { bins, weight } = this.window(
        binAt(centre - width * spread),
        binAt(centre + width * spread) + 1,
      );
      return { bins, weight: Math.max(0, weight - 1) };
    });
  }
}
