// Chooses which of a table's columns are clustered.
import type { ColumnVerdict, PrepareOptions } from 'kmeans-kit';
import type { JSX } from 'preact';

/** A column of words is encoded as categories. A stray word among numbers stays an error. */
function isCategorical({ role, problem }: ColumnVerdict): boolean {
  return role === 'aside' && problem !== undefined;
}

/** The options that cluster exactly the `ticked` columns. */
export function columnOptions(verdicts: ColumnVerdict[], ticked: ReadonlySet<string>): PrepareOptions {
  const chosen = verdicts.filter(({ name }) => ticked.has(name));
  return {
    columns: chosen.filter((verdict) => !isCategorical(verdict)).map(({ name }) => name),
    categorical: chosen.filter(isCategorical).map(({ name }) => name),
  };
}

interface ColumnPickerProps {
  verdicts: ColumnVerdict[];
  ticked: ReadonlySet<string>;
  onChange: (ticked: ReadonlySet<string>) => void;
}

export function ColumnPicker({ verdicts, ticked, onChange }: ColumnPickerProps): JSX.Element {
  function toggle(name: string): void {
    const next = new Set(ticked);
    if (!next.delete(name)) next.add(name);
    onChange(next);
  }

  return (
    <div class="field" role="group" aria-label="Columns">
      <span aria-hidden="true">Columns</span>
      <div class="columns">
        {verdicts.map((verdict) => (
          <label key={verdict.name} class="check">
            <input type="checkbox" checked={ticked.has(verdict.name)} onChange={() => toggle(verdict.name)} />
            <span>{verdict.name}</span>
            <small>
              {ticked.has(verdict.name) && isCategorical(verdict) ? 'categories' : verdict.reason}
            </small>
          </label>
        ))}
      </div>
    </div>
  );
}
