// The controls for some of the library's options.
import type { JSX } from 'preact';
import { Select } from '../../components/controls';
import type { Control, Controls } from '../../table-controls';

interface SettingsPanelProps<Settings> {
  controls: Controls<Settings>;
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export function SettingsPanel<Settings>({
  controls,
  settings,
  onChange,
}: SettingsPanelProps<Settings>): JSX.Element {
  return (
    <div class="settings">
      {Object.entries<Control>(controls).map(([option, control]) => {
        const set = (value: unknown): void => onChange({ ...settings, [option]: value });
        if ('values' in control) {
          const value = settings[option as keyof Settings] ?? control.values[0][0];
          return (
            <Select
              key={option}
              label={control.label}
              value={value}
              options={control.values}
              onChange={set}
            />
          );
        }
        return (
          <label key={option} class="field">
            <span>{control.label}</span>
            <input
              type="text"
              placeholder={control.placeholder}
              onChange={({ currentTarget: { value } }) =>
                set(value.trim() ? control.parse(value) : undefined)
              }
            />
          </label>
        );
      })}
    </div>
  );
}
