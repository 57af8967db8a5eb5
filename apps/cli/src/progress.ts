// A one-line progress bar on a terminal's stderr. It hides no cursor and takes no signal, so that Ctrl-C ends
// the process at once, even in the middle of a pass, and leaves the terminal as it was.
import type { Progress } from '@kmeans-kit/core';

const QUIET_MS = 400;
const REDRAW_MS = 80;
const BAR_WIDTH = 24;
const PULSE_WIDTH = 6;

let lastDrawn = -Infinity;
let isShown = false;

/** Without a share, where the end is not known, a pulse runs along the bar. */
export function showProgress(label: string, share?: number): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  const now = performance.now();
  if (now < QUIET_MS || now - lastDrawn < REDRAW_MS) return;
  lastDrawn = now;
  const end =
    share === undefined ? Math.floor(now / REDRAW_MS) % (BAR_WIDTH + PULSE_WIDTH) : share * BAR_WIDTH;
  const start = share === undefined ? end - PULSE_WIDTH : 0;
  const bar = Array.from({ length: BAR_WIDTH }, (_, at) => (at >= start && at < end ? '█' : '░')).join('');
  const line = `${bar} ${label}${share === undefined ? '' : ` ${Math.floor(100 * share)}%`}`;
  process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}

/** The `onProgress` of a fit. */
export function showFitProgress({ phase, iteration, cost }: Progress): void {
  showProgress(`${phase}, step ${iteration}${Number.isFinite(cost) ? `, J = ${cost.toPrecision(6)}` : ''}`);
}
