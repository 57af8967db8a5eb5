// Which fits are large enough for shortlists. It follows from their shape, and so is the same on every backend.
import type { Job } from '../job';
import { isSparse } from '../sparse/sparse-matrix';

/** With fewer centroids than this, or less work for one row, searching them all costs little more than a shortlist. */
const LEAST_K = 64;
const LEAST_ROW_WORK = 8000;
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

export function shortlistsPay({ dataset: { rows, cols, matrix }, settings: { k } }: Job): boolean {
  if (k < LEAST_K || (matrix && isSparse(matrix))) return false;
  return passWork(1, k, cols) >= LEAST_ROW_WORK && passWork(rows, k, cols) >= LEAST_WORK;
}

/** Whether a second full pass would cost about as much as the whole search over shortlists. */
export function passIsDear(job: Job): boolean {
  const { cols } = job.dataset;
  return shortlistsPay(job) && passWork(1, job.settings.k, cols) >= 1.5 * breathWork(1, cols);
}
