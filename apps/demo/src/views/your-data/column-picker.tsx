// Chooses which of a table's columns are clustered, and as what.
import type { ColumnVerdict } from 'kmeans-kit';
import type { JSX } from 'preact';
import { isKind, type Use, useOf, type Uses } from '../../column-uses';
import { COLUMNS_LABEL } from '../../table-controls';

const NAMES: Partial<Record<Use, string>> = {
  amount: 'amount (log)',
  describe: 'describe only',
  aside: 'left out',
};

interface ColumnPickerProps {
  verdicts: ColumnVerdict[];
  uses: Uses;
  onChange: (uses: Uses) => void;
}

/** The uses to offer: the kinds that a ticked column's values allow, or what else can be done with another. */
function alternatives({ kinds }: ColumnVerdict, use: Use): Use[] {
  if (isKind(use)) return kinds.includes(use) ? kinds : [use, ...kinds];
  return kinds.includes('amount') ? ['aside', 'describe', 'weights'] : ['aside', 'describe'];
}

export function ColumnPicker({ verdicts, uses, onChange }: ColumnPickerProps): JSX.Element {
  function set(name: string, use: Use): void {
    // Only one column holds the weights.
    const others = Object.entries(uses).map(([other, its]) => [
      other,
      its === 'weights' && use === its ? 'aside' : its,
    ]);
    onChange({ ...Object.fromEntries(others), [name]: use });
  }

  return (
    <div class="field" role="group" aria-label={COLUMNS_LABEL}>
      <span aria-hidden="true">{COLUMNS_LABEL}</span>
      <div class="columns">
        {verdicts.map((verdict) => {
          const { name, kind, kinds, reason } = verdict;
          const use = useOf(verdict, uses);
          const ticked = kind ?? kinds.find((allowed) => allowed === 'flag') ?? kinds[0] ?? 'category';
          return (
            <div key={name}>
              <label class="check">
                <input
                  type="checkbox"
                  checked={isKind(use)}
                  onChange={() => set(name, isKind(use) ? 'aside' : ticked)}
                />
                <span>{name}</span>
              </label>
              <select
                aria-label={`Use of ${name}`}
                value={use}
                onChange={({ currentTarget }) => set(name, currentTarget.value as Use)}
              >
                {alternatives(verdict, use).map((other) => (
                  <option key={other} value={other}>
                    {(other === 'aside' && reason) || (NAMES[other] ?? other)}
                  </option>
                ))}
              </select>
            </div>
          );
        })}
      </div>
    </div>
  );
}
