// Shows a view's tasks: their progress, a way to cancel them, and why one has no result.
import type { JSX } from 'preact';
import type { TaskQueue } from '../worker/task-queue';
import { Message } from './message';

/** Progress floats at the foot of the window, so the page does not jump. The rest stands where this is placed. */
export function TaskStatus<Jobs>({ tasks }: { tasks: TaskQueue<Jobs> }): JSX.Element {
  const all = [...tasks.states].map(([task, state]) => ({ task, ...state }));
  const [running, ...waiting] = all.filter((entry) => entry.status === 'pending');
  const ended = all.filter((entry) => entry.status !== 'pending');
  return (
    <>
      {ended.map((entry, i) => (
        <div key={i} class={`banner ${entry.status}`}>
          {entry.status === 'failed' ? (
            <Message of={entry.error} role="alert" />
          ) : (
            <p role="status">Cancelled: {entry.task.label}.</p>
          )}
          {/* The same data would fail the same way. */}
          {!(entry.status === 'failed' && 'phrase' in entry.error) && (
            <button onClick={() => tasks.add(entry.task)}>Run again</button>
          )}
        </div>
      ))}
      {running && (
        <div class="toast">
          <strong>{running.task.label}</strong>
          <button onClick={() => tasks.cancel()}>Cancel</button>
          <span class="detail">
            {[running.progress?.text, ...waiting.map(({ task }) => `Next: ${task.label}`)]
              .filter(Boolean)
              .join(' · ')}
          </span>
          <progress
            key={running.progress?.fraction === undefined}
            aria-label={running.task.label}
            value={running.progress?.fraction}
          />
        </div>
      )}
    </>
  );
}
