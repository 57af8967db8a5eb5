// Numbers as the plots and the report print them.

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const precise = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat('en', { style: 'percent' });

function isExtreme(value: number): boolean {
  return value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e15);
}

/** Four significant digits, or the whole part if that is longer. */
export function formatNumber(value: number): string {
  if (isExtreme(value)) return value.toExponential(2);
  return (Math.abs(value) >= 1000 ? whole : precise).format(value + 0);
}

/** A format for one feature's centres, with as many decimals as tell them apart and no rounding residue. */
export function formatFor(centres: readonly number[]): (value: number) => string {
  const largest = Math.max(...centres.map(Math.abs));
  if (largest === 0 || isExtreme(largest)) return formatNumber;
  const range = Math.max(...centres) - Math.min(...centres);
  const step = range > largest * 1e-12 ? Math.min(range, largest) : largest / 10;
  const maximumFractionDigits = Math.max(0, 2 - Math.floor(Math.log10(step)));
  const { format } = new Intl.NumberFormat('en', { maximumFractionDigits });
  return (value) => format(Number(value.toFixed(maximumFractionDigits)) + 0);
}

/** Short enough for an axis: 1.2M. */
export function formatTick(value: number): string {
  return isExtreme(value) ? value.toExponential(1) : compact.format(value + 0);
}

/** A whole percentage that never rounds a small share to nothing or a large one to everything. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 - 1e-9 ? '>99%' : percent.format(share);
}
