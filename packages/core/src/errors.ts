// The one error type that the library throws on purpose.

export type ErrorCode = 'invalid-data' | 'invalid-option' | 'invalid-model' | 'too-large' | 'backend';

/** Where the fault lies. Rows and columns are array indices, so they count from 0. */
export interface ErrorPlace {
  row?: number;
  column?: number;
  option?: string;
}

export class KMeansError extends Error {
  override readonly name = 'KMeansError';
  readonly code: ErrorCode;
  readonly row?: number;
  readonly column?: number;
  readonly option?: string;

  constructor(code: ErrorCode, message: string, details: ErrorPlace & { cause?: unknown } = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.row = details.row;
    this.column = details.column;
    this.option = details.option;
  }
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
