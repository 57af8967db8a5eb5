// Shows a task's progress, its cancel button and its error.
import type { JSX } from 'preact';
import type { Task } from '../worker/use-task';

/** Progress floats at the foot of the window, so the page does not jump. An error stands where this is placed. */
export function TaskStatus({ task }: { task: Omit<Task, 'start'> }): JSX.Element | null {
  const { state } = task;
  switch (state.status) {
    case 'idle':
      return null;
    case 'failed':
      return (
        <p class="alert" role="alert">
          {state.message}
        </p>
      );
    case 'cancelled':
      return (
        <div class="toast">
          <strong role="status">Cancelled</strong>
          <button onClick={state.retry}>Run again</button>
          <button onClick={task.clear}>Close</button>
        </div>
      );
    case 'running':
      return (
        <div class="toast busy">
          <strong>{state.label}</strong>
          <button onClick={task.cancel}>Cancel</button>
          <span class="detail">{state.progress?.text}</span>
          <progress
            key={state.progress?.fraction === undefined}
            aria-label={state.label}
            value={state.progress?.fraction}
          />
        </div>
      );
  }
}
