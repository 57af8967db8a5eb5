// The density of rows along the line through two centroids, and the search for a valley in it.
import { FEWEST_ROWS } from './strays';

/** The centroids lie at 0 and 1, and the histogram runs half as far again past each. */
const START = -0.5;
const BINS_PER_UNIT = 128;
const BINS = 2 * BINS_PER_UNIT;
/** The half-widths of the two windows tried on a peak, in standard deviations of its cluster. */
const NARROW = 0.6;
const WIDE = 1.2;
/** The stretch between the clusters is cut into this many parts, and a valley takes up at least two. */
const PARTS = 8;
const LEAST_PARTS = 2;
/** A long tail also sags. So a sag adds at most this much to a depth, and nothing beside a peak of few rows. */
const MOST_FROM_SAG = 2.5;
/** Stray rows around a cluster sag too, so a peak this many times lower than the other must show a real dip. */
const STEEPEST_FOR_SAG = 20;

/** Where a cluster's rows lie along the line. */
export interface Peak {
  centre: number;
  spread: number;
}

/** The emptiest stretch between two clusters. Its figures are in standard errors, and negative for a hump. */
export interface Valley {
  /** How far it lies below the peak at each end. */
  sides: [number, number];
  /** The lesser of those, or more if it sags below a steady slope from the higher peak to the lower. */
  depth: number;
}

interface Window {
  middle: number;
  bins: number;
  rows: number;
}

function binAt(position: number): number {
  return Math.min(BINS - 1, Math.max(0, Math.floor((position - START) * BINS_PER_UNIT)));
}

function surprise({ rows, bins }: Window, density: number): number {
  return rows > 0 ? rows * Math.log(rows / (density * bins)) : 0;
}

/** The signed root of the likelihood ratio against the two windows having one density. */
function contrast(peak: Window, valley: Window): number {
  const density = (peak.rows + valley.rows) / (peak.bins + valley.bins);
  const root = Math.sqrt(Math.max(0, 2 * (surprise(peak, density) + surprise(valley, density))));
  return peak.rows > density * peak.bins ? root : -root;
}

/** A log-concave density never falls below the exponential slope between two of its points. */
function sagOf(first: Window, valley: Window, second: Window): number {
  if (Math.min(first.rows, second.rows) < FEWEST_ROWS) return -Infinity;
  const [start, end] = [first.rows / first.bins, second.rows / second.bins];
  if (Math.max(start, end) > STEEPEST_FOR_SAG * Math.min(start, end)) return -Infinity;
  const far = (valley.middle - first.middle) / (second.middle - first.middle);
  const near = 1 - far;
  const density = start ** near * end ** far;
  // The slope is known as well as a single window of this many rows would be.
  const rows = 1 / ((near * near) / first.rows + (far * far) / second.rows);
  return contrast({ middle: valley.middle, bins: rows / density, rows }, valley);
}

export class Profile {
  /** While rows are added, entry i + 1 is the weight in bin i. `valley` makes them running totals. */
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

  /** The valley that lies furthest below the lower of the two peaks. */
  valley(first: Peak, second: Peak): Valley {
    const { totals } = this;
    for (let bin = 0; bin < BINS; bin++) totals[bin + 1] += totals[bin];
    // Where the clusters overlap, a third of the way between them stands in for the stretch that neither fills.
    const squeeze = Math.min(1, ((2 / 3) * (second.centre - first.centre)) / (first.spread + second.spread));
    const start = binAt(first.centre + squeeze * first.spread) + 1;
    const length = binAt(second.centre - squeeze * second.spread) - start;
    if (totals[BINS] === 0 || first.centre >= second.centre || length < 1) return { sides: [0, 0], depth: 0 };

    const [firstNarrow, firstWide] = [this.peakWindow(first, NARROW), this.peakWindow(first, WIDE)];
    const [secondNarrow, secondWide] = [this.peakWindow(second, NARROW), this.peakWindow(second, WIDE)];
    let deepest = { window: firstWide, before: 0, after: 0, depth: -Infinity };
    for (let left = 0; left < PARTS; left++) {
      for (let right = PARTS; right >= left + LEAST_PARTS; right--) {
        const from = start + Math.floor((left * length) / PARTS);
        const window = this.window(from, Math.max(from + 1, start + Math.floor((right * length) / PARTS)));
        // A window that is neither wider nor emptier cannot lie deeper.
        const { bins, rows } = deepest.window;
        if (deepest.depth > 0 && window.bins <= bins && window.rows * bins >= rows * window.bins) continue;
        const before = Math.max(contrast(firstNarrow, window), contrast(firstWide, window));
        if (before <= deepest.depth) continue;
        const after = Math.max(contrast(secondNarrow, window), contrast(secondWide, window));
        if (after > deepest.depth) deepest = { window, before, after, depth: Math.min(before, after) };
      }
    }
    const { window, before, after, depth } = deepest;
    const sag = Math.min(sagOf(firstWide, window, secondWide), depth + MOST_FROM_SAG);
    return { sides: [before, after], depth: Math.max(depth, sag) };
  }

  /** Unequal weights carry less evidence than their number suggests, so they count as Kish's effective rows. */
  private window(from: number, to: number): Window {
    const { totals } = this;
    const rows = ((totals[to] - totals[from]) * totals[BINS]) / this.squaredWeights;
    return { middle: (from + to) / 2, bins: to - from, rows };
  }

  /** One row is taken off, since a window placed on the rows is sure to hold one. */
  private peakWindow({ centre, spread }: Peak, width: number): Window {
    const { middle, bins, rows } = this.window(
      binAt(centre - width * spread),
      binAt(centre + width * spread) + 1,
    );
    return { middle, bins, rows: Math.max(0, rows - 1) };
  }
}
