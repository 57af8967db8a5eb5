// Checks an options object, with messages that name the option.
import * as z from 'zod/mini';
import { describe, type ErrorDetails, KMeansError } from './errors';
import { type Phrase, phrase } from './phrase';

export function badOption(option: string, fault: string | Phrase, details?: ErrorDetails): KMeansError {
  return new KMeansError('invalid-option', phrase`${{ option }} ${fault}.`, { ...details, option });
}

// Each schema's error text completes the sentence "Option x must be …".

export function wholeNumber(least: number): z.ZodMiniInt {
  const error = `a whole number, ${least} or more`;
  return z.int(error).check(z.gte(least, error));
}

export function oneOf<const T extends readonly string[]>(values: T): z.ZodMiniEnum<{ [K in T[number]]: K }> {
  return z.enum(values, `one of ${values.map((value) => `'${value}'`).join(', ')}`);
}

export function parseOptions<T extends z.ZodMiniObject>(schema: T, options: unknown): z.output<T> {
  const parsed = z.safeParse(schema, options ?? {});
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt name is the likelier cause of any other complaint.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(schema.shape);
    const details = { reason: 'unknown-option', params: { known } };
    throw badOption(issue.keys[0], `is unknown. The options are ${known.join(', ')}`, details);
  }
  if (issue.path.length === 0) {
    throw new KMeansError('invalid-option', `The options must be an object, not ${describe(options)}.`);
  }
  const option = String(issue.path[0]);
  const params = {
    expected: issue.message,
    value: describe((options as Record<string, unknown> | undefined)?.[option]),
  };
  throw badOption(option, `must be ${params.expected}, not ${params.value}`, { reason: 'bad-value', params });
}
