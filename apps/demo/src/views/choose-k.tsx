// The Choose K view: the elbow and silhouette curves, linked to the scatter plot.
import { curvesFor, formatNumber, type PlotElement } from 'kmeans-kit/charts';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chart } from '../components/chart';
import { Segmented, Slider } from '../components/controls';
import { Markers, Scatter, VoronoiCells } from '../components/scatter';
import { TaskStatus } from '../components/task-status';
import { PLANE, PLANE_SAMPLES } from '../samples/plane';
import { useResult, useTasks } from '../worker/use-tasks';

const K_MAX = 10;

const SAMPLES = [
  ['fiveGroups', 'A clear elbow'],
  ['noise', 'No elbow'],
] as const;
const ABOUT = {
  fiveGroups:
    'This sample has five groups, and a clear elbow: inertia falls steeply up to five, and hardly at all after it.',
  noise:
    'This sample is uniform noise, and has no elbow: inertia falls smoothly, and every K only cuts the same cloud into tiles.',
};

export function ChooseK(): JSX.Element {
  const tasks = useTasks('chooseK');
  const [sample, setSample] = useState<keyof typeof ABOUT>('fiveGroups');
  const [pointed, setK] = useState<number>();
  const points = useMemo(PLANE_SAMPLES[sample], [sample]);
  const result = useResult(tasks, points, {
    label: 'Trying each K',
    compute: (jobs, points) => jobs.sweep({ points, kMax: K_MAX }),
  });
  const sweep = result?.stale ? undefined : result?.value;
  const k = pointed ?? sweep?.k ?? 1;
  const fit = sweep?.fits[k - 1];

  function pickSample(name: keyof typeof ABOUT): void {
    setK(undefined);
    setSample(name);
  }

  /** On the curves' card: a curve is drawn anew for each K, and a finger's events stay with what it first touched. */
  function follow({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void {
    const svg = currentTarget.querySelector<PlotElement & Element>('svg');
    const at = svg?.scale('x')?.invert?.(clientX - svg.getBoundingClientRect().left);
    if (at !== undefined) setK(Math.min(K_MAX, Math.max(1, Math.round(at))));
  }

  return (
    <div class="split">
      <div class="card stage">
        <div class="toolbar">
          <Segmented label="Sample" value={sample} options={SAMPLES} onChange={pickSample} />
          <Slider label="Clusters, K" value={k} min={1} max={K_MAX} onChange={setK} />
        </div>
        <Scatter points={points} labels={fit?.labels} bounds={PLANE}>
          {(frame) =>
            fit && (
              <>
                <VoronoiCells frame={frame} centroids={fit.centroids} />
                <Markers frame={frame} centroids={fit.centroids} />
              </>
            )
          }
        </Scatter>
        <div class="toolbar transport">
          <p>{ABOUT[sample]}</p>
        </div>
      </div>
      <div class="side">
        <TaskStatus tasks={tasks} />
        {sweep && (
          <>
            <div class="card" role="status">
              <div class="figure">
                <h2>
                  <code>chooseK</code> answers
                </h2>
                <strong>K = {sweep.k}</strong>
              </div>
              <p class="caption">{sweep.summary}</p>
            </div>
            <div class="card linked" onPointerDown={follow} onPointerMove={follow}>
              {curvesFor(sweep.curve, sweep.basis).map(({ isBasis, draw }, i) => (
                <div key={i}>
                  {isBasis && <span class="flag">The answer rests on this</span>}
                  <Chart draw={(width) => draw({ k, width, height: 150 })} inputs={[sweep, k]} />
                </div>
              ))}
              <p class="caption">
                Point at a K, or slide along a curve. At K = {k} the inertia is{' '}
                <b data-figure="inertia">{formatNumber(sweep.curve[k - 1].inertia)}</b>.
              </p>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
