// Lays probes out in panels for the silhouette's kernel, and drives it.
import { type Extent, extentOf } from '@kmeans-kit/core';
import { joinExtents, pickRows, rowsByLabel } from '@kmeans-kit/core/internal';
import { PANEL_PROBES, SUM_DISTANCES } from '../assembly/constants';
import { Arena } from './heap';
import type { ResidentRows } from './resident-rows';
import { DistanceSumsJobBytes, writeDistanceSumsJob } from './structs.generated';

/** Less work than this, in values read, is not worth a thread. */
const SMALL_WORK = 2e6;
/** Dot products pay from this many columns. */
const LEAST_PRODUCT_COLS = 24;
const MOST_TASK_PANELS = 8;
const BATCH_PANELS = 32;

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

/** Dot products cancel least about the probes' own mean. */
function meanOf(probes: Float64Array, cols: number): Float64Array {
  const mean = new Float64Array(cols);
  const share = cols / probes.length;
  for (let from = 0; from < probes.length; from += cols)
    for (let column = 0; column < cols; column++) mean[column] += share * probes[from + column];
  return mean;
}

/** Each probe less the origin and at the scale of the int16 copies, followed by its squared length. */
function centre(
  probes: Float64Array,
  origin: Float64Array,
  { cols, frame: { scale } }: ResidentRows,
): Float64Array {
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

interface Pass {
  probes: Float64Array;
  /** The rows to measure. */
  listed: Int32Array;
  labels: Int32Array;
  k: number;
  /** With these, one for each lane, the pass also sums each listed row's distances to each panel. */
  probeWeights?: Float64Array;
}

/** `read` gets the sums as probes × k, and those of the listed rows as panels × rows, which last only that long. */
async function runPass<T>(
  rows: ResidentRows,
  { probes, listed, labels, k, probeWeights }: Pass,
  read: (sums: Float64Array, mirrored: Float64Array) => T,
): Promise<T> {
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
    const origin = meanOf(probes, cols);
    const sums = arena.array(Float64Array, lanes * k).fill(0);
    const mirrored = arena.array(Float64Array, probeWeights ? panelCount * listed.length : 0).fill(0);
    const scratchBytes = 128 + 128 * Math.ceil(cols / 16);
    const job = arena.address(DistanceSumsJobBytes);
    const fields = {
      rows: rows.at,
      listed: arena.copy(Int32Array, listed),
      count: listed.length,
      labels: arena.copy(Int32Array, labels),
      origin: arena.copy(Float64Array, origin),
      mirrored: probeWeights ? mirrored.byteOffset : 0,
      probeWeights: arena.copy(Float64Array, probeWeights ?? new Float64Array(lanes)),
      k,
      panelCount,
      taskPanels,
      panels: fillPanels(panels, probes, cols),
      wideLanes: Number(!narrow),
      centredPanels: products
        ? fillPanels(arena.array(Float32Array, lanes * (cols + 1)), centre(probes, origin, rows), cols + 1)
        : 0,
      // A longer product has more rounding in it, and so can afford less cancelling.
      leastShare: Math.min(Math.max(cols / 320, 1 / 8), 1 / 2),
      scratch: arena.address(engine.threads * scratchBytes),
      scratchBytes,
      sums: sums.byteOffset,
    };
    writeDistanceSumsJob(engine.heap.view, job, fields);
    const shares = (count * listed.length * cols) / SMALL_WORK;
    engine.startHelpers(Math.min(shares, tasks));
    if (shares < 1) engine.runAlone(SUM_DISTANCES, job, tasks);
    else await engine.run(SUM_DISTANCES, job, tasks);
    return read(byProbe(sums, count, k), mirrored);
  } finally {
    arena.free();
  }
}

export function distanceSums(
  rows: ResidentRows,
  probes: Float64Array,
  labels: Int32Array,
  k: number,
): Promise<Float64Array> {
  return runPass(rows, { probes, listed: labels.map((_, row) => row), labels, k }, (sums) => sums);
}

/**
 * Measures each pair of rows once. With the rows in order of cluster, a batch of them meets only itself and those after
 * it; and a panel holds one cluster's rows, so a later row's distances to it all go to one of that row's sums.
 */
export async function allDistanceSums(
  rows: ResidentRows,
  labels: Int32Array,
  k: number,
  pause: () => Promise<void> | undefined,
): Promise<Float64Array> {
  const { starts, rows: order } = rowsByLabel(labels, k);
  const panels: { cluster: number; start: number; end: number }[] = [];
  for (let cluster = 0; cluster < k; cluster++)
    for (let start = starts[cluster]; start < starts[cluster + 1]; start += PANEL_PROBES)
      panels.push({ cluster, start, end: Math.min(start + PANEL_PROBES, starts[cluster + 1]) });
  const all = new Float64Array(rows.count * k);
  for (let done = 0; done < panels.length; done += BATCH_PANELS) {
    const batch = panels.slice(done, done + BATCH_PANELS);
    const listed = order.subarray(batch[0].start);
    const firstLater = batch[batch.length - 1].end - batch[0].start;
    // A short panel repeats its last row, at no weight.
    const probeRows = new Int32Array(batch.length * PANEL_PROBES);
    const probeWeights = new Float64Array(probeRows.length);
    const isPadding = (lane: number): boolean => {
      const { start, end } = batch[Math.floor(lane / PANEL_PROBES)];
      return start + (lane % PANEL_PROBES) >= end;
    };
    for (let lane = 0, place = 0; lane < probeRows.length; lane++) {
      probeRows[lane] = isPadding(lane) ? probeRows[lane - 1] : listed[place++];
      probeWeights[lane] = isPadding(lane) ? 0 : (rows.points.weights?.[probeRows[lane]] ?? 1);
    }
    const probes = pickRows(rows.points.matrix.data, rows.cols, probeRows);
    await runPass(rows, { probes, listed, labels, k, probeWeights }, (sums, mirrored) => {
      probeRows.forEach((row, lane) => {
        if (isPadding(lane)) return;
        for (let cluster = 0; cluster < k; cluster++) all[row * k + cluster] += sums[lane * k + cluster];
      });
      const clusters = Int32Array.from(batch, ({ cluster }) => cluster);
      for (let place = firstLater; place < listed.length; place++) {
        for (let panel = 0, at = listed[place] * k; panel < clusters.length; panel++)
          all[at + clusters[panel]] += mirrored[panel * listed.length + place];
      }
    });
    await pause();
  }
  return all;
}
