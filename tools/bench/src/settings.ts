// Where things are, and what this run covers. The command line fills these in before any suite runs.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const BENCH_ROOT = resolve(import.meta.dirname, '..');
export const REPO_ROOT = resolve(BENCH_ROOT, '../..');

export interface Settings {
  /** Downloads, workloads and conda environments. */
  cache: string;
  /** The public sets: NAME.csv, NAME.labels and records.csv. */
  data: string;
  /** The built package under test. */
  dist: string;
  /** A Python that has the peers; else one is installed in the cache. */
  python?: string;
  /** The Node to set beside this one; else Node 24 is installed in the cache. */
  otherNode?: string;
  /** The workloads to keep; else all. */
  only?: string[];
  /** False to time kmeans-kit alone. */
  peers: boolean;
}

export const settings: Settings = {
  cache: join(homedir(), '.cache', 'kmeans-kit-bench'),
  data: resolve(REPO_ROOT, '../shared/data'),
  dist: join(REPO_ROOT, 'dist'),
  peers: true,
};

/** The names that `--only` keeps. */
export function selected<Name extends string>(names: readonly Name[]): Name[] {
  return names.filter((name) => settings.only?.includes(name) ?? true);
}

/** A fault in the set-up, shown without a stack trace. */
export class SetupError extends Error {}
