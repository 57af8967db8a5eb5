// Reads the chosen file, and segments it again whenever a choice changes.
import type { ColumnVerdict, PrepareOptions } from 'kmeans-kit';
import { useMemo } from 'preact/hooks';
import { download } from '../../files';
import type { Segments, Source } from '../../jobs/table';
import type { TaskQueue } from '../../worker/task-queue';
import { useResult, useTasks } from '../../worker/use-tasks';
import type { JobGroups } from '../../worker/worker';
import { columnOptions } from './column-picker';

const DOWNLOADS = {
  labelledFile: { label: 'Saving the labelled rows', ending: '-labelled.csv' },
  modelFile: { label: 'Saving the model', ending: '-model.json' },
};

export interface Choices extends Pick<PrepareOptions, 'scale' | 'missing'> {
  source: Source;
  /** Until the user ticks a column, those that the library picks. */
  ticked?: ReadonlySet<string>;
  k?: number;
}

export interface Segmentation {
  tasks: TaskQueue<JobGroups['table']>;
  table?: { rows: number; verdicts: ColumnVerdict[] };
  segments?: { value: Segments; stale: boolean };
  /** Saves a file for the present choices, even if their segments are still on their way. */
  save(file: keyof typeof DOWNLOADS): void;
}

export function useSegments(choices: Choices | undefined): Segmentation {
  const tasks = useTasks('table');
  const read = useResult(tasks, choices?.source, {
    label: 'Reading the file',
    compute: (jobs, source) => jobs.readColumns(source),
  });
  const table = read?.stale ? undefined : read?.value;
  const request = useMemo(() => {
    if (!choices || !table || choices.ticked?.size === 0) return undefined;
    const { source, ticked, k, scale, missing } = choices;
    return {
      selection: {
        source,
        options: { ...(ticked && columnOptions(table.verdicts, ticked)), scale, missing },
      },
      k,
    };
  }, [choices, table]);
  const segments = useResult(tasks, request, {
    label: 'Finding segments',
    compute: (jobs, input) => jobs.segment(input),
  });

  function save(file: keyof typeof DOWNLOADS): void {
    if (!request) return;
    const { label, ending } = DOWNLOADS[file];
    tasks.add({
      label,
      work: async (jobs) => download(await jobs[file](request), request.selection.source, ending),
    });
  }

  return { tasks, table, segments, save };
}
