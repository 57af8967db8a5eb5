// Which fits are large enough for shortlists. It follows from their shape, and so is the same on every backend.
import type { Job } from '../job';
import { isSparse } from '../sparse/sparse-matrix';

/** With fewer centroids than this, searching them all costs little more than a shortlist. */
const LEAST_K = 64;
/** With fewer values in the centroids, the bounds of exact Lloyd make it as quick... */
const LEAST_VALUES = 2400;
/** ...unless a full search of one row is this much work. From here, exact iterations no longer pay even at the end. */
const HEAVY_ROW_WORK = 8000;
/** Below this, the exact search is over soon enough. */
const LEAST_WORK = 1e8;

/** The work of comparing every row with every centroid, in multiplications or what takes as long. */
export function passWork(rows: number, k: number, cols: number): number {
  return rows * k * (cols + 8);
}

/** The work of one breath over the rows, from timings. Much of it is their travel through memory. */
export function breathWork(rows: number, cols: number): number {
  return 250 * rows * (cols + 128);
}

function hasHeavyRows({ dataset: { cols }, settings: { k } }: Job): boolean {
  return passWork(1, k, cols) >= HEAVY_ROW_WORK;
}

export function shortlistsPay(job: Job): boolean {
  const { rows, cols, matrix } = job.dataset;
  const { k } = job.settings;
  if (k < LEAST_K || (matrix && isSparse(matrix)) || passWork(rows, k, cols) < LEAST_WORK) return false;
  return k * cols >= LEAST_VALUES || hasHeavyRows(job);
}

/** Whether the fit ends with one exact pass, where others run Lloyd. */
export function endsInOnePass(job: Job): boolean {
  return shortlistsPay(job) && hasHeavyRows(job);
}

/** Whether a second full pass would cost about as much as the whole search over shortlists. */
export function passIsDear(job: Job): boolean {
  const { cols } = job.dataset;
  return shortlistsPay(job) && passWork(1, job.settings.k, cols) >= 1.5 * breathWork(1, cols);
}
