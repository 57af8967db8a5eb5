// What to do where a file is ambiguous. Each control shows the flag by which the library's messages name it.
import type { JSX } from 'preact';
import { Select } from '../../components/controls';
import type { FileSettings } from '../../jobs/table';

const AUTOMATIC = [undefined, 'Automatic'] as const;

interface FileSettingsProps {
  settings: FileSettings;
  onChange: (settings: FileSettings) => void;
}

export function FileSettingsPanel({ settings, onChange }: FileSettingsProps): JSX.Element {
  const typed = (
    label: string,
    key: 'skip' | 'encoding' | 'sheet',
    parse: (text: string) => unknown,
  ): JSX.Element => (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        placeholder="Automatic"
        defaultValue={String(settings[key] ?? '')}
        onChange={({ currentTarget: { value } }) =>
          onChange({ ...settings, [key]: value ? parse(value) : undefined })
        }
      />
    </label>
  );
  return (
    <details>
      <summary>How the file is read</summary>
      <div class="settings">
        <Select
          label="Separator (--delimiter)"
          value={settings.delimiter}
          options={[
            AUTOMATIC,
            [',', 'Comma'],
            [';', 'Semicolon'],
            ['\t', 'Tab'],
            ['|', 'Bar'],
            [' ', 'Spaces'],
          ]}
          onChange={(delimiter) => onChange({ ...settings, delimiter })}
        />
        <Select<FileSettings['decimal']>
          label="Decimals (--decimal)"
          value={settings.decimal}
          options={[AUTOMATIC, ['.', 'Point: 1.5'], [',', 'Comma: 1,5']]}
          onChange={(decimal) => onChange({ ...settings, decimal })}
        />
        <Select
          label="First row (--header)"
          value={settings.header}
          options={[AUTOMATIC, [true, 'Names'], [false, 'Data']]}
          onChange={(header) => onChange({ ...settings, header })}
        />
        {typed('Lines to skip (--skip)', 'skip', Number)}
        {typed('Encoding (--encoding)', 'encoding', String)}
        {typed('Sheet (--sheet)', 'sheet', String)}
      </div>
    </details>
  );
}
