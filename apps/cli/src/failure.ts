// Turns an error into a message and an exit code.
import { KMeansError } from '@kmeans-kit/core';
import type { EncodedTable } from '@kmeans-kit/tables';
import { warn } from './terminal';

export const BAD_DATA = 1;
export const BAD_USAGE = 2;

export function usageError(message: string): KMeansError {
  return new KMeansError('invalid-option', message);
}

/** The library names its options, which here are flags: "Option maxSize must…" is about --max-size. */
function withFlags({ message, option }: KMeansError): string {
  if (!option) return message;
  const flag = { k: '-k', kMax: '--max' }[option] ?? `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return message.replace(`Option ${option}`, flag);
}

/** A handler that restates an error about a row of the matrix, counted from 0, as one about the file. */
export function inFileTerms({ table, kept }: EncodedTable): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof KMeansError) || error.row === undefined) throw error;
    const row = (kept ? kept[error.row] : error.row) + 1;
    const message = error.message
      .replace(/\brow \d+/i, `data row ${row}`)
      .replace(/\bcolumn (\d+)/, (_, col: string) => `feature ${Number(col) + 1}`);
    throw new KMeansError(error.code, `${table.name}: ${message}`);
  };
}

/** Prints an error, and returns the exit code. Only a fault of the program itself shows its stack. */
export function reportFailure(error: unknown): number {
  if (error instanceof KMeansError) {
    warn(`error: ${withFlags(error)}`);
    return error.code === 'invalid-option' ? BAD_USAGE : BAD_DATA;
  }
  if (error instanceof RangeError && /allocation failed|out of memory/i.test(error.message)) {
    warn('error: There is not enough memory for this input. Use a sample, a stream or workers.');
  } else if (error instanceof Error) {
    warn(...('syscall' in error ? [`error: ${error.message}`] : String(error.stack).split('\n')));
  } else warn(`error: ${String(error)}`);
  return BAD_DATA;
}
