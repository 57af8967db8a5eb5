// The Compare view: backends, efforts or algorithms, side by side.
import type { ComparisonEntry, Timing } from 'kmeans-kit';
import { formatNumber } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segmented, Select } from '../components/controls';
import { Markers, Scatter } from '../components/scatter';
import { TaskStatus } from '../components/task-status';
import type { BackendName, Race } from '../jobs/compare';
import { useResult, useTasks } from '../worker/use-tasks';

const BACKENDS: { name: BackendName; about: string }[] = [
  { name: 'wasm', about: 'WebAssembly with SIMD' },
  { name: 'js', about: 'Plain float64' },
  { name: 'tfjs', about: 'TensorFlow.js' },
  { name: 'WebGPU', about: 'Compute shaders' },
];

const SETTINGS = [
  ['rows', 'Points', [1000, 10_000, 100_000, 1_000_000]],
  ['cols', 'Dimensions', [2, 16]],
  ['k', 'K', [10, 32]],
  ['seed', 'Seed', [0, 1, 2]],
] as const;

const FIRST_RACE: Race = {
  rows: 100_000,
  cols: 2,
  k: 10,
  seed: 0,
  backends: ['wasm', 'js'],
  sideBySide: 'backends',
};
const NO_POINTS: number[] = [];

const milliseconds = (seconds: number): string => formatNumber(Number((1000 * seconds).toPrecision(3)));

function agreementOf(entry: ComparisonEntry, reference: ComparisonEntry): string {
  if (entry === reference) return 'Reference';
  return entry.agreement === 1 ? '✓ Identical' : `Rand index ${Math.min(entry.agreement, 0.999).toFixed(3)}`;
}

function Figures({ entry, entries }: { entry: ComparisonEntry; entries: ComparisonEntry[] }): JSX.Element {
  const { name, backend, runtime, fit, predict, firstCall, inertia } = entry;
  const slowest = Math.max(...entries.map((other) => other.fit.high));
  const along = (seconds: number): string => `${(100 * seconds) / slowest}%`;
  const time = (label: string, { median, low, high }: Timing): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>
        {milliseconds(median)} ms
        <small>
          {milliseconds(low)}–{milliseconds(high)}
        </small>
      </dd>
    </div>
  );
  return (
    <div class="entry">
      {name !== backend && <h3>{name}</h3>}
      <div class="time-bar" aria-hidden="true">
        <span style={{ width: along(fit.median) }} />
        <span class="spread" style={{ left: along(fit.low), width: along(fit.high - fit.low) }} />
      </div>
      <dl>
        {time('Fit', fit)}
        {time('Predict', predict)}
        <div>
          <dt>First call</dt>
          <dd>{milliseconds(firstCall.seconds)} ms</dd>
        </div>
        <div>
          <dt>Inertia</dt>
          <dd data-figure="inertia">{inertia.toLocaleString('en', { maximumSignificantDigits: 8 })}</dd>
        </div>
        <div>
          <dt>Clusters</dt>
          <dd data-figure="agreement">{agreementOf(entry, entries[0])}</dd>
        </div>
        {runtime && (
          <div>
            <dt>Runs on</dt>
            <dd data-figure="runtime">{runtime}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}

export function Compare(): JSX.Element {
  const tasks = useTasks('compare');
  const [race, setRace] = useState(FIRST_RACE);
  const change = (changed: Partial<Race>): void => setRace({ ...race, ...changed });
  // In a new worker a first call is really the first, and a download that failed is tried again.
  const result = useResult(tasks, race.backends.length > 0 ? race : undefined, {
    label: 'Timing',
    fresh: true,
    compute: (jobs, race) => jobs.run(race),
  });
  const comparison = result?.stale ? undefined : result?.value;

  function toggle(toggled: BackendName): void {
    const names = BACKENDS.map(({ name }) => name);
    change({ backends: names.filter((name) => race.backends.includes(name) !== (name === toggled)) });
  }

  return (
    <div class="split">
      <div class="card stage">
        <div class="toolbar">
          {SETTINGS.map(([setting, label, values]) => (
            <Segmented<number>
              key={setting}
              label={label}
              value={race[setting]}
              options={values.map((value) => [value, value.toLocaleString('en', { notation: 'compact' })])}
              onChange={(value) => change({ [setting]: value })}
            />
          ))}
          <Select<Race['sideBySide']>
            label="Side by side"
            value={race.sideBySide}
            options={[
              ['backends', 'Backends'],
              ['efforts', 'Efforts'],
              ['algorithms', 'Algorithms'],
            ]}
            onChange={(sideBySide) => change({ sideBySide })}
          />
        </div>
        <Scatter
          points={comparison?.projection.points ?? NO_POINTS}
          labels={comparison?.reference.labels}
          axes={comparison?.projection.axes}
        >
          {(frame) => <Markers frame={frame} centroids={comparison?.projection.centroids ?? []} />}
        </Scatter>
        <div class="toolbar transport">
          <button onClick={() => change({})}>Time again</button>
          <p>
            Each time is the median of 3 to 15 runs after a warm-up, with its spread. Unless efforts are
            compared, a fit has <code>effort: 'fast'</code>.
          </p>
        </div>
      </div>
      <div class="side">
        <div class="card entrants">
          {BACKENDS.map(({ name }) => (
            <label key={name} class="check">
              <input type="checkbox" checked={race.backends.includes(name)} onChange={() => toggle(name)} />
              <b>{name}</b>
            </label>
          ))}
          {race.backends.includes('tfjs') && (
            <Select<Race['tfjsRuntime']>
              label="Runtime of tfjs"
              value={race.tfjsRuntime}
              options={[
                [undefined, 'Automatic'],
                ['webgl', 'webgl'],
                ['cpu', 'cpu'],
              ]}
              onChange={(tfjsRuntime) => change({ tfjsRuntime })}
            />
          )}
        </div>
        <TaskStatus tasks={tasks} />
        {race.backends.length === 0 && <p class="banner">Tick a backend to time it.</p>}
        {comparison && (
          <>
            <div class="card" role="status">
              <h2>{comparison.summary}</h2>
            </div>
            {BACKENDS.filter(({ name }) => race.backends.includes(name)).map(({ name, about }) => (
              <div key={name} class="card" role="group" aria-label={name}>
                <div class="figure">
                  <h2>{name}</h2>
                  <span class="hint">{about}</span>
                </div>
                {comparison.entries
                  .filter(({ backend }) => backend === name)
                  .map((entry) => (
                    <Figures key={entry.name} entry={entry} entries={comparison.entries} />
                  ))}
                {comparison.unavailable
                  .filter(({ backend }) => backend === name)
                  .map((absent) => (
                    <p key={absent.name} class="caption">
                      Not available here{absent.name !== name && ` as ${absent.name}`}. {absent.reason}
                    </p>
                  ))}
              </div>
            ))}
          </>
        )}
      </div>
    </div>
  );
}
