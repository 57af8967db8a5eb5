// The Compare view: one fit on each backend, side by side.
import { formatNumber, type Projection } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Segmented } from '../components/controls';
import { Markers, Scatter } from '../components/scatter';
import { TaskStatus } from '../components/task-status';
import type { BackendName, Lap, Race } from '../jobs/compare';
import { useTask } from '../worker/use-task';

const BACKENDS: { name: BackendName; about: string }[] = [
  { name: 'wasm', about: 'SIMD and threads' },
  { name: 'js', about: 'Plain float64' },
  { name: 'tfjs', about: 'TensorFlow.js; loads when ticked' },
  { name: 'WebGPU', about: 'Compute shaders; loads when ticked' },
];

const SETTINGS: [keyof Race, string, number[]][] = [
  ['rows', 'Points', [10_000, 100_000, 1_000_000]],
  ['cols', 'Dimensions', [2, 16]],
  ['k', 'K', [10, 32]],
  ['seed', 'Seed', [0, 1, 2]],
];

type Laps = Partial<Record<BackendName, Lap | { reason: string }>>;

function isLap(lap: Laps[BackendName]): lap is Lap {
  return !!lap && 'labels' in lap;
}

function agreement(lap: Lap, reference: Lap): string {
  if (lap === reference) return 'Reference';
  let differing = 0;
  for (let i = 0; i < lap.labels.length; i++) if (lap.labels[i] !== reference.labels[i]) differing++;
  return differing === 0 ? '✓ Identical' : `✗ ${formatNumber(differing)} differ`;
}

function LapFigures({ lap, finished }: { lap: Lap; finished: Lap[] }): JSX.Element {
  const slowest = Math.max(...finished.map(({ milliseconds }) => milliseconds));
  return (
    <>
      <div class="time-bar" style={{ width: `${(100 * lap.milliseconds) / slowest}%` }} />
      <dl>
        <dt>Time</dt>
        <dd>{formatNumber(Math.round(lap.milliseconds * 10) / 10)} ms</dd>
        <dt>Inertia</dt>
        <dd>{lap.inertia.toLocaleString('en', { maximumSignificantDigits: 10 })}</dd>
        <dt>Labels</dt>
        <dd>{agreement(lap, finished[0])}</dd>
      </dl>
    </>
  );
}

export function Compare(): JSX.Element {
  const task = useTask('compare');
  const [race, setRace] = useState<Race>({ rows: 100_000, cols: 2, k: 10, seed: 0 });
  const [ticked, setTicked] = useState<BackendName[]>(['wasm', 'js']);
  const [laps, setLaps] = useState<Laps>({});
  const [picture, setPicture] = useState<{ projection: Projection; labels: ArrayLike<number> }>();
  const entrants = BACKENDS.map(({ name }) => name).filter((name) => ticked.includes(name));
  const finished = entrants.map((name) => laps[name]).filter(isLap);
  const [round, setRound] = useState(0);

  useEffect(() => {
    task.start('Timing the backends', async (jobs) => {
      let drawn = Object.values(laps).some(isLap);
      for (const backend of entrants.filter((name) => !laps[name])) {
        const lap = await jobs.timeBackend({ race, backend });
        if (isLap(lap) && !drawn) {
          setPicture({
            projection: await jobs.projectCloud({ race, centroids: lap.centroids }),
            labels: lap.labels,
          });
          drawn = true;
        }
        setLaps((others) => ({ ...others, [backend]: lap }));
      }
    });
  }, [round, ticked]);

  function restart(changed: Race): void {
    task.clear();
    setRace(changed);
    setLaps({});
    setRound(round + 1);
  }

  function toggle(name: BackendName): void {
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  }

  return (
    <div class="split">
      <div class="card stage">
        <div class="toolbar">
          {SETTINGS.map(([setting, label, values]) => (
            <Segmented
              key={setting}
              label={label}
              value={race[setting]}
              options={values.map((value) => [value, value.toLocaleString('en', { notation: 'compact' })])}
              onChange={(value) => restart({ ...race, [setting]: value })}
            />
          ))}
          <button class="push" onClick={() => restart(race)}>
            Time again
          </button>
        </div>
        <Scatter
          points={picture?.projection.points ?? []}
          labels={picture?.labels}
          axes={picture?.projection.axes}
        >
          {(frame) => <Markers frame={frame} centroids={picture?.projection.centroids ?? []} />}
        </Scatter>
        <div class="toolbar transport">
          <p>
            Each time is one whole <code>kmeans</code> call with <code>effort: 'fast'</code>. A short one is
            run twice, and the second counts.
          </p>
        </div>
      </div>
      <div class="side">
        <TaskStatus task={task} />
        {BACKENDS.map(({ name, about }) => {
          const lap = ticked.includes(name) ? laps[name] : undefined;
          return (
            <div key={name} class="card backend" role="group" aria-label={name}>
              <div class="figure">
                <label class="check">
                  <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
                  <b>{name}</b>
                </label>
                <span class="hint">{isLap(lap) ? lap.detail : !lap && about}</span>
              </div>
              <div aria-live="polite">
                {isLap(lap) ? (
                  <LapFigures lap={lap} finished={finished} />
                ) : (
                  lap && <p class="caption">Not available here. {lap.reason}</p>
                )}
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}
