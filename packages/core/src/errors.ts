// The one error type that the library throws on purpose.
import { type Phrase, word } from './phrase';

export type ErrorCode = 'invalid-data' | 'invalid-option' | 'invalid-model' | 'too-large' | 'backend';

/** Where a fault lies, and what it is. Rows, columns and batches count from 0. */
export interface ErrorDetails {
  row?: number;
  column?: number;
  option?: string;
  /** Which batch of a stream holds the row. */
  batch?: number;
  /** Tells apart the faults that share a code, such as `'not-finite'`. */
  reason?: string;
  /** The figures and names behind the reason, as plain data. */
  params?: Readonly<Record<string, unknown>>;
}

/** An error as plain data. `new KMeansError(fault.code, fault.phrase, fault)` gives it back. */
export interface Fault extends ErrorDetails {
  code: ErrorCode;
  phrase: Phrase;
}

/** Shared by every copy of this module, as one program can load several: by `import` and by `require`, say. */
const BRAND = Symbol.for('kmeans-kit.error');

/**
 * What bad input, a limit or a failed backend rejects with.
 *
 * @example
 * ```ts
 * await kmeans([[1, 2], [3, NaN]], { k: 1 }).catch((error) => {
 *   if (error instanceof KMeansError) console.log(error.code, error.row, error.column); // invalid-data 1 1
 * });
 * ```
 */
export class KMeansError extends Error implements Fault {
  override readonly name = 'KMeansError';
  readonly code: ErrorCode;
  /** The message before it is put into words. An interface gives it to `word`, with its own names. */
  declare readonly phrase: Phrase;
  declare readonly row?: number;
  declare readonly column?: number;
  declare readonly option?: string;
  declare readonly batch?: number;
  declare readonly reason?: string;
  declare readonly params?: Readonly<Record<string, unknown>>;

  constructor(code: ErrorCode, text: string | Phrase, details: ErrorDetails & { cause?: unknown } = {}) {
    const parts = typeof text === 'string' ? [text] : text;
    super(word(parts), details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    for (const field of ['row', 'column', 'option', 'batch', 'reason', 'params'] as const) {
      if (details[field] !== undefined) Object.assign(this, { [field]: details[field] });
    }
    // Not enumerable, so a logged error does not say everything twice.
    Object.defineProperties(this, { phrase: { value: parts }, [BRAND]: { value: true } });
  }

  static override [Symbol.hasInstance](value: unknown): value is KMeansError {
    return this === KMeansError ? BRAND in Object(value) : super[Symbol.hasInstance](value);
  }

  /** Plain data, for a log or another thread. */
  toJSON(): Fault & { message: string } {
    return { ...this, message: this.message, phrase: this.phrase };
  }
}

/** The same error about rows that come after `count` others, as those of one piece of a file do. */
export function afterRows(error: KMeansError, count: number): KMeansError {
  const moved = error.phrase.map((part) =>
    typeof part === 'object' && 'row' in part ? { row: count + part.row } : part,
  );
  return new KMeansError(error.code, moved, {
    ...error,
    row: error.row === undefined ? undefined : count + error.row,
  });
}

/** A short rendering of a bad value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (typeof value !== 'object' || value === null) return String(value);
  // The name of a built-in type often gives the mistake away, as that of a Promise does a missing await.
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return type === 'Object' ? 'an object' : `${/^[AEIO]/.test(type) ? 'an' : 'a'} ${type}`;
}
