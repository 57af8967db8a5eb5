// The state of a run of Lloyd's algorithm that the user steps through.
import type { Point } from '../../components/frame';
import type { LloydRound } from '../../jobs/learn';

export interface Lesson {
  /** Each point's x, then its y. */
  points: Float32Array;
  /** Where the centroids have been: the start, then their places after each move. */
  path: Point[][];
  /** J after each step. Steps alternate, starting with an assignment. */
  costs: number[];
  /** The last assignment, with the move that follows it. */
  round?: LloydRound;
  /** How many points the last assignment gave to another centroid. */
  switched: number;
  /** Whether the last assignment had to move a centroid that was nearest to no point. */
  rescued: boolean;
}

export function beginLesson(points: Float32Array, start: Point[]): Lesson {
  return { points, path: [start], costs: [], switched: 0, rescued: false };
}

export function centroidsOf({ path }: Lesson): Point[] {
  return path[path.length - 1];
}

/** What comes next: a step, nothing since the run has converged, or more input. */
export function nextStep(lesson: Lesson): 'assign' | 'move' | 'converged' | 'unready' {
  const k = lesson.path[0].length;
  if (k === 0 || k > lesson.points.length / 2) return 'unready';
  if (lesson.costs.length % 2 === 0) return 'assign';
  return lesson.switched === 0 ? 'converged' : 'move';
}

export function afterAssign(lesson: Lesson, round: LloydRound): Lesson {
  const before = lesson.round?.labels;
  let switched = 0;
  for (let i = 0; i < round.labels.length; i++) if (round.labels[i] !== before?.[i]) switched++;
  const rescued = String(round.placed) !== String(centroidsOf(lesson));
  const path = rescued ? [...lesson.path, round.placed] : lesson.path;
  return { ...lesson, path, round, switched, rescued, costs: [...lesson.costs, round.assignedCost] };
}

export function afterMove(lesson: Lesson): Lesson {
  const { round, path, costs } = lesson;
  return round ? { ...lesson, path: [...path, round.moved], costs: [...costs, round.movedCost] } : lesson;
}

/** A sentence on what has just happened, or on what is needed. */
export function narrate(lesson: Lesson): string {
  const round = `Round ${Math.ceil(lesson.costs.length / 2)}`;
  switch (nextStep(lesson)) {
    case 'unready':
      if (lesson.points.length === 0) return 'Drag on the plot to draw some points.';
      return lesson.path[0].length
        ? 'There are more centroids than points.'
        : 'Click the plot to place a centroid.';
    case 'assign':
      if (lesson.costs.length === 0) return 'Drag the centroids wherever you like, then assign or play.';
      return `${round}: each centroid moved to the mean of its points.`;
    case 'move':
      if (lesson.rescued) return `${round}: a centroid had no points, so it jumped to a far one.`;
      if (lesson.costs.length === 1) return `${round}: each point joined its nearest centroid.`;
      return `${round}: ${lesson.switched.toLocaleString('en')} of the points changed cluster.`;
    case 'converged':
      return `Converged in round ${Math.ceil(lesson.costs.length / 2)}: no point changed cluster.`;
  }
}
