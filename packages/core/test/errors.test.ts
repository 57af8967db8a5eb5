import { jsBackend } from 'kmeans-kit';
import { describe, expect, it, vi } from 'vitest';
import { kmeans, KMeansError, kmeansStream, phrase, word } from '../src';

const backend = jsBackend();
const failure = (call: Promise<unknown>) =>
  call.then(() => expect.unreachable()).catch((error: KMeansError) => error);
const inCommand = (term) =>
  'option' in term ? `--${term.option}` : 'row' in term ? `line ${term.row + 2}` : undefined;

describe('a phrase', () => {
  const advice = phrase`Set ${{ option: 'missing', value: 'drop' }}.`;
  const gaps = phrase`${{ row: 0 }}, ${{ column: 4 }} of "row 7.csv" has ${0} values. ${advice}`;

  it("has the library's words by default", () => {
    expect(word(gaps)).toBe(`Row 0, column 4 of "row 7.csv" has 0 values. Set missing: 'drop'.`);
  });

  it("takes an interface's words for its terms, and leaves the rest alone", () => {
    expect(word(gaps, inCommand)).toBe('Line 2, column 4 of "row 7.csv" has 0 values. Set --missing.');
  });
});

describe('KMeansError', () => {
  it('gives its place and figures as data', async () => {
    const error = await failure(
      kmeansStream(
        [
          [[1], [2]],
          [[3], [NaN]],
        ],
        { k: 1, backend },
      ),
    );
    expect(error).toMatchObject({
      batch: 1,
      row: 1,
      column: 0,
      reason: 'not-finite',
      params: { value: 'NaN' },
    });
    expect(error.message).toBe('Batch 1: Row 1, column 0 of the data is NaN, not a finite number.');
  });

  it('survives a copy as plain data', async () => {
    const fault = structuredClone((await failure(kmeans([1, 2], { k: 3, backend }))).toJSON());
    const error = new KMeansError(fault.code, fault.phrase, fault);
    expect(error).toMatchObject({ code: 'invalid-option', option: 'k', params: { k: 3, rows: 2 } });
    expect(error.message).toBe('Option k is 3, but the data has only 2 rows.');
    expect(word(error.phrase, inCommand)).toBe('--k is 3, but the data has only 2 rows.');
  });

  it('is an instance of the class in another copy of core', async () => {
    vi.resetModules();
    const { KMeansError: Other } = await import('../src/errors');
    expect(Other).not.toBe(KMeansError);
    expect(new Other('backend', 'Lost.') instanceof KMeansError).toBe(true);
    for (const value of [new Error('Lost.'), { code: 'backend' }, null, 'text']) {
      expect(value instanceof KMeansError).toBe(false);
    }
  });

  it('is not an instance of a subclass', () => {
    class Lost extends KMeansError {}
    expect(new Lost('backend', 'Lost.') instanceof Lost).toBe(true);
    expect(new KMeansError('backend', 'Lost.') instanceof Lost).toBe(false);
  });
});
