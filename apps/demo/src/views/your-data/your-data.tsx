// The Your data view: from a file to its segments.
import { formatNumber } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DropZone, FileButton } from '../../components/drop-zone';
import { Message } from '../../components/message';
import { TaskStatus } from '../../components/task-status';
import { download, type OpenFile, openFile } from '../../files';
import type { Choices } from '../../jobs/table';
import { sampleCustomers } from '../../samples/customers';
import { FIT_CONTROLS, type FitSettings, READ_CONTROLS, READ_LABEL } from '../../table-controls';
import { useResult, useTasks } from '../../worker/use-tasks';
import { ColumnPicker } from './column-picker';
import { Sections } from './results';
import { SettingsPanel } from './settings-panel';

const EXTENSIONS = '.csv,.tsv,.txt,.json,.jsonl,.ndjson,.xlsx,.parquet,.arrow,.feather,.npy,.npz,.gz,.zip';

const DOWNLOADS = [
  { job: 'labelledFile', what: 'labelled CSV', ending: '-labelled.csv' },
  { job: 'modelFile', what: 'model', ending: '-model.json' },
] as const;

export function YourData(): JSX.Element {
  const tasks = useTasks('table');
  const [choices, setChoices] = useState<Choices>();
  const { source, scale, metric, na } = choices ?? {};
  const columnChoices = useMemo(() => source && { source, scale, metric, na }, [source, scale, metric, na]);
  const read = useResult(tasks, columnChoices, {
    label: 'Reading the file',
    compute: (jobs, input) => jobs.readColumns(input),
  });
  const table = read?.input.source === source ? read?.value : undefined;
  const found = useResult(tasks, table && choices, {
    label: 'Finding segments',
    compute: (jobs, input) => jobs.segment(input),
  });
  const open = (file: OpenFile): void => setChoices({ source: { ...file, settings: {} }, uses: {} });

  if (!choices || !source) {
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

  // Each saves the file for the present choices, even if their segments are still on their way.
  const downloads = DOWNLOADS.map(({ job, what, ending }) => (
    <button
      key={job}
      onClick={() =>
        tasks.add({
          label: `Saving the ${what}`,
          work: async (jobs) => download(await jobs[job](choices), source, ending),
        })
      }
    >
      Download {what}
    </button>
  ));
  const count = found?.value.clusters.length;
  return (
    <DropZone onFile={open}>
      <div class="split controls-first">
        <div class="side">
          <div key={source.id} class="card side">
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
              <ColumnPicker
                verdicts={table.verdicts}
                uses={choices.uses}
                onChange={(uses) => setChoices({ ...choices, uses })}
              />
            )}
            <SettingsPanel<FitSettings>
              controls={FIT_CONTROLS}
              settings={choices}
              onChange={(settings) => setChoices({ ...choices, ...settings })}
            />
            <details>
              <summary>{READ_LABEL}</summary>
              <SettingsPanel
                controls={READ_CONTROLS}
                settings={source.settings}
                onChange={(settings) => setChoices({ ...choices, source: { ...source, settings }, uses: {} })}
              />
            </details>
          </div>
          {found && found.value.notices.length > 0 && (
            <div class="card" aria-busy={found.stale}>
              <h2>How the table was prepared</h2>
              {found.value.notices.map((notice, i) => (
                <Message key={i} of={notice} class="caption" />
              ))}
            </div>
          )}
        </div>
        <div class="side">
          <TaskStatus tasks={tasks} />
          {found && (
            <>
              <div class="card toolbar transport">
                <h2 class="headline" aria-live="polite" aria-busy={found.stale}>
                  {count} {count === 1 ? 'segment' : 'segments'}
                </h2>
                {downloads}
                <p class="verdict" aria-busy={found.stale}>
                  {found.value.verdict}
                </p>
              </div>
              <Sections segments={found.value} stale={found.stale} matches={(id) => id === 'projection'} />
            </>
          )}
        </div>
      </div>
      {found && <Sections segments={found.value} stale={found.stale} matches={(id) => id !== 'projection'} />}
    </DropZone>
  );
}
