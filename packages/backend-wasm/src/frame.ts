// Chooses the origin and scale of the int16 copies from a sample. Any choice gives the same labels;
// a good one leaves fewer rows for float64 to settle.
import { type DenseMatrix, KMeansError, squaredDistance } from '@kmeans-kit/core';
import { RADIUS } from '../assembly/constants';

/** Past this, rounding leaves too little of an int16 copy for the filter's bound to hold. */
const MOST_COLS = 4_000_000;
const SAMPLE_ROWS = 256;
/** Keeps the scale small enough that a distance whose square underflows is still negligible in its units. */
const SMALLEST_RADIUS = 1e-130;
/** Keeps the scale within float32. */
const SMALLEST_NARROW_RADIUS = 1e-33;

export interface Frame {
  origin: Float64Array;
  scale: number;
  ballRadius: number;
  rimNorm: number;
  /** Covers every f32 rounding in making one copy, and in turning its squared distances into bounds. */
  slack: number;
}

interface Ball {
  origin: Float64Array;
  /** Each sampled row's squared distance from the origin, and the largest. */
  squares: number[];
  widest: number;
}

function ballAround({ data, cols }: DenseMatrix, sample: number[]): Ball {
  const origin = new Float64Array(cols);
  for (const row of sample)
    for (let column = 0; column < cols; column++) origin[column] += data[row * cols + column];
  for (let column = 0; column < cols; column++) origin[column] /= sample.length;
  const squares = sample.map((row) => squaredDistance(data, row * cols, origin, 0, cols));
  return { origin, squares, widest: squares.reduce((a, b) => Math.max(a, b)) };
}

/** Leaves out up to a tenth of the sample, if that makes the ball far smaller. */
function ballWithoutOutliers(matrix: DenseMatrix, sample: number[]): Ball {
  const ball = ballAround(matrix, sample);
  const inner = sample.filter((_, index) => ball.squares[index] < ball.widest / 64);
  if (inner.length < 0.9 * sample.length) return ball;
  const tighter = ballWithoutOutliers(matrix, inner);
  return tighter.widest > 0 && tighter.widest < ball.widest / 1024 ? tighter : ball;
}

function sampleRows(rows: number): number[] {
  const sample: number[] = [];
  // Steps of the golden ratio cover the rows evenly, and fall in with no period in the data.
  const count = Math.min(SAMPLE_ROWS, Math.ceil(rows / 128) + 12);
  for (let index = 0; index < count; index++)
    sample.push(Math.floor(((index * 0.6180339887498949) % 1) * rows));
  return sample;
}

/** Unless the frame is `wide`, its origin and scale are float32. */
export function chooseFrame(matrix: DenseMatrix, wide: boolean): Frame {
  const { data, rows, cols } = matrix;
  if (cols > MOST_COLS)
    throw new KMeansError(
      'too-large',
      `The data has ${cols} columns, and the wasm backend's limit is ${MOST_COLS}.`,
    );
  const sample = sampleRows(rows);
  const { origin: mean, squares, widest } = ballWithoutOutliers(matrix, sample);
  // With a whole origin and scale, whole numbers such as pixels are copied with no error at all.
  const whole = sample.every((row) => isWhole(data, row * cols, cols));
  const held = wide ? Number : Math.fround;
  const origin = mean.map((value) => held(whole ? Math.round(value) : value));
  // An f32 sum of cols / 4 squares per lane is off by at most that many roundings; 16 more cover the rest.
  const slack = (RADIUS * (cols / 4 + 16)) / 0x1000000;
  const mostRounding = Math.sqrt(cols) / 2 + 2 * slack + 1;
  const ballRadius = RADIUS - mostRounding;
  // Rows outside the sample lie further out, the more so the more the sample's own distances vary.
  const typical = Math.sqrt(squares.reduce((total, square) => total + square) / squares.length);
  const radius =
    1.05 * Math.sqrt(widest) +
    (Math.sqrt(widest) - typical) * (0.3 + 2 / Math.sqrt(cols)) +
    Math.sqrt(squaredDistance(origin, 0, mean, 0, cols));
  const least = wide ? SMALLEST_RADIUS : SMALLEST_NARROW_RADIUS;
  const fitting = ballRadius / (radius > 0 && radius < Infinity ? Math.max(radius, least) : 1);
  const scale = held(whole && fitting >= 4 ? Math.floor(fitting) : fitting);
  return { origin, scale, ballRadius, rimNorm: Math.floor((ballRadius - mostRounding) ** 2), slack };
}

function isWhole(data: DenseMatrix['data'], start: number, cols: number): boolean {
  for (let at = start; at < start + cols; at++) if (!Number.isInteger(data[at])) return false;
  return true;
}
