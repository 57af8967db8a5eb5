// Drives the silhouette's kernel.
import { type Extent, extentOf, joinExtents } from '@kmeans-kit/core';
import { SUM_DISTANCES } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { DistanceSumsJobBytes, writeDistanceSumsJob } from './structs.generated';

/** Whether float32 holds the values, and the squares of their differences too. */
function suitsFloat32({ float32, largest, smallest }: Extent): boolean {
  return float32 && largest < 1e15 && smallest > 1e-11;
}

/** Less work than this, in values read, is not worth a thread. */
const SMALL_WORK = 2e6;

export async function distanceSums(
  rows: ResidentRows,
  probes: Float64Array,
  labels: Int32Array,
  k: number,
): Promise<Float64Array> {
  const { engine, cols } = rows;
  const count = probes.length / cols;
  const narrow = suitsFloat32(joinExtents(rows.extent, extentOf(probes)));
  const width = narrow ? 16 : 8;
  const tasks = Math.ceil(count / width);
  const arena = new Arena(engine.heap, rows.arena);
  try {
    const length = tasks * width * cols;
    const panels = (narrow ? arena.array(Float32Array, length) : arena.array(Float64Array, length)).fill(0);
    const placeOf = (probe: number, index: number, entries: number): number =>
      (Math.floor(probe / width) * entries + index) * width + (probe % width);
    for (let probe = 0; probe < count; probe++) {
      for (let column = 0; column < cols; column++)
        panels[placeOf(probe, column, cols)] = probes[probe * cols + column];
    }
    const rowLabels = arena.array(Int32Array, rows.count);
    rowLabels.set(labels);
    const sums = arena.array(Float64Array, tasks * width * k).fill(0);
    const job = arena.address(DistanceSumsJobBytes);
    writeDistanceSumsJob(engine.heap.view, job, {
      rows: rows.at,
      labels: rowLabels.byteOffset,
      k,
      panels: panels.byteOffset,
      wideLanes: Number(!narrow),
      sums: sums.byteOffset,
    });
    await (count * rows.count * cols < SMALL_WORK
      ? engine.runAlone(SUM_DISTANCES, job, tasks)
      : engine.run(SUM_DISTANCES, job, tasks));
    return new Float64Array(count * k).map((_, at) => sums[placeOf(Math.floor(at / k), at % k, k)]);
  } finally {
    arena.free();
  }
}
