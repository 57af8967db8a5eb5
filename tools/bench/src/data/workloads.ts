// The workloads, made once and kept in the cache as raw float32 files that Node and Python both read.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { selected, settings } from '../settings.js';
import { fashionImages, glossVectors, gloveVectors, photoPixels } from './downloads.js';
import { blobs, distinctRows, noise } from './generated.js';
import type { Matrix, Workload } from './matrix.js';
import { readPublicSet } from './public-sets.js';

export interface Recipe {
  k: number;
  make(): Matrix | Promise<Matrix>;
}

function publicMatrix(name: string): Matrix {
  const points = readPublicSet(name);
  return { data: Float32Array.from(points.flat()), rows: points.length, cols: points[0].length };
}

const SPEED_RECIPES = {
  photo: { k: 64, make: photoPixels },
  birch: { k: 100, make: () => publicMatrix('birch3') },
  blobs: { k: 32, make: () => blobs(1_000_000, 16) },
  glove: { k: 256, make: () => gloveVectors(100_000) },
  'fashion-10': { k: 10, make: fashionImages },
  'fashion-256': { k: 256, make: fashionImages },
  noise: { k: 64, make: () => noise(100_000, 32) },
} satisfies Record<string, Recipe>;

/** The size of a vector index. */
const LARGE_K_RECIPES = {
  glosses: { k: 1024, make: () => glossVectors(384) },
  'glove-all': { k: 2048, make: () => gloveVectors() },
  'fashion-1000': { k: 1000, make: fashionImages },
} satisfies Record<string, Recipe>;

const RECIPES = { ...SPEED_RECIPES, ...LARGE_K_RECIPES, tiny: { k: 3, make: () => publicMatrix('iris') } };

export type WorkloadName = keyof typeof RECIPES;

export const SPEED_WORKLOADS = Object.keys(SPEED_RECIPES) as WorkloadName[];
export const LARGE_K_WORKLOADS = Object.keys(LARGE_K_RECIPES) as WorkloadName[];

/** Those with ten million values or more. */
export const LARGE_WORKLOADS: WorkloadName[] = ['blobs', 'glove', 'fashion-10', 'fashion-256'];

/** A workload of a suite's own. It is cached by name, so a changed recipe needs a new name. */
export async function customWorkload(name: string, { k, make }: Recipe): Promise<Workload> {
  const folder = join(settings.cache, 'workloads');
  const [path, startPath, shapePath] = ['f32', 'start.f32', 'json'].map((end) =>
    join(folder, `${name}.${end}`),
  );
  if (!existsSync(shapePath)) {
    const points = await make();
    await mkdir(folder, { recursive: true });
    await writeFile(path, points.data);
    await writeFile(startPath, distinctRows(points, k));
    // Written last, so that an interrupted run leaves no half-made workload in use.
    await writeFile(shapePath, JSON.stringify({ rows: points.rows, cols: points.cols, k }));
  }
  return { name, path, startPath, ...JSON.parse(await readFile(shapePath, 'utf8')) };
}

export function workload(name: WorkloadName): Promise<Workload> {
  return customWorkload(name, RECIPES[name]);
}

/** The named workloads that `--only` keeps. */
export async function workloads(names: WorkloadName[] = SPEED_WORKLOADS): Promise<Workload[]> {
  const ready: Workload[] = [];
  for (const name of selected(names)) ready.push(await workload(name));
  return ready;
}
