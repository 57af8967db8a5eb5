// The style sheets, as strings, since a report is one file.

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
svg.plot { color: var(--muted); font: inherit; font-size: 11.5px; }
.caption { margin: 8px 0 0; color: var(--muted); font-size: 13px; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.badge {
  display: inline-grid; place-items: center; box-sizing: border-box; min-width: 26px; height: 26px; padding: 0 3px;
  border: 3px solid var(--cluster); border-radius: 13px; font-size: 12px; font-weight: 700; line-height: 1;
}
.clusters { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 14px; }
/* Four cards sit two and two. */
.clusters:has(> :nth-child(4):last-child) { grid-template-columns: repeat(auto-fit, minmax(min(100%, max(300px, 40%)), 1fr)); }
.cluster {
  padding: 16px 18px; background: var(--surface); border: 1px solid var(--line); border-radius: 14px;
  display: flex; flex-direction: column; break-inside: avoid;
}
.cluster header { display: flex; align-items: center; gap: 10px; }
.cluster header span:last-child { margin-left: auto; color: var(--muted); }
.cluster p { flex: 1; margin: 10px 0 12px; font-size: 14px; overflow-wrap: anywhere; }
.cluster ul { display: grid; grid-template-columns: minmax(0, 1fr) 34% minmax(4.2em, auto); gap: 6px 10px; margin: 0; padding: 0; font-size: 13px; }
.cluster li { display: contents; }
.cluster .name { color: var(--muted); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.cluster .bar { position: relative; background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat; }
.cluster .bar::before { content: ''; position: absolute; top: 25%; height: 50%; width: calc(var(--strength) * 50%); background: var(--cluster); }
.cluster .bar[data-side='above']::before { left: 50%; border-radius: 0 3px 3px 0; }
.cluster .bar[data-side='below']::before { right: 50%; border-radius: 3px 0 0 3px; }
.scroller { overflow-x: auto; background: var(--surface); border: 1px solid var(--line); border-radius: 14px; }
.scroller table { width: 100%; border-collapse: collapse; font-size: 13.5px; }
.scroller :is(th, td) { max-width: 22em; padding: 6px 14px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.scroller th { padding-block: 10px; color: var(--muted); font-size: 12.5px; font-weight: 600; }
.scroller th:not(.number) { text-align: left; }
.scroller td { border-top: 1px solid var(--line); }
.scroller .rule { border-right: 1px solid var(--line); }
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
h1 { margin: 4px 0 8px; font-size: clamp(28px, 5vw, 42px); line-height: 1.15; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 48px 0 2px; font-size: 21px; letter-spacing: -0.01em; break-after: avoid; }
.kicker { margin: 0; color: var(--accent); font-size: 12.5px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
.verdict { max-width: 46em; margin: 0; font-size: 17px; }
.lead { max-width: 52em; margin: 0 0 16px; color: var(--muted); }
.panel { margin: 0; padding: 18px; background: var(--surface); border: 1px solid var(--line); border-radius: 14px; break-inside: avoid; }
.panel svg { width: 100%; }
.figures { display: flex; flex-wrap: wrap; gap: 14px 48px; margin: 28px 0 20px; }
.figures dt { color: var(--muted); font-size: 13px; }
.figures dd { margin: 0; font-size: 28px; font-weight: 650; letter-spacing: -0.02em; line-height: 1.2; }
.shares { display: flex; height: 12px; border-radius: 6px; overflow: hidden; }
.shares span + span { box-shadow: inset 2px 0 var(--page); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 14px; }
.notes { padding-left: 36px; overflow-wrap: anywhere; }
footer { margin-top: 48px; color: var(--muted); font-size: 13px; }
@media (max-width: 600px) { .panel:not(ul) { padding: 10px; } }
/* The plots shrink with the page, so their text and marks are enlarged to match. */
@media (max-width: 600px) {
  svg.plot { font-size: 14px; overflow: visible; }
  .projection svg.plot, .centroids text { font-size: 26px; }
  figure.panel.projection { padding-bottom: 22px; }
  .projection [aria-label='x-axis label'] { translate: 0 26px; }
  .projection circle { r: 5px; }
  .projection .centroids circle { r: 24px; stroke-width: 6px; }
}
`;
