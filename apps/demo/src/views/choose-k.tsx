// The Choose K view: the elbow and silhouette curves, linked to the scatter plot.
import { elbowPlot, silhouettePlot } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Chart } from '../components/chart';
import { Segmented, Slider } from '../components/controls';
import { Markers, Scatter, VoronoiCells } from '../components/scatter';
import { TaskStatus } from '../components/task-status';
import type { Sweep } from '../jobs/choose-k';
import { PLANE, PLANE_SAMPLES } from '../samples/plane';
import { useTask } from '../worker/use-task';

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
  const task = useTask('chooseK');
  const [sample, setSample] = useState<keyof typeof ABOUT>('fiveGroups');
  const [sweep, setSweep] = useState<Sweep>();
  const [k, setK] = useState(1);
  const points = useMemo(PLANE_SAMPLES[sample], [sample]);
  const fit = sweep?.fits[k - 1];

  useEffect(() => {
    task.start('Trying each K', async (jobs) => {
      const found = await jobs.sweep({ points, kMax: K_MAX });
      setSweep(found);
      setK(found.k);
    });
  }, [points]);

  function pickSample(name: keyof typeof ABOUT): void {
    setSweep(undefined);
    setSample(name);
  }

  function linkedCurve(plot: typeof elbowPlot, { curve }: Sweep): JSX.Element {
    const draw = (width: number): Element => {
      const svg = plot(curve, { k, width, height: 240 });
      const follow = (event: Event): void => {
        const at = svg
          .scale('x')
          ?.invert?.((event as PointerEvent).clientX - svg.getBoundingClientRect().left);
        if (at !== undefined) setK(Math.min(K_MAX, Math.max(1, Math.round(at))));
      };
      svg.addEventListener('pointerdown', follow);
      svg.addEventListener('pointermove', follow);
      return svg;
    };
    return <Chart draw={draw} inputs={[curve, k]} />;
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
        <TaskStatus task={task} />
        {sweep && (
          <>
            <div class="card" role="status">
              <div class="figure">
                <h2>
                  <code>chooseK</code> answers
                </h2>
                <strong>K = {sweep.k}</strong>
              </div>
              <p class="caption">{sweep.verdict}</p>
            </div>
            <div class="card linked">
              {linkedCurve(elbowPlot, sweep)}
              {linkedCurve(silhouettePlot, sweep)}
              <p class="caption">Point at a K on either curve to see its clusters.</p>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
