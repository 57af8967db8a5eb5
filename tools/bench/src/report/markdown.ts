// A report as Markdown, which serves the terminal and the docs alike.
import { markdownTable } from 'markdown-table';
import type { Report, Table } from '../suite.js';
import type { Target } from './targets.js';

function renderTable({ caption, columns, rows }: Table): string {
  const align = columns.map((_, index) => (index === 0 ? 'l' : 'r'));
  const table = markdownTable([columns, ...rows.map((row) => row.map(String))], { align });
  return caption ? `${caption}\n\n${table}` : table;
}

function targetTable(targets: Target[]): Table {
  return {
    columns: ['Target', 'Goal', 'Measured', 'Result'],
    rows: targets
      .filter(({ met }) => met !== undefined)
      .map(({ name, goal, measured, met }) => [name, goal, measured, met ? 'met' : '**missed**']),
  };
}

export function renderResults({ tables, targets, disagreements = [] }: Report): string {
  const filled = [...tables, targetTable(targets)].filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) return 'Nothing was measured.';
  return [...filled.map(renderTable), ...disagreements.map((text) => `**Disagreement.** ${text}`)].join(
    '\n\n',
  );
}
