// What a suite is, and how the files in suites/ are found.
import { readdir } from 'node:fs/promises';
import type { Target } from './report/targets.js';
import { SetupError } from './settings.js';

export interface Table {
  caption?: string;
  columns: string[];
  rows: (string | number)[][];
}

/** Horizontal bars: one group per label, one colour per series. */
export interface Chart {
  axis: string;
  bars: { label: string; value: number; series?: string }[];
  /** A dashed line, such as the target. */
  rule?: number;
}

export interface Report {
  tables: Table[];
  targets: Target[];
  /** Results that should agree and do not. Any of them fails the run. */
  disagreements?: string[];
  /** The peers' versions, by name. `runPython` returns those of Python. */
  versions?: Record<string, string>;
  chart?: Chart;
}

/** The default export of each file in suites/; the file's name is the suite's. */
export interface Suite {
  title: string;
  /** Markdown: what is measured and how. */
  method: string;
  /** Runs only when named, because it needs special hardware or a long time. */
  onRequest?: boolean;
  run(): Promise<Report>;
}

const SUITES = new URL('suites/', import.meta.url);

export async function suiteNames(): Promise<string[]> {
  const files = await readdir(SUITES);
  return files.filter((file) => file.endsWith('.ts')).map((file) => file.slice(0, -'.ts'.length));
}

export async function loadSuite(name: string): Promise<Suite> {
  const names = await suiteNames();
  if (!names.includes(name)) throw new SetupError(`No such suite. Choose from: ${names.join(', ')}.`);
  const module: { default: Suite } = await import(new URL(`${name}.ts`, SUITES).href);
  return module.default;
}
