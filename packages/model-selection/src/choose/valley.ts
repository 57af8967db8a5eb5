// Whether the rows thin out between two clusters.
//
// The rows in a tube around the line through two centroids are projected onto that line. A tube is convex, so for
// uniform, Gaussian or any other log-concave data the projection has one peak, wherever K-means has cut it.
// A stretch that is emptier than both ends is therefore evidence of two real clusters.
import { squaredDistance } from '@kmeans-kit/core';
import type { Evidence } from './evidence';
import { type Depths, Profile } from './profile';
import type { Fit } from './sweep';

const T = (globalThis as any).TUNE ?? {};
/**
 * A row pulls its centroid towards itself, and K-means picks the labels that make the most of that. With few rows
 * in many dimensions this opens a false gap, so each row is moved back by this multiple of its own pull.
 */
const PULL_DISCOUNT = T.pull ?? 3;
/** The tube's squared radius lies this many standard deviations above the mean of the wider cluster's rows. */
const TUBE_WIDTH = T.tube ?? 1;
/** Values in steps are blurred by one step, but never by more than this many cluster radii. */
const WIDEST_BLUR = 3;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

interface Axis {
  from: number;
  to: number;
  /** The squared distance between the two centroids. */
  gap: number;
  /** The width of the blur, with the distance between the centroids as the unit. */
  blur: number;
}

export class Valleys {
  /** Each cluster's rows, by their place in the evidence. */
  readonly members: number[][];
  readonly weights: Float64Array;
  private readonly meanSquares: Float64Array;
  private readonly reach: Float64Array;
  private readonly blocks = new Map<number, Float64Array>();
  private readonly profile = new Profile();

  constructor(
    private readonly evidence: Evidence,
    private readonly fit: Fit,
  ) {
    const { k, labels } = fit;
    this.members = Array.from({ length: k }, () => []);
    evidence.rows.forEach((row, member) => this.members[labels[row]].push(member));
    this.weights = new Float64Array(k);
    this.meanSquares = new Float64Array(k);
    this.reach = new Float64Array(k);
    this.members.forEach((members, cluster) => {
      const squares = this.squares(cluster, cluster);
      let error = 0;
      for (let index = 0; index < members.length; index++) {
        this.weights[cluster] += evidence.weights[members[index]];
        error += evidence.weights[members[index]] * squares[index];
        this.reach[cluster] = Math.max(this.reach[cluster], Math.sqrt(squares[index]));
      }
      this.meanSquares[cluster] = error / this.weights[cluster];
    });
  }

  /** The squared distance between two centroids. */
  gap(cluster: number, other: number): number {
    const { centroids } = this.fit;
    const { cols } = this.evidence;
    return squaredDistance(centroids, cluster * cols, centroids, other * cols, cols);
  }

  /** How clearly the emptiest stretch between two clusters lies below the peak of each. */
  between(from: number, to: number): Depths {
    const gap = this.gap(from, to);
    const axis = { from, to, gap, blur: this.blurAlong(from, to, gap) };
    const ends = [this.shapeOf(from, axis), this.shapeOf(to, axis)];
    const tube = Math.max(ends[0].tube, ends[1].tube);
    const { profile } = this;
    profile.clear();
    for (let cluster = 0; cluster < this.fit.k; cluster++) {
      if (!this.mayEnter(cluster, axis, tube)) continue;
      this.project(cluster, axis, (position, offAxis, weight) => {
        if (offAxis <= tube) profile.add(position, weight);
      });
    }
    return profile.depths(ends[0], ends[1]);
  }

  /** The squared distances from one cluster's rows to any centroid. */
  private squares(cluster: number, centroid: number): Float64Array {
    const key = cluster * this.fit.k + centroid;
    let block = this.blocks.get(key);
    if (!block)
      this.blocks.set(
        key,
        (block = this.evidence.squaresTo(this.members[cluster], this.fit.centroids, centroid)),
      );
    return block;
  }

  private blurAlong(from: number, to: number, gap: number): number {
    const { centroids } = this.fit;
    const { cols, grains } = this.evidence;
    let square = 0;
    for (let column = 0; column < cols; column++) {
      const step = ((centroids[to * cols + column] - centroids[from * cols + column]) / gap) * grains[column];
      square += step * step;
    }
    const radius = Math.sqrt(Math.max(this.meanSquares[from], this.meanSquares[to]) / gap);
    return Math.min(Math.sqrt(square), WIDEST_BLUR * radius);
  }

  /** Visits a cluster's rows. Positions run from 0 at one centroid to 1 at the other; `offAxis` is squared. */
  private project(
    cluster: number,
    { from, to, gap, blur }: Axis,
    visit: (position: number, offAxis: number, weight: number) => void,
  ): void {
    const members = this.members[cluster];
    const { weights } = this.evidence;
    const toStart = this.squares(cluster, from);
    const toEnd = this.squares(cluster, to);
    const own = cluster === from ? toStart : toEnd;
    const pull = (PULL_DISCOUNT * (cluster === from ? 1 : cluster === to ? -1 : 0)) / this.weights[cluster];
    for (let index = 0; index < members.length; index++) {
      const weight = weights[members[index]];
      const position = ((toStart[index] - toEnd[index]) / gap + 1) / 2;
      const shift = (pull * weight * own[index]) / gap + blur * (((members[index] * GOLDEN_RATIO) % 1) - 0.5);
      visit(position + shift, toStart[index] / gap - position * position, weight);
    }
  }

  /** Where one end's rows lie along the axis, and the squared radius of a tube that holds most of them. */
  private shapeOf(cluster: number, axis: Axis): { centre: number; spread: number; tube: number } {
    const moments = new Float64Array(4);
    this.project(cluster, axis, (position, offAxis, weight) => {
      moments[0] += weight * position;
      moments[1] += weight * position * position;
      moments[2] += weight * offAxis;
      moments[3] += weight * offAxis * offAxis;
    });
    const [centre, square, offAxis, offAxisSquare] = moments.map((sum) => sum / this.weights[cluster]);
    const deviation = (mean: number, meanSquare: number): number =>
      Math.sqrt(Math.max(0, meanSquare - mean * mean));
    // The last term keeps rounding from shutting out rows that lie on the axis.
    const tube = offAxis + TUBE_WIDTH * deviation(offAxis, offAxisSquare) + 1e-6;
    return { centre, spread: deviation(centre, square), tube };
  }

  /** False if even the farthest row of a cluster cannot reach the part of the tube that is read. */
  private mayEnter(cluster: number, { from, to, gap }: Axis, tube: number): boolean {
    if (cluster === from || cluster === to) return true;
    if (this.members[cluster].length === 0) return false;
    const toStart = this.gap(cluster, from) / gap;
    const position = (toStart - this.gap(cluster, to) / gap + 1) / 2;
    const aside = Math.max(0, Math.sqrt(Math.max(0, toStart - position * position)) - Math.sqrt(tube));
    const beyond = Math.max(0, Math.abs(position - 0.5) - 1);
    return Math.sqrt((aside * aside + beyond * beyond) * gap) <= this.reach[cluster];
  }
}
