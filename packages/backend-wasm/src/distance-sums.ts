// Lays probes out in panels for the silhouette's kernel, and drives it.
import { type Extent, extentOf } from '@kmeans-kit/core';
import { joinExtents } from '@kmeans-kit/core/internal';
import { PANEL_PROBES, SUM_DISTANCES } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { DistanceSumsJobBytes, writeDistanceSumsJob } from './structs.generated';

/** Less work than this, in values read, is not worth a thread. */
const SMALL_WORK = 2e6;
/** Dot products pay from this many columns. */
const LEAST_PRODUCT_COLS = 24;
const MOST_TASK_PANELS = 8;

/** Whether float32 holds the values, and the squares of their differences too. */
function suitsFloat32({ float32, largest, smallest }: Extent): boolean {
  return float32 && largest < 1e15 && smallest > 1e-11;
}

/** Where a probe's first entry lies, when each panel of `width` probes has `entries` groups of lanes. */
function laneOf(probe: number, entries: number, width: number): number {
  return Math.floor(probe / width) * entries * width + (probe % width);
}

/** Takes the sums out of their panels. */
function byProbe(sums: Float64Array, count: number, k: number): Float64Array {
  const table = new Float64Array(count * k);
  for (let probe = 0; probe < count; probe++) {
    const from = laneOf(probe, k, PANEL_PROBES);
    for (let cluster = 0; cluster < k; cluster++)
      table[probe * k + cluster] = sums[from + cluster * PANEL_PROBES];
  }
  return table;
}

/** Fills panels of `entries` values per probe. The last probe stands in for those that the last panel lacks. */
function fillPanels(panels: Float32Array | Float64Array, values: Float64Array, entries: number): number {
  const last = values.length / entries - 1;
  const width = 64 / panels.BYTES_PER_ELEMENT;
  for (let probe = 0; probe < panels.length / entries; probe++) {
    const from = Math.min(probe, last) * entries;
    const to = laneOf(probe, entries, width);
    for (let index = 0; index < entries; index++) panels[to + index * width] = values[from + index];
  }
  return panels.byteOffset;
}

/** Each probe in the frame of the int16 copies, followed by its squared length. */
function centre(probes: Float64Array, { cols, frame: { origin, scale } }: ResidentRows): Float64Array {
  const centred = new Float64Array((probes.length / cols) * (cols + 1));
  for (let from = 0, to = 0; from < probes.length; from += cols, to += cols + 1) {
    for (let column = 0; column < cols; column++) {
      const value = Math.fround((probes[from + column] - origin[column]) * scale);
      centred[to + column] = value;
      centred[to + cols] += value * value;
    }
  }
  return centred;
}

export async function distanceSums(
  rows: ResidentRows,
  probes: Float64Array,
  labels: Int32Array,
  k: number,
): Promise<Float64Array> {
  const { engine, cols } = rows;
  const count = probes.length / cols;
  const narrow = suitsFloat32(joinExtents(rows.extent, extentOf(probes)));
  const products = cols >= LEAST_PRODUCT_COLS;
  const panelCount = Math.ceil(count / PANEL_PROBES);
  // Panels that share a task share the work of reading and centring the rows.
  const taskPanels = products ? Math.min(Math.ceil(panelCount / (2 * engine.threads)), MOST_TASK_PANELS) : 1;
  const tasks = Math.ceil(panelCount / taskPanels);
  const lanes = panelCount * PANEL_PROBES;
  const arena = new Arena(engine.heap, rows.arena);
  try {
    const panels = arena.array<Float32Array | Float64Array>(
      narrow ? Float32Array : Float64Array,
      lanes * cols,
    );
    const rowLabels = arena.array(Int32Array, rows.count);
    rowLabels.set(labels);
    const sums = arena.array(Float64Array, lanes * k).fill(0);
    const scratchBytes = 128 + 128 * Math.ceil(cols / 16);
    const job = arena.address(DistanceSumsJobBytes);
    const fields = {
      rows: rows.at,
      labels: rowLabels.byteOffset,
      k,
      panelCount,
      taskPanels,
      panels: fillPanels(panels, probes, cols),
      wideLanes: Number(!narrow),
      centredPanels: products
        ? fillPanels(arena.array(Float32Array, lanes * (cols + 1)), centre(probes, rows), cols + 1)
        : 0,
      // A longer product has more rounding in it, and so can afford less cancelling.
      leastShare: Math.min(Math.max(cols / 320, 1 / 8), 1 / 2),
      scratch: arena.address(engine.threads * scratchBytes),
      scratchBytes,
      sums: sums.byteOffset,
    };
    writeDistanceSumsJob(engine.heap.view, job, fields);
    const shares = (count * rows.count * cols) / SMALL_WORK;
    engine.startHelpers(Math.min(shares, tasks));
    if (shares < 1) engine.runAlone(SUM_DISTANCES, job, tasks);
    else await engine.run(SUM_DISTANCES, job, tasks);
    return byProbe(sums, count, k);
  } finally {
    arena.free();
  }
}
