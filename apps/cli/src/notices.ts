// Puts notices and errors into the command's words, in which an option is a flag and rows count from 1.
import { KMeansError, type Term, word } from '@kmeans-kit/core';
import { type EncodedRows, type Notice, wordNotice } from '@kmeans-kit/tables';
import { warn } from './terminal';

export const BAD_DATA = 1;
export const BAD_USAGE = 2;

const FLAGS: Record<string, string> = { k: '-k', kMax: '--max' };

export function usageError(message: string): KMeansError {
  return new KMeansError('invalid-option', message);
}

function inCommandTerms(term: Term): string {
  if ('row' in term) return `row ${term.row + 1}`;
  if ('column' in term) return `feature ${term.column + 1}`;
  const { option, value } = term;
  const flag =
    FLAGS[option] ?? `--${value === false ? 'no-' : ''}${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return value === undefined || typeof value === 'boolean'
    ? flag
    : `${flag} ${/^[\w.,+-]+$/.test(String(value)) ? value : JSON.stringify(value)}`;
}

export function worded(notices: readonly Notice[]): string[] {
  return notices.map((notice) => wordNotice(notice, inCommandTerms));
}

export function warnOf(warnings: readonly string[]): void {
  warn(...warnings.map((warning) => `warning: ${warning}`));
}

/** Restates an error about one of the points as one about its row of the input. Partitions name themselves. */
export function inFileTerms(error: unknown, rows: EncodedRows | undefined): never {
  if (!(error instanceof KMeansError) || error.row === undefined || !rows || 'partitions' in rows.data)
    throw error;
  const { name, first, kept } = rows;
  const parts = error.phrase.map((part) =>
    typeof part === 'object' && 'row' in part
      ? `data row ${first + (kept?.[part.row] ?? part.row) + 1}`
      : part,
  );
  throw new KMeansError(error.code, [`${name}: `, ...parts]);
}

/** Prints an error, and returns the exit code. Only a fault of the program itself shows its stack. */
export function reportFailure(error: unknown): number {
  if (error instanceof KMeansError) {
    warn(`error: ${word(error.phrase, inCommandTerms)}`);
    return error.code === 'invalid-option' ? BAD_USAGE : BAD_DATA;
  }
  if (error instanceof RangeError && /allocation failed|out of memory/i.test(error.message)) {
    warn('error: There is not enough memory for this input. Use a sample, a stream or workers.');
  } else if (error instanceof Error) {
    warn(...('syscall' in error ? [`error: ${error.message}`] : String(error.stack).split('\n')));
  } else warn(`error: ${String(error)}`);
  return BAD_DATA;
}
