// The state of a run of Lloyd's algorithm that the user steps through.
import type { Point } from '../../components/frame';
import type { LloydRound } from '../../jobs/learn';

export type Tool = 'centroids' | 'points';

export type StepName = keyof LloydRound;

export interface Lesson {
  /** Each point's x, then its y. */
  points: Float32Array;
  /** Where the centroids have been: the start, then their places after each move or relocation. */
  path: Point[][];
  /** J after each step. */
  costs: number[];
  /** The round under way, counted from 1, its last step, and how many points its assignment gave to another centroid. */
  at?: { round: LloydRound; count: number; step: StepName; switched: number };
}

export function beginLesson(points: Float32Array, start: Point[]): Lesson {
  return { points, path: [start], costs: [] };
}

export function centroidsOf({ path }: Lesson): Point[] {
  return path[path.length - 1];
}

export function labelsOf({ at }: Lesson): ArrayLike<number> | undefined {
  return at?.round[at.step]?.labels;
}

/** What comes next: a step, nothing since the run has converged, or more input. */
export function nextStep({ points, path, at }: Lesson): StepName | 'converged' | 'unready' {
  const k = path[0].length;
  if (k === 0 || k > points.length / 2) return 'unready';
  if (!at || at.step === 'move') return 'assign';
  if (at.step === 'assign' && at.round.relocate) return 'relocate';
  return at.switched === 0 ? 'converged' : 'move';
}

export function afterAssign(lesson: Lesson, round: LloydRound): Lesson {
  const [before, { labels, cost }] = [labelsOf(lesson), round.assign];
  let switched = 0;
  for (let i = 0; i < labels.length; i++) if (labels[i] !== before?.[i]) switched++;
  const count = (lesson.at?.count ?? 0) + 1;
  return { ...lesson, costs: [...lesson.costs, cost], at: { round, count, step: 'assign', switched } };
}

/** After one of the steps that the round's assignment has already worked out. */
export function afterShift(lesson: Lesson, step: 'relocate' | 'move'): Lesson {
  const { path, costs, at } = lesson;
  const state = at?.round[step];
  if (!state) return lesson;
  return { ...lesson, path: [...path, state.centroids], costs: [...costs, state.cost], at: { ...at, step } };
}

function whatIsNeeded({ points, path }: Lesson, tool: Tool): string {
  const choose = (name: string): string => `Choose “${name}” under “Click to add”, then`;
  if (points.length === 0)
    return `${tool === 'points' ? 'Drag' : `${choose('Points')} drag`} on the plot to draw some points.`;
  if (path[0].length > 0) return 'There are more centroids than points.';
  return `${tool === 'centroids' ? 'Click' : `${choose('Centroids')} click`} the plot to place a centroid.`;
}

/** A sentence on what has just happened, or on what is needed. */
export function narrate(lesson: Lesson, tool: Tool): string {
  const next = nextStep(lesson);
  if (next === 'unready') return whatIsNeeded(lesson, tool);
  if (!lesson.at) return 'Drag the centroids wherever you like, then assign or play.';
  const { round, count, step, switched } = lesson.at;
  if (next === 'converged') return `Converged in round ${count}: no point changed cluster.`;
  if (step === 'move') return `Round ${count}: each centroid moved to the mean of its points.`;
  const empty = round.relocate?.clusters.map(String) ?? [];
  const named = `${empty.length > 1 ? 'centroids' : 'centroid'} ${new Intl.ListFormat('en-GB').format(empty)}`;
  if (step === 'relocate')
    return `Round ${count}: ${named} jumped to where the error was greatest, and took the points nearby.`;
  const joined =
    count === 1
      ? 'each point joined its nearest centroid'
      : `${switched.toLocaleString('en')} of the points changed cluster`;
  return `Round ${count}: ${joined}${round.relocate ? `, which left ${named} with none` : ''}.`;
}
