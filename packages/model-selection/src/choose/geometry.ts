// The distances among one fit's rows and centroids, each worked out when it is first needed.
import { squaredDistance } from '@kmeans-kit/core';
import type { Squares } from '../host-rows';
import type { Evidence } from './evidence';
import type { Fit } from './fit';

/** Two clusters are the answers to a question if it makes up this much of the squared distance between them. */
const MOSTLY = 2 / 3;
/** In squared distances, the way past a third centroid is 1 at a right angle, and 2 in an equilateral triangle. */
const LEAST_DETOUR = 1.25;

export class FitGeometry {
  readonly k: number;
  /** Each cluster's rows, by their place in the evidence. */
  readonly members: number[][];
  readonly weights: Float64Array;
  /** The squared distance of each cluster's farthest row. */
  readonly reach: Float64Array;
  private readonly meanSquares: Float64Array;
  private readonly centroids: Float64Array;
  private readonly squareOf: Squares;
  private readonly gaps: Float64Array;
  private readonly blocks = new Map<number, number[]>();

  constructor(
    readonly evidence: Evidence,
    { k, labels, centroids }: Fit,
  ) {
    this.k = k;
    this.centroids = centroids;
    this.squareOf = evidence.held.squaresTo(centroids);
    this.members = Array.from({ length: k }, () => []);
    for (let member = 0; member < evidence.rows.length; member++)
      this.members[labels[evidence.rows[member]]].push(member);
    this.weights = new Float64Array(k);
    this.meanSquares = new Float64Array(k);
    this.reach = new Float64Array(k);
    this.gaps = new Float64Array(k * k);
    this.members.forEach((members, cluster) => {
      const squares = this.squares(cluster, cluster);
      let error = 0;
      for (let index = 0; index < members.length; index++) {
        this.weights[cluster] += evidence.weights[members[index]];
        error += evidence.weights[members[index]] * squares[index];
        if (squares[index] > this.reach[cluster]) this.reach[cluster] = squares[index];
      }
      this.meanSquares[cluster] = error / this.weights[cluster];
    });
  }

  /** The squared distance between two centroids. */
  gap(cluster: number, other: number): number {
    const { centroids, k } = this;
    const { cols } = this.evidence;
    const at = Math.min(cluster, other) * k + Math.max(cluster, other);
    return (this.gaps[at] ||= squaredDistance(centroids, cluster * cols, centroids, other * cols, cols));
  }

  /** How firmly a centroid is held: its rows' weight, or under the cosine metric the length of their sum. */
  massOf(cluster: number): number {
    const meanCosine = this.evidence.metric === 'cosine' ? 1 - this.meanSquares[cluster] / 2 : 1;
    return this.weights[cluster] * Math.max(meanCosine, Number.EPSILON);
  }

  liesBetween(cluster: number, from: number, to: number): boolean {
    if (cluster === from || cluster === to) return false;
    return this.gap(from, cluster) + this.gap(cluster, to) < LEAST_DETOUR * this.gap(from, to);
  }

  /** The least distance between two centroids, over the sum of their clusters' radii. 0 if a row is alone. */
  isolation(): number {
    if (this.members.some((members) => members.length < 2)) return 0;
    const radii = this.meanSquares.map(Math.sqrt);
    let least = Infinity;
    for (let cluster = 1; cluster < this.k; cluster++)
      for (let other = 0; other < cluster; other++)
        least = Math.min(least, Math.sqrt(this.gap(cluster, other)) / (radii[cluster] + radii[other]));
    return least;
  }

  /** The squared distances from one cluster's rows to any centroid. */
  squares(cluster: number, centroid: number): number[] {
    const key = cluster * this.k + centroid;
    let block = this.blocks.get(key);
    if (block) return block;
    block = [];
    for (const member of this.members[cluster]) block.push(this.squareOf(member, centroid));
    this.blocks.set(key, block);
    return block;
  }

  /** Whether two clusters differ mostly in one question with few answers. The space between answers is always empty. */
  followsOneQuestion(from: number, to: number): boolean {
    const { centroids } = this;
    const { cols, questions } = this.evidence;
    const squareIn = (column: number): number =>
      (centroids[to * cols + column] - centroids[from * cols + column]) ** 2;
    return questions.some(
      (columns) => columns.reduce((sum, column) => sum + squareIn(column), 0) > MOSTLY * this.gap(from, to),
    );
  }
}
