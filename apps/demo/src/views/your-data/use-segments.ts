// Reads the chosen file, and segments it again whenever a choice changes.
import type { ColumnVerdict, PrepareOptions } from 'kmeans-kit';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../download';
import type { SegmentRequest, Segments, Source } from '../../jobs/table';
import { type Task, useTask } from '../../worker/use-task';
import { columnOptions } from './column-picker';

const ENDINGS = { labelledFile: '-labelled.csv', modelFile: '-model.json' };

export interface Choices extends Pick<PrepareOptions, 'scale' | 'missing'> {
  source: Source;
  /** Until the user ticks a column, those that the library picks. */
  ticked?: ReadonlySet<string>;
  k?: number;
}

interface TableColumns {
  source: Source;
  rows: number;
  verdicts: ColumnVerdict[];
  features: ReadonlySet<string>;
}

export interface Segmentation {
  task: Omit<Task, 'start'>;
  table?: TableColumns;
  segments?: Segments;
  /** Whether `segments` belongs to earlier choices. */
  stale: boolean;
  save(file: keyof typeof ENDINGS): void;
}

export function useSegments(choices: Choices | undefined): Segmentation {
  const task = useTask('table');
  const [table, setTable] = useState<TableColumns>();
  const [found, setFound] = useState<{ choices: Choices; request: SegmentRequest; segments: Segments }>();

  useEffect(() => {
    if (!choices) return;
    const { source, ticked, k, scale, missing } = choices;
    task.start('Finding segments', async (jobs) => {
      const { rows, verdicts } = await jobs.readColumns(source);
      const features = new Set(verdicts.filter(({ role }) => role === 'feature').map(({ name }) => name));
      setTable({ source, rows, verdicts, features });
      if (ticked?.size === 0) throw new Error('Tick at least one column.');
      const options = { ...(ticked && columnOptions(verdicts, ticked)), scale, missing };
      const request = { selection: { source, options }, k };
      setFound({ choices, request, segments: await jobs.segment(request) });
    });
  }, [choices]);

  function save(file: keyof typeof ENDINGS): void {
    if (!found) return;
    const { request, choices } = found;
    task.start('Saving', async (jobs) =>
      download(await jobs[file](request), choices.source.file, ENDINGS[file]),
    );
  }

  return {
    task,
    table: table?.source === choices?.source ? table : undefined,
    segments: found?.choices.source === choices?.source ? found?.segments : undefined,
    stale: found?.choices !== choices,
    save,
  };
}
