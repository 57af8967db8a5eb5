// Draws points on a canvas: discs while they are few, and single pixels when they are many.
import { clusterRgb } from 'kmeans-kit/charts';
import { Frame } from './frame';

const MAX_DISCS = 20_000;
const UNASSIGNED_RGB = [140, 145, 158];

export interface PaintedPoints {
  /** Each point's x, then its y. */
  points: ArrayLike<number>;
  /** Without them, every point is grey. */
  labels?: ArrayLike<number>;
}

function paintDiscs(
  context: CanvasRenderingContext2D,
  frame: Frame,
  { points, labels }: PaintedPoints,
): void {
  const count = points.length / 2;
  const roomEach = Math.sqrt((frame.size.width * frame.size.height) / count);
  const radius = Math.min(4.5 * devicePixelRatio, Math.max(devicePixelRatio, roomEach / 7));
  const styles: string[] = [];
  for (let i = 0; i < count; i++) {
    const label = labels?.[i] ?? 0;
    context.fillStyle = styles[label] ??= `rgba(${labels ? clusterRgb(label) : UNASSIGNED_RGB},0.85)`;
    context.beginPath();
    context.arc(frame.x(points[2 * i]), frame.y(points[2 * i + 1]), radius, 0, 2 * Math.PI);
    context.fill();
  }
}

function paintPixels(
  context: CanvasRenderingContext2D,
  frame: Frame,
  { points, labels }: PaintedPoints,
): void {
  const { width, height } = frame.size;
  const count = points.length / 2;
  const image = context.createImageData(width, height);
  const pixels = image.data;
  // Each point closes this share of the way to opaque, so that density shows.
  const opacity = Math.min(0.85, Math.max(0.2, (width * height) / count / 4));
  const colours: number[][] = [];
  for (let i = 0; i < count; i++) {
    const at = 4 * (Math.floor(frame.y(points[2 * i + 1])) * width + Math.floor(frame.x(points[2 * i])));
    const colour = labels ? (colours[labels[i]] ??= clusterRgb(labels[i])) : UNASSIGNED_RGB;
    pixels[at] = colour[0];
    pixels[at + 1] = colour[1];
    pixels[at + 2] = colour[2];
    pixels[at + 3] += (255 - pixels[at + 3]) * opacity;
  }
  context.putImageData(image, 0, 0);
}

/** Sizes the canvas to the frame, at the screen's resolution, and draws the points, which lie within its bounds. */
export function paintPoints(
  canvas: HTMLCanvasElement,
  { bounds, size }: Frame,
  painted: PaintedPoints,
): void {
  const width = (canvas.width = Math.ceil(size.width * devicePixelRatio));
  const height = (canvas.height = Math.ceil(size.height * devicePixelRatio));
  const context = canvas.getContext('2d');
  const paint = painted.points.length / 2 > MAX_DISCS ? paintPixels : paintDiscs;
  if (context) paint(context, new Frame(bounds, { width, height }), painted);
}
