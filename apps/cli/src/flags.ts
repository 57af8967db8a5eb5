// The flags that several commands share.
import type { KMeansOptions } from '@kmeans-kit/core';
import {
  formats,
  missingPolicies,
  scalings,
  sparseFormats,
  type PrepareOptions,
  type ReadOptions,
} from '@kmeans-kit/tables';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { backendNames, type BackendFlags } from './backends';
import { REDIS_HELP } from './workers';

export type ReadFlags = Omit<ReadOptions, 'allocate' | 'signal' | 'onProgress'>;

export type SearchFlags = Pick<KMeansOptions, 'seed' | 'effort' | 'metric'>;

/** The flags of a command that fits a table. Lists of columns are still as they were typed. */
export interface TableFlags extends ReadFlags, PrepareOptions, SearchFlags, BackendFlags {
  json?: boolean;
}

/** A parser of whole numbers from `least` up. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(
      `It must be a whole number${least > -Infinity ? `, ${least} or more` : ''}.`,
    );
  };
}

export function nonNegative(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

const DELIMITER_NAMES = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
]);
const DECIMAL_NAMES = new Map([
  ['point', '.'],
  ['dot', '.'],
  ['comma', ','],
]);

export function addReadFlags(command: Command): void {
  command
    .optionsGroup('Reading (each is worked out from the file unless given):')
    .addOption(choice('--format <name>', 'the format', [...formats, ...sparseFormats]))
    .option(
      '--delimiter <char>',
      'between fields: a character, tab or space',
      (text) => DELIMITER_NAMES.get(text) ?? text,
    )
    .option('--decimal <mark>', 'the decimal mark: . or ,', (text) => DECIMAL_NAMES.get(text) ?? text)
    .option('--header', "the first row holds the columns' names")
    .option('--no-header', 'the first row is data')
    .option('--skip <rows>', 'rows to skip at the top', wholeNumber(0))
    .option('--encoding <name>', 'such as utf-8, windows-1251 or shift_jis')
    .option('--sheet <name>', 'the sheet of a workbook, or the table in a zip or .npz');
}

export function missingFlag(byDefault: string): Option {
  return choice(
    '--missing <how>',
    `for a gap: place its row by the other values, fill in the median, drop the row, or fail; by default ${byDefault}`,
    missingPolicies,
  );
}

export function naFlag(): Option {
  const split = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',')];
  return new Option('--na <a,b>', `more spellings of a gap, such as "Don't know,99"`).argParser(split);
}

export function addColumnFlags(command: Command): void {
  command
    .optionsGroup('Columns:')
    .option('--columns <a,b>', 'the features; by default every numeric column', collect)
    .option('--exclude <a,b>', 'columns to leave out', collect)
    .option('--categorical <a,b>', 'columns to one-hot encode', collect)
    .option('--describe <a,b>', 'columns to break down by cluster, without clustering on them', collect)
    .option('--weights <column>', "the column of the rows' weights")
    .addOption(missingFlag('ignore'))
    .addOption(naFlag())
    .addOption(choice('--scale <how>', 'auto, the default, prepares each column by what it holds', scalings));
}

export function addSearchFlags(command: Command): void {
  command
    .optionsGroup('Clustering:')
    .option('--seed <n>', 'runs repeat unless it is changed (default: 0)', wholeNumber(-Infinity))
    .addOption(
      choice('--effort <level>', 'how long to search for a better optimum', ['fast', 'balanced', 'best']),
    );
}

export function metricFlag(): Option {
  return choice('--metric <name>', 'cosine suits embeddings', ['euclidean', 'cosine']);
}

export function threadsFlag(): Option {
  return new Option('--threads <n>', "the wasm backend's threads; by default one for each core").argParser(
    wholeNumber(1),
  );
}

export function addBackendFlags(command: Command): void {
  command
    .optionsGroup('Computing:')
    .addOption(choice('--backend <name>', 'where to compute; by default wasm', backendNames))
    .addOption(threadsFlag())
    .option('--redis <url>', `the server of --backend bullmq: ${REDIS_HELP}`)
    .option('--data-dir <folder>', "where the workers' data folder is on this machine, if its path differs");
}

/** The flags of a command that fits a table. The command's own clustering flags go in `addOwn`. */
export function addTableFlags(command: Command, addOwn?: (command: Command) => void): void {
  addColumnFlags(command);
  addSearchFlags(command);
  command.addOption(metricFlag());
  addOwn?.(command);
  addReadFlags(command);
}
