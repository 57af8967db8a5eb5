// Lays a model's centroids out for the kernels of assembly/scan.ts, in a memory of their own.
import type { Scanner } from '@kmeans-kit/core';
import { SCAN_PANEL } from '../assembly/constants';
import { decodeBinary } from './decode-binary';
import { SCAN_BINARY } from './scan.generated';

interface Exports {
  memory: WebAssembly.Memory;
  exactSquare(a: number, b: number, cols: number): number;
  writeDirection(values: number, origin: number, cols: number, target: number, stride: number): number;
  nextWithin(bounds: number, k: number, start: number, limit: number): number;
  writeLowerBounds(
    direction: number,
    length: number,
    cols: number,
    panels: number,
    lengths: number,
    k: number,
    bounds: number,
  ): void;
}

const PAGE_BYTES = 65536;
/** For fewer values than this, plain JavaScript is as quick, and takes no memory. */
const LEAST_VALUES = 256;
/** Up to here the kernel's margin covers the rounding of a float64 sum. */
const MOST_COLS = 1_000_000;
const ORIGIN_SAMPLE = 9;

let module: WebAssembly.Module | undefined;

function instantiate(bytes: number): Exports | undefined {
  try {
    module ??= new WebAssembly.Module(decodeBinary(SCAN_BINARY));
    const exports = new WebAssembly.Instance(module).exports as unknown as Exports;
    exports.memory.grow(Math.ceil(bytes / PAGE_BYTES));
    return exports;
  } catch {
    // The runtime has no SIMD, may not compile, or has no room.
    return undefined;
  }
}

/** Any origin gives the same answers. Medians keep it among the centroids, where the bounds are tightest. */
function fillOrigin(origin: Float64Array, centroids: Float64Array, cols: number): void {
  const k = centroids.length / cols;
  const sample = new Float64Array(Math.min(k, ORIGIN_SAMPLE));
  for (let column = 0; column < cols; column++) {
    for (let index = 0; index < sample.length; index++)
      sample[index] = centroids[Math.floor((index * k) / sample.length) * cols + column];
    origin[column] = sample.sort()[sample.length >> 1];
  }
}

/** A scanner for core's `createPredictor`; none where WebAssembly cannot run, or would not pay. */
export function wasmScanner(centroids: Float64Array, cols: number): Scanner | undefined {
  if (centroids.length < LEAST_VALUES || cols > MOST_COLS) return undefined;
  const k = centroids.length / cols;
  const width = cols + (cols % 2);
  const places = SCAN_PANEL * Math.ceil(k / SCAN_PANEL);
  let end = 0;
  const place = (bytes: number): number => (end += bytes) - bytes;
  const [panels, lengths, bounds, rows, point, origin, direction] = [
    2 * places * width,
    8 * places,
    8 * places,
    8 * k * width,
    8 * width,
    8 * width,
    2 * width,
  ].map(place);
  const kernels = instantiate(end);
  if (!kernels) return undefined;
  const { memory, exactSquare, nextWithin, writeDirection, writeLowerBounds } = kernels;
  const view = (at: number, length: number): Float64Array => new Float64Array(memory.buffer, at, length);

  fillOrigin(view(origin, cols), centroids, cols);
  const [rowValues, lengthValues, boundValues] = [view(rows, k * width), view(lengths, k), view(bounds, k)];
  for (let cluster = 0; cluster < k; cluster++) {
    rowValues.set(centroids.subarray(cluster * cols, (cluster + 1) * cols), cluster * width);
    const lane = cluster % SCAN_PANEL;
    const target = panels + 2 * (cluster - lane) * width + 4 * lane;
    lengthValues[cluster] = writeDirection(rows + 8 * cluster * width, origin, width, target, 4 * SCAN_PANEL);
  }
  return {
    point: view(point, cols),
    lowerBounds() {
      const length = writeDirection(point, origin, width, direction, 4);
      writeLowerBounds(direction, length, width, panels, lengths, k, bounds);
      return boundValues;
    },
    nextWithin: (start, limit) => nextWithin(bounds, k, start, limit),
    square: (cluster) => exactSquare(point, rows + 8 * cluster * width, width),
  };
}
