// What the Learn view can do: edit, step, play, and look for a worse start or a better optimum.
import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../components/frame';
import type { Solution } from '../../jobs/learn';
import type { TaskQueue } from '../../worker/task-queue';
import { useTasks } from '../../worker/use-tasks';
import type { JobGroups } from '../../worker/worker';
import { afterAssign, afterShift, beginLesson, centroidsOf, type Lesson, nextStep } from './lesson';

export type Escape = 'restarts' | 'search';

/** The pause before each step of a playing run. A move needs time to glide, and a relocation to be read about. */
const PAUSE_MS = { assign: 420, relocate: 1200, move: 220 };
/** One centroid has no local optimum, so a bad start has this many unless the user has placed two or more. */
const BAD_START_K = 3;

export interface LessonControls {
  lesson: Lesson;
  tasks: TaskQueue<JobGroups['learn']>;
  playing: boolean;
  found: Partial<Record<Escape, Solution>>;
  /** The solution that the plot shows in place of the user's own run. */
  shown?: Escape;
  /** If this run is a bad start: the J at which the worst and the best of those tried end. */
  tried?: { worst: number; best: number };
  begin(points: Float32Array, start: Point[]): void;
  step(): void;
  setPlaying(playing: boolean): void;
  playBadStart(): void;
  /** Shows what restarts or the search find, or the user's run again if that is already shown. */
  toggleEscape(escape: Escape): void;
}

export function useLesson(first: () => Lesson): LessonControls {
  const tasks = useTasks('learn');
  const [lesson, setLesson] = useState(first);
  const [playing, setPlaying] = useState(false);
  const [found, setFound] = useState<LessonControls['found']>({});
  const [shown, setShown] = useState<Escape>();
  const [tried, setTried] = useState<LessonControls['tried']>();
  const next = nextStep(lesson);
  const { points, path } = lesson;

  function begin(points: Float32Array, start: Point[]): void {
    tasks.drop();
    setLesson(beginLesson(points, start));
    setPlaying(false);
    setFound({});
    setShown(undefined);
    setTried(undefined);
  }

  function step(): void {
    setShown(undefined);
    if (next === 'move' || next === 'relocate') setLesson(afterShift(lesson, next));
    if (next !== 'assign') return;
    tasks.add({
      label: 'Assigning',
      slot: 'assign',
      async work(jobs) {
        setLesson(afterAssign(lesson, await jobs.lloydRound({ points, centroids: centroidsOf(lesson) })));
        setShown(undefined);
      },
    });
  }

  function playBadStart(): void {
    const k = Math.min(path[0].length > 1 ? path[0].length : BAD_START_K, points.length / 2);
    tasks.add({
      label: 'Looking for a bad start',
      slot: 'bad start',
      async work(jobs) {
        const { centroids, ...ends } = await jobs.badStart({ points, k });
        begin(points, centroids);
        setTried(ends);
        setPlaying(true);
      },
    });
  }

  function toggleEscape(escape: Escape): void {
    setPlaying(false);
    if (found[escape]) return setShown(shown === escape ? undefined : escape);
    tasks.add({
      label: escape === 'restarts' ? 'Restarting' : 'Searching',
      slot: escape,
      async work(jobs) {
        const solution = await jobs[escape]({ points, centroids: path[0] });
        setFound((others) => ({ ...others, [escape]: solution }));
        setShown(escape);
      },
    });
  }

  const interrupted = tasks.isInterrupted('assign');
  useEffect(() => {
    if (interrupted) setPlaying(false);
  }, [interrupted]);

  useEffect(() => {
    if (!playing) return;
    if (next === 'converged' || next === 'unready') return setPlaying(false);
    const timer = setTimeout(step, PAUSE_MS[lesson.at?.step === 'relocate' ? 'relocate' : next]);
    return () => clearTimeout(timer);
  }, [playing, lesson]);

  return { lesson, tasks, playing, found, shown, tried, begin, step, setPlaying, playBadStart, toggleEscape };
}
