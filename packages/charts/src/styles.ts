// The style sheets, as strings, since a report is one file.

/** A table names the least of these widths, in pixels, that it fits in. The last is wider than any page. */
export const TABLE_WIDTHS = [300, 340, 400, 500, 600, 680, 800, 900, 970, 1200, 100_000];

/** Marks a table that has less room than it needs. It then wraps its rows, or else says that it scrolls. */
const cramped = (width: number): string => `
@container (width < ${width}px) { [data-needs='${width}'] { --cramped: block; --wrapped-row: flex; --wrapped-head: none; --wrapped-align: left; } }`;

/** Each cell of a wrapped row carries its own heading. */
const wrapping = (table: string): string => `
${table} thead { display: var(--wrapped-head, table-header-group); }
${table} tbody tr { display: var(--wrapped-row, table-row); flex-wrap: wrap; }
${table} td { box-sizing: border-box; max-width: none; white-space: normal; overflow-wrap: anywhere; text-align: var(--wrapped-align, var(--align, left)); }
${table} td::before { content: attr(data-heading); display: var(--cramped, none); color: var(--muted); font-size: 11px; line-height: 1.2; }
${table} .scroll-hint { display: none; }`;

/** The light and dark colours, and the rules of the plots, cards and tables. A page that shows them needs it. */
export const CHART_STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --surface: #fff; --ink: #1a1d24; --muted: #5f6573; --line: #e3e1da;
  --accent: #3b4fd8; --above: #e8820c; --below: #3f90da;
}
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #101218; --surface: #191c25; --ink: #eceef3; --muted: #9ca3b3; --line: #2b303d; --accent: #93a2ff; }
}
.panel { margin: 0; padding: 18px; background: var(--surface); border: 1px solid var(--line); border-radius: 14px; break-inside: avoid; }
.panel.basis { border-color: var(--accent); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 14px; }
svg.plot { color: var(--muted); font: inherit; font-size: 11.5px; overflow: visible; }
.caption { margin: 8px 0 0; color: var(--muted); font-size: 13px; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.badge {
  display: inline-grid; place-items: center; box-sizing: border-box; min-width: 26px; height: 26px; padding: 0 3px;
  border: 3px solid var(--cluster); border-radius: 13px; font-size: 12px; font-weight: 700; line-height: 1;
}
.clusters { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr)); gap: 14px; }
/* Four cards sit two and two. */
.clusters:has(> :nth-child(4):last-child) { grid-template-columns: repeat(auto-fit, minmax(min(100%, max(330px, 40%)), 1fr)); }
.cluster {
  padding: 16px 18px; background: var(--surface); border: 1px solid var(--line); border-radius: 14px;
  display: flex; flex-direction: column; break-inside: avoid;
}
.cluster header { display: flex; align-items: center; gap: 10px; }
.cluster header span:last-child { margin-left: auto; color: var(--muted); }
.cluster p { flex: 1; margin: 10px 0 12px; font-size: 14px; overflow-wrap: anywhere; }
.cluster ul { display: grid; grid-template-columns: minmax(0, 1fr) max(88px, 30%) minmax(3em, auto); gap: 6px 10px; align-items: center; margin: 0; padding: 0; font-size: 13px; }
.cluster li { display: contents; }
.cluster .name { color: var(--muted); line-height: 1.25; overflow-wrap: anywhere; }
.cluster .bar { position: relative; height: 18px; background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat; }
.cluster .bar::before { content: ''; position: absolute; top: 25%; height: 50%; width: calc(var(--strength) * 50%); background: var(--cluster); }
.cluster .bar[data-side='above']::before { left: 50%; border-radius: 0 3px 3px 0; }
.cluster .bar[data-side='below']::before { right: 50%; border-radius: 3px 0 0 3px; }
.cluster .bar[data-beyond][data-side='above']::before { clip-path: polygon(0 0, calc(100% - 7px) 0, 100% 50%, calc(100% - 7px) 100%, 0 100%); }
.cluster .bar[data-beyond][data-side='below']::before { clip-path: polygon(100% 0, 7px 0, 0 50%, 7px 100%, 100% 100%); }
.cluster .scale { grid-column: 2; display: flex; justify-content: space-between; border-top: 1px solid var(--muted); color: var(--muted); font-size: 11px; }
.table { container-type: inline-size; }
.scroller { overflow-x: auto; background: var(--surface); border: 1px solid var(--line); border-radius: 14px; }
.scroll-hint { display: var(--cramped, none); }
.table table { width: 100%; border-collapse: collapse; font-size: 13.5px; }
.table :is(th, td) { padding: 6px 8px; text-align: var(--align, left); }
.table .number { --align: right; }
.table th { padding-block: 10px; color: var(--muted); font-size: 12.5px; font-weight: 600; vertical-align: bottom; }
.table tbody tr { border-top: 1px solid var(--line); break-inside: avoid; }
.table td { white-space: nowrap; }
.table td.long { min-width: 160px; white-space: normal; overflow-wrap: anywhere; }
${TABLE_WIDTHS.map(cramped).join('')}
${wrapping('.table.centres')}
.centres td { flex: 0 1 var(--cell); }
.centres td[data-heading=''] { flex-basis: 100%; font-weight: 600; }
@media print { ${wrapping('.table')} }
.shaded { background: color-mix(in srgb, var(--above) calc(var(--strength) * 50%), transparent); }
.shaded[data-side='below'] { background: color-mix(in srgb, var(--below) calc(var(--strength) * 50%), transparent); }
`;

/** The report's own layout. */
export const REPORT_STYLES = `
body {
  margin: 0; background: var(--page); color: var(--ink); print-color-adjust: exact;
  font: 15px/1.5 Inter, -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, sans-serif;
}
main { max-width: 1040px; margin: auto; padding: clamp(24px, 6vw, 64px) clamp(14px, 4vw, 32px); }
h1 { margin: 4px 0 8px; font-size: clamp(24px, 5vw, 42px); line-height: 1.15; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 48px 0 2px; font-size: 21px; letter-spacing: -0.01em; break-after: avoid; }
.kicker { margin: 0; color: var(--accent); font-size: 12.5px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
.verdict { max-width: 46em; margin: 0; font-size: 17px; }
.lead { max-width: 52em; margin: 0 0 16px; color: var(--muted); overflow-wrap: anywhere; break-after: avoid; }
.panel svg { width: 100%; }
.figures { display: flex; flex-wrap: wrap; gap: 14px 48px; margin: 28px 0 20px; }
.figures dt { color: var(--muted); font-size: 13px; }
.figures dd { margin: 0; font-size: 28px; font-weight: 650; letter-spacing: -0.02em; line-height: 1.2; }
.shares { display: flex; height: 12px; border-radius: 6px; overflow: hidden; }
.shares span + span { box-shadow: inset 2px 0 var(--page); }
.notes { padding-left: 36px; overflow-wrap: anywhere; }
footer { margin-top: 48px; color: var(--muted); font-size: 13px; }
@media print { main { padding: 0; } body { background: none; } }
/* The projection shrinks with the page, so its text and marks are enlarged to match. */
@media screen and (max-width: 600px) {
  .panel:not(ul) { padding: 10px; }
  .projection svg.plot, .centroids text { font-size: 25px; }
  figure.panel.projection { padding: 16px 10px 22px 20px; }
  .projection [aria-label='x-axis label'] { translate: 0 26px; }
  .projection [aria-label='y-axis label'] { translate: 0 -12px; }
  .projection circle { r: 5px; }
  .projection .centroids circle { r: 20px; stroke-width: 6px; }
}
`;
