// Figures as text. A figure that was not measured is NaN or undefined, and shows as a dash.
import { extent } from 'd3-array';

type Figure = number | undefined;

function orDash(value: Figure, format: (value: number) => string): string {
  return value === undefined || Number.isNaN(value) ? '–' : format(value);
}

export function formatNumber(value: Figure): string {
  return orDash(value, (known) => known.toLocaleString('en-US', { maximumSignificantDigits: 3 }));
}

export function formatSeconds(value: Figure): string {
  return orDash(value, (seconds) => {
    if (seconds >= 1) return `${formatNumber(seconds)} s`;
    return seconds >= 1e-3 ? `${formatNumber(seconds * 1e3)} ms` : `${formatNumber(seconds * 1e6)} µs`;
  });
}

export function formatRatio(value: Figure): string {
  return orDash(value, (ratio) => `${ratio < 10 ? ratio.toFixed(2) : formatNumber(ratio)}×`);
}

/** Takes a fraction: 0.012 gives `1.20%`. */
export function formatPercent(value: Figure, digits = 2): string {
  return orDash(value, (fraction) => `${(100 * fraction).toFixed(digits)}%`);
}

export function formatBytes(value: Figure): string {
  return orDash(value, (bytes) =>
    bytes >= 1e6 ? `${formatNumber(bytes / 1e6)} MB` : `${formatNumber(bytes / 1e3)} kB`,
  );
}

/** From the least to the greatest of those that were measured. */
export function formatRange(values: number[], format: (value: Figure) => string = formatRatio): string {
  return [...new Set(extent(values).map((value) => format(value)))].join(' to ');
}

export function formatShape({ rows, cols, k }: { rows: number; cols: number; k: number }): string {
  return `${rows.toLocaleString('en-US')}×${cols.toLocaleString('en-US')}, k = ${k.toLocaleString('en-US')}`;
}
