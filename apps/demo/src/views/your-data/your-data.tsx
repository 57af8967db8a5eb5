// The Your data view: from a file to its segments.
import { formatNumber } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../components/controls';
import { DropZone, FileButton } from '../../components/drop-zone';
import { TaskStatus } from '../../components/task-status';
import { type OpenFile, openFile } from '../../files';
import type { FileSettings } from '../../jobs/table';
import { sampleCustomers } from '../../samples/customers';
import { ColumnPicker } from './column-picker';
import { FileSettingsPanel } from './file-settings';
import { Details, Overview } from './results';
import { type Choices, useSegments } from './use-segments';

const EXTENSIONS = '.csv,.tsv,.txt,.json,.jsonl,.ndjson,.xlsx,.parquet,.arrow,.feather,.npy,.npz,.gz,.zip';
const MAX_K = 20;

const K_OPTIONS: [number | undefined, string][] = [
  [undefined, 'Automatic'],
  ...Array.from({ length: MAX_K - 1 }, (_, i): [number, string] => [i + 2, String(i + 2)]),
];

function ChoicesPanel(props: { choices: Choices; onChange: (choices: Choices) => void }): JSX.Element {
  const { choices, onChange } = props;
  return (
    <div class="settings">
      <Select
        label="Segments, K"
        value={choices.k}
        options={K_OPTIONS}
        onChange={(k) => onChange({ ...choices, k })}
      />
      <Select<Choices['scale']>
        label="Scaling"
        value={choices.scale}
        options={[
          [undefined, 'Automatic'],
          ['standard', 'Standardise'],
          ['none', 'None'],
        ]}
        onChange={(scale) => onChange({ ...choices, scale })}
      />
      <Select<Choices['missing']>
        label="Gaps"
        value={choices.missing}
        options={[
          [undefined, 'Median'],
          ['drop', 'Drop row'],
        ]}
        onChange={(missing) => onChange({ ...choices, missing })}
      />
    </div>
  );
}

export function YourData(): JSX.Element {
  const [choices, setChoices] = useState<Choices>();
  const { tasks, table, segments, save } = useSegments(choices);
  const open = (file: OpenFile): void => setChoices({ source: { ...file, settings: {} } });

  if (!choices) {
    return (
      <DropZone onFile={open}>
        <div class="card invitation">
          <img src="./logo.svg" alt="" width="56" height="56" />
          <h2>Drop a CSV here</h2>
          <p class="hint">Excel, JSON, Parquet, Arrow and .npy files work too.</p>
          <div class="toolbar">
            <FileButton label="Choose a file" accept={EXTENSIONS} onFile={open} />
            <button onClick={() => open(openFile(sampleCustomers()))}>Try a sample</button>
          </div>
        </div>
      </DropZone>
    );
  }

  const { source } = choices;
  const reread = (settings: FileSettings): void =>
    setChoices({ ...choices, source: { ...source, settings }, ticked: undefined });
  const results = segments?.value;
  const downloads = (
    <>
      <button onClick={() => save('labelledFile')}>Download labelled CSV</button>
      <button onClick={() => save('modelFile')}>Download model</button>
    </>
  );
  return (
    <DropZone onFile={open}>
      <div class="split controls-first">
        <div class="side">
          <div class="card side">
            <div class="figure file">
              <div>
                <h2>{source.file.name}</h2>
                <span class="hint">
                  {table &&
                    `${formatNumber(table.rows)} rows, ${formatNumber(table.verdicts.length)} columns`}
                </span>
              </div>
              <FileButton label="Choose a file" accept={EXTENSIONS} onFile={open} />
            </div>
            {table && (
              <>
                <ColumnPicker
                  verdicts={table.verdicts}
                  ticked={
                    choices.ticked ??
                    new Set(table.verdicts.filter(({ role }) => role === 'feature').map(({ name }) => name))
                  }
                  onChange={(ticked) => setChoices({ ...choices, ticked })}
                />
                <ChoicesPanel choices={choices} onChange={setChoices} />
              </>
            )}
            <FileSettingsPanel key={source.id} settings={source.settings} onChange={reread} />
          </div>
          {results && (
            <div class="card">
              <h2>{results.verdict}</h2>
              {results.notes.map((note) => (
                <p key={note} class="caption">
                  {note}
                </p>
              ))}
            </div>
          )}
        </div>
        <div class="side">
          <TaskStatus tasks={tasks} />
          {results && <Overview segments={results} actions={downloads} />}
        </div>
      </div>
      {results && <Details segments={results} />}
    </DropZone>
  );
}
