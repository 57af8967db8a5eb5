// The Learn view: Lloyd's algorithm, a step at a time.
import { randomNormal } from 'd3-random';
import { costPlot, formatNumber } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chart } from '../../components/chart';
import { Segmented, Select, Slider } from '../../components/controls';
import type { Point } from '../../components/frame';
import { Scatter, VoronoiCells } from '../../components/scatter';
import { TaskStatus } from '../../components/task-status';
import { isOnPlane, PLANE, PLANE_SAMPLES, type PlaneSample } from '../../samples/plane';
import { Editor, MAX_CENTROIDS } from './editor';
import { Escapes } from './escapes';
import { beginLesson, centroidsOf, labelsOf, narrate, nextStep, type Tool } from './lesson';
import { Trails } from './trails';
import { useGlide } from './use-glide';
import { useLesson } from './use-lesson';

const SAMPLES: [PlaneSample, string][] = [
  ['sevenGroups', 'Seven groups'],
  ['unequal', 'Unequal groups'],
  ['moons', 'Two moons'],
  ['noise', 'Uniform noise'],
  ['million', 'A million points'],
  ['blank', 'Blank: draw your own'],
];
const SUITABLE_K: Partial<Record<PlaneSample, number>> = {
  sevenGroups: 7,
  million: 7,
  unequal: 3,
  moons: 2,
  blank: 0,
};
const TOOLS: [Tool, string][] = [
  ['centroids', 'Centroids'],
  ['points', 'Points'],
];
const STEP_BUTTONS = { assign: 'Assign', relocate: 'Relocate', move: 'Move' };
const SHOWN_SOLUTION = {
  restarts: 'The best of 100 restarts.',
  search: 'Where the search took the same start.',
};

/** A start from which Lloyd's algorithm finds all seven groups. */
const GOOD_START: Point[] = [
  [42, 92],
  [46, 8],
  [44, 58],
  [62, 70],
  [72, 10],
  [100, 54],
  [112, 46],
];

const sprayOffset = randomNormal(0, 2.5);

/** `k` centroids: those of `kept`, then ones at random places. */
function randomStart(k: number, kept: Point[] = []): Point[] {
  const within = (length: number): number => length * (0.1 + 0.8 * Math.random());
  return Array.from({ length: k }, (_, i) => kept[i] ?? [within(PLANE.right), within(PLANE.top)]);
}

function withSpray(points: Float32Array, [x, y]: Point): Float32Array {
  const drops = Array.from({ length: 5 }, () => [x + sprayOffset(), y + sprayOffset()]);
  const added = drops.filter(([x, y]) => isOnPlane(x, y)).flat();
  const all = new Float32Array(points.length + added.length);
  all.set(points);
  all.set(added, points.length);
  return all;
}

export function Learn(): JSX.Element {
  const [sample, setSample] = useState<PlaneSample>('sevenGroups');
  const [tool, setTool] = useState<Tool>('centroids');
  const controls = useLesson(() => beginLesson(PLANE_SAMPLES.sevenGroups(), GOOD_START));
  const { lesson, tasks, playing, found, shown, begin, step, setPlaying } = controls;
  const { points, path, costs } = lesson;
  const k = path[0].length;
  const next = nextStep(lesson);
  const canStep = next !== 'converged' && next !== 'unready';
  const solution = shown && found[shown];
  const cost = solution ? solution.cost : costs.at(-1);
  const centroids = useGlide(solution?.centroids ?? centroidsOf(lesson), costs.length > 0 || !!solution);

  function pickSample(name: PlaneSample): void {
    setSample(name);
    setTool(name === 'blank' ? 'points' : 'centroids');
    begin(PLANE_SAMPLES[name](), randomStart(SUITABLE_K[name] ?? 5));
  }

  function togglePlay(): void {
    if (next === 'converged') begin(points, path[0]);
    setPlaying(!playing);
  }

  return (
    <div class="split learn">
      <div class="card stage">
        <div class="toolbar">
          <Select label="Sample" value={sample} options={SAMPLES} onChange={pickSample} />
          <Segmented label="Click to add" value={tool} options={TOOLS} onChange={setTool} />
          <Slider
            label="Centroids, K"
            value={k}
            min={0}
            max={MAX_CENTROIDS}
            onChange={(k) => begin(points, randomStart(k, path[0]))}
          />
          <button onClick={() => begin(points, randomStart(k || 3))}>Random start</button>
        </div>
        <div class={tool === 'points' ? 'board drawing' : 'board'}>
          <Scatter points={points} labels={solution?.labels ?? labelsOf(lesson)} bounds={PLANE}>
            {(frame) => (
              <>
                <VoronoiCells frame={frame} centroids={centroids} />
                {!solution && <Trails frame={frame} path={[...path.slice(0, -1), centroids]} />}
                <Editor
                  frame={frame}
                  tool={tool}
                  centroids={centroids}
                  onCentroids={(start) => begin(points, start)}
                  onSpray={(at) => begin(withSpray(points, at), centroids)}
                />
              </>
            )}
          </Scatter>
          <div class="toolbar transport">
            <button class="primary" aria-disabled={next === 'unready'} onClick={togglePlay}>
              {playing ? 'Pause' : next === 'converged' ? 'Replay' : 'Play'}
            </button>
            <button aria-disabled={!canStep} onClick={step}>
              {STEP_BUTTONS[canStep ? next : 'assign']}
            </button>
            <button onClick={() => begin(points, path[0])}>Rewind</button>
            <span class="cost">
              J <strong data-figure="cost">{cost === undefined ? '–' : formatNumber(cost)}</strong>
            </span>
            <p role="status">{shown ? SHOWN_SOLUTION[shown] : narrate(lesson, tool)}</p>
          </div>
        </div>
      </div>
      <div class="side">
        <TaskStatus tasks={tasks} />
        <div class="card">
          <h2>J, the mean squared distance, never rises</h2>
          <Chart draw={(width) => costPlot(costs, { width, height: 120 })} inputs={[costs]} />
        </div>
        <Escapes controls={controls} />
      </div>
    </div>
  );
}
