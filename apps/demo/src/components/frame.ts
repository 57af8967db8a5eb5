// Maps between the data's plane and the pixels of a plot.
import type { Size } from './use-size';

export type Point = readonly number[];

/** A rectangle of the data's plane. */
export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** The rectangle that holds the points (x and y in turn), with a margin. */
export function boundsOf(points: ArrayLike<number>): Bounds {
  const extent = (axis: number): [number, number] => {
    let [low, high] = [Infinity, -Infinity];
    for (let i = axis; i < points.length; i += 2) {
      low = Math.min(low, points[i]);
      high = Math.max(high, points[i]);
    }
    const margin = (high - low) * 0.08 || 1;
    return [low - margin, high + margin];
  };
  const [[left, right], [bottom, top]] = [extent(0), extent(1)];
  return { left, right, bottom, top };
}

/** `bounds`, stretched over `size`. */
export class Frame {
  readonly #scaleX: number;
  readonly #scaleY: number;

  constructor(
    readonly bounds: Bounds,
    readonly size: Size,
  ) {
    this.#scaleX = size.width / (bounds.right - bounds.left);
    this.#scaleY = size.height / (bounds.top - bounds.bottom);
  }

  x(x: number): number {
    return (x - this.bounds.left) * this.#scaleX;
  }

  y(y: number): number {
    return (this.bounds.top - y) * this.#scaleY;
  }

  toPixel([x, y]: Point): [number, number] {
    return [this.x(x), this.y(y)];
  }

  toData([x, y]: Point): [number, number] {
    return [this.bounds.left + x / this.#scaleX, this.bounds.top - y / this.#scaleY];
  }
}
