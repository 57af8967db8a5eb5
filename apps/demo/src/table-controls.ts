// The control of the Your data view for each of the library's options. The panels and the messages both name them from here.
import type { PrepareOptions, ReadOptions } from 'kmeans-kit';

export type ReadSettings = Pick<
  ReadOptions,
  'delimiter' | 'decimal' | 'header' | 'skip' | 'encoding' | 'sheet'
>;
export type FitSettings = Pick<PrepareOptions, 'scale' | 'missing' | 'metric' | 'na'> & { k?: number };

/** A list to choose from, whose first value is the default, or a field to type in. */
export type Control<Value = unknown> = { label: string } & (
  { values: readonly (readonly [Value, string])[] } | { placeholder: string; parse(text: string): Value }
);

export type Controls<Settings> = { [Option in keyof Settings]-?: Control<Settings[Option] | undefined> };

const AUTOMATIC = [undefined, 'Automatic'] as const;
const MAX_K = 20;

export const COLUMNS_LABEL = 'Columns';
export const READ_LABEL = 'How the file is read';

export const FIT_CONTROLS: Controls<FitSettings> = {
  k: {
    label: 'Segments, K',
    values: [AUTOMATIC, ...Array.from({ length: MAX_K - 1 }, (_, i) => [i + 2, String(i + 2)] as const)],
  },
  scale: {
    label: 'Scaling',
    values: [
      ['auto', 'Automatic'],
      ['standard', 'Standardise'],
      ['none', 'None'],
    ],
  },
  metric: {
    label: 'Distance',
    values: [
      ['euclidean', 'Euclidean'],
      ['cosine', 'Cosine'],
    ],
  },
  missing: {
    label: 'Gaps',
    values: [
      ['ignore', 'Use the rest'],
      ['median', 'Median'],
      ['drop', 'Drop row'],
    ],
  },
  na: {
    label: 'Also a gap',
    placeholder: 'Such as: unknown; 99',
    parse: (text) => text.split(';').map((spelling) => spelling.trim()),
  },
};

export const READ_CONTROLS: Controls<ReadSettings> = {
  delimiter: {
    label: 'Separator',
    values: [AUTOMATIC, [',', 'Comma'], [';', 'Semicolon'], ['\t', 'Tab'], ['|', 'Bar'], [' ', 'Spaces']],
  },
  decimal: { label: 'Decimals', values: [AUTOMATIC, ['.', 'Point (1.5)'], [',', 'Comma (1,5)']] },
  header: { label: 'First row', values: [AUTOMATIC, [true, 'Names'], [false, 'Data']] },
  skip: { label: 'Lines to skip', placeholder: 'Automatic', parse: Number },
  encoding: { label: 'Encoding', placeholder: 'Automatic', parse: String },
  sheet: { label: 'Sheet', placeholder: 'Automatic', parse: String },
};

/** The options that the list of columns stands for. */
const IN_COLUMNS: Record<string, string> = {
  columns: 'the tick boxes',
  exclude: 'its tick box',
  categorical: 'the kind “category”',
  kinds: 'the kinds',
  describe: '“describe only”',
  weights: '“weights”',
};

/** What the page calls an option, or one value of it. */
export function nameOfOption(option: string, value?: unknown): string | undefined {
  if (option in IN_COLUMNS) return `${IN_COLUMNS[option]} under “${COLUMNS_LABEL}”`;
  const control = ({ ...FIT_CONTROLS, ...READ_CONTROLS } as Record<string, Control | undefined>)[option];
  if (!control || value === undefined) return control && `“${control.label}”`;
  const listed =
    'values' in control ? control.values.find(([candidate]) => candidate === value)?.[1] : undefined;
  return `“${control.label}: ${listed ?? value}”`;
}
