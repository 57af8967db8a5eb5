// What a suite is, and how the files in suites/ are found.
import type { PlotOptions } from '@observablehq/plot';
import { readdir } from 'node:fs/promises';
import type { Target } from './report/targets.js';
import { SetupError } from './settings.js';

export type Cell = string | number | Target;

export interface Table {
  caption?: string;
  columns: string[];
  rows: Cell[][];
}

export interface Chart {
  /** What it shows, for those who cannot see it. */
  alt: string;
  plot: PlotOptions;
}

/** Each figure goes in one place: the summary or a table. */
export interface Report {
  /** The finding, which opens the section. A `Target` in a template string brings its goal along. */
  summary?: string;
  tables?: Table[];
  /** Tables for whoever tunes the code: printed, and left out of the docs. */
  details?: Table[];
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
