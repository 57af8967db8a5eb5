// The files that a command writes: checked before the work starts, and written together at its end.
import {
  accessSync,
  constants,
  fstatSync,
  readdirSync,
  realpathSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, filesIn } from '@kmeans-kit/tables/node';
import { isFolder, STANDARD_STREAM } from './input';
import { usageError } from './notices';
import { showProgress } from './progress';

/** A file's identity, whatever link or spelling leads to it. Pipes and devices have none to protect. */
function identityOf(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function inputIdentity(path: string): string | undefined {
  try {
    return identityOf(
      path === STANDARD_STREAM ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true }),
    );
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

function outputIdentity(flag: string, path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (flag === 'folder' && stats && readdirSync(path).length > 0)
      throw usageError(`--out ${path} must be a new or empty folder.`);
    if (flag !== 'folder' && (stats?.isDirectory() || isFolder(path) || path === ''))
      throw usageError(`--${flag} must name a file, but "${path}" is a folder.`);
    accessSync(stats ? path : dirname(path), constants.W_OK);
    return stats ? identityOf(stats) : join(realpathSync(dirname(path)), basename(path));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Refuses an output, given by its flag, that is an input, is another output, or cannot be written. */
export function checkOutputs(inputs: readonly string[], outputs: Record<string, string | undefined>): void {
  const taken = new Map(
    inputs.flatMap((path) => filesIn(path) ?? path).map((path) => [inputIdentity(path), 'an input']),
  );
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined || (flag === 'out' && path === STANDARD_STREAM)) continue;
    if (path === STANDARD_STREAM) throw usageError(`--${flag} must name a file.`);
    const identity = outputIdentity(flag, path);
    const owner = identity && taken.get(identity);
    if (owner) throw usageError(`--${flag} ${path} would overwrite ${owner}. Choose another name.`);
    taken.set(identity, `the file of --${flag}`);
  }
}

/** Refuses to put CSV in a file whose name promises another format, or on stdout together with JSON. */
export function checkCsvOutput({ out, json }: { out?: string; json?: boolean }): void {
  if (out === STANDARD_STREAM && json)
    throw usageError('--json and --out - would both write to standard output.');
  if (/\.(xlsx?|jsonl?|ndjson|parquet|arrow|feather|gz|zip)$/i.test(out ?? '')) {
    throw usageError(`--out writes CSV, so ${out} would not open. End its name in .csv or .tsv.`);
  }
}

/** How labelled rows are written to a path: with tabs if it ends in .tsv. */
export function csvOptions(path: string): { delimiter?: '\t'; onProgress?(share: number): void } {
  const onProgress =
    path === STANDARD_STREAM ? undefined : (share: number): void => showProgress('writing', share);
  return { delimiter: /\.tsv$/i.test(path) ? '\t' : undefined, onProgress };
}
