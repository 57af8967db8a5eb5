// What the Learn view can do: edit, step, play, and look for a better optimum.
import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../components/frame';
import type { Solution } from '../../jobs/learn';
import { type Task, useTask } from '../../worker/use-task';
import type { Escape } from './escapes';
import { afterAssign, afterMove, beginLesson, centroidsOf, type Lesson, nextStep } from './lesson';

/** The pause before each step of a playing run. A move needs time to glide before the next assignment. */
const PAUSE_MS = { assign: 420, move: 220 };

export interface LessonControls {
  lesson: Lesson;
  task: Omit<Task, 'start'>;
  playing: boolean;
  found: Partial<Record<Escape, Solution>>;
  /** The solution that the plot shows in place of the user's own run. */
  shown?: Escape;
  begin(points: Float32Array, start: Point[]): void;
  step(): void;
  setPlaying(playing: boolean): void;
  /** Shows what restarts or the search find, or the user's run again if that is already shown. */
  toggleEscape(escape: Escape): void;
}

export function useLesson(first: () => Lesson): LessonControls {
  const task = useTask('learn');
  const [lesson, setLesson] = useState(first);
  const [playing, setPlaying] = useState(false);
  const [found, setFound] = useState<LessonControls['found']>({});
  const [shown, setShown] = useState<Escape>();
  const next = nextStep(lesson);
  const { points } = lesson;

  function begin(points: Float32Array, start: Point[]): void {
    task.clear();
    setLesson(beginLesson(points, start));
    setPlaying(false);
    setFound({});
    setShown(undefined);
  }

  function step(): void {
    setShown(undefined);
    if (next === 'move') setLesson(afterMove(lesson));
    if (next !== 'assign') return;
    task.start('Assigning', async (jobs) =>
      setLesson(afterAssign(lesson, await jobs.lloydRound({ points, centroids: centroidsOf(lesson) }))),
    );
  }

  function toggleEscape(escape: Escape): void {
    setPlaying(false);
    if (found[escape]) return setShown(shown === escape ? undefined : escape);
    task.start(escape === 'restarts' ? 'Restarting' : 'Searching', async (jobs) => {
      const solution = await jobs[escape]({ points, centroids: lesson.path[0] });
      setFound((others) => ({ ...others, [escape]: solution }));
      setShown(escape);
    });
  }

  const interrupted = task.state.status === 'cancelled' || task.state.status === 'failed';
  useEffect(() => {
    if (interrupted) setPlaying(false);
  }, [interrupted]);

  useEffect(() => {
    if (!playing) return;
    if (next === 'converged' || next === 'unready') return setPlaying(false);
    const timer = setTimeout(step, PAUSE_MS[next]);
    return () => clearTimeout(timer);
  }, [playing, lesson]);

  return { lesson, task, playing, found, shown, begin, step, setPlaying, toggleEscape };
}
