// Labelled form controls. All are native inputs, so the keyboard and screen readers know them.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ControlProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type ChoiceProps<Value> = ControlProps<Value> & { options: readonly (readonly [Value, string])[] };

/** A row of radio buttons. */
export function Segmented<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="field" role="radiogroup" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="segmented">
        {options.map(([option, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A drop-down list. */
export function Select<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
        {options.map(([option, name]) => (
          <option key={name} selected={option === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A slider over whole numbers, with its value beside it. */
export function Slider(props: ControlProps<number> & { min: number; max: number }): JSX.Element {
  const { label, value, min, max, onChange } = props;
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{value}</b>
      </div>
    </div>
  );
}
