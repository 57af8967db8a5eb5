// Background work as a view's state.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Task, TaskQueue } from './task-queue';
import type { JobGroups } from './worker';

/** Gives a view a worker of its own for the jobs of `group`. */
export function useTasks<Group extends keyof JobGroups>(group: Group): TaskQueue<JobGroups[Group]> {
  const [, setVersion] = useState(0);
  return useMemo(() => new TaskQueue(group, () => setVersion((version) => version + 1)), [group]);
}

export interface Result<Input, Value> {
  input: Input;
  value: Value;
  /** Whether it belongs to an earlier input, and only stands in while the next is on its way. */
  stale: boolean;
}

/**
 * What `compute` gives for `input`, anew whenever that is another object. There is none without an input, or once its
 * task is cancelled or has failed: so no result stays beside settings that did not make it.
 */
export function useResult<Jobs, Input, Value>(
  tasks: TaskQueue<Jobs>,
  input: Input | undefined,
  {
    compute,
    ...task
  }: Pick<Task, 'label' | 'fresh'> & { compute: (jobs: Jobs, input: Input) => Promise<Value> },
): Result<Input, Value> | undefined {
  const [found, setFound] = useState<{ input: Input; value: Value }>();
  const slot = task.label;
  useLayoutEffect(() => {
    if (input === undefined) return tasks.drop((other) => other.slot === slot);
    tasks.add({
      ...task,
      slot,
      work: async (jobs) => setFound({ input, value: await compute(jobs, input) }),
    });
  }, [input]);

  const isVoid = input === undefined || tasks.isInterrupted(slot);
  useLayoutEffect(() => {
    if (isVoid) setFound(undefined);
  }, [isVoid]);
  return found && !isVoid ? { ...found, stale: found.input !== input } : undefined;
}
