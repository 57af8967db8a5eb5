// A report as Markdown, which serves the terminal and the docs alike.
import { greatest, groups } from 'd3-array';
import { markdownTable } from 'markdown-table';
import type { Cell, Report, Table } from '../suite.js';

/** The goal that every cell of a column has, or most of them: it goes in the heading. */
function sharedGoal(cells: Cell[]): string | undefined {
  const goals = cells.map((cell) => (typeof cell === 'object' ? cell.goal : undefined));
  return goals.includes(undefined)
    ? undefined
    : greatest(
        groups(goals, (goal) => goal),
        ([, same]) => same.length,
      )?.[0];
}

function renderTable({ caption, columns, rows }: Table): string {
  const goals = columns.map((_, index) => sharedGoal(rows.map((row) => row[index])));
  const headings = columns.map((name, index) => (goals[index] ? `${name} (target ${goals[index]})` : name));
  const texts = rows.map((row) =>
    row.map((cell, index) =>
      typeof cell === 'object' && cell.goal === goals[index] ? cell.figure : String(cell),
    ),
  );
  const align = columns.map((_, index) => (index === 0 ? 'l' : 'r'));
  const table = markdownTable([headings, ...texts], { align });
  return caption ? `${caption}\n\n${table}` : table;
}

export function renderResults({ summary, tables = [], details = [], disagreements = [] }: Report): string {
  const parts = [
    ...(summary ? [summary] : []),
    ...[...tables, ...details].filter(({ rows }) => rows.length > 0).map(renderTable),
    ...disagreements.map((text) => `**Disagreement.** ${text}`),
  ];
  return parts.join('\n\n') || 'Nothing was measured.';
}
