// The panel on local optima: a bad start, and two ways out of it.
import { formatNumber, formatShare, restartsPlot } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { Chart } from '../../components/chart';
import { nextStep } from './lesson';
import type { Escape, LessonControls } from './use-lesson';

/** Runs whose J is within this fraction of another's have found the same optimum, give or take a point. */
const SAME_OPTIMUM = 0.005;

function against(ownCost: number | undefined, cost: number): string {
  if (!ownCost) return '';
  if (cost > ownCost * (1 + SAME_OPTIMUM)) return ' (above your run)';
  if (cost > ownCost * (1 - SAME_OPTIMUM)) return ' (level with your run)';
  return ` (${formatShare(1 - cost / ownCost)} below your run)`;
}

function aboutBadStart(tried: LessonControls['tried']): string {
  if (!tried)
    return 'From some starts the run gets stuck in a local optimum. This looks for one for your points.';
  return tried.worst > tried.best * (1 + SAME_OPTIMUM)
    ? `The worst of many starts. It ends in a local optimum, with J ${formatNumber(Number((tried.worst / tried.best).toPrecision(3)))} times that of the best.`
    : 'Every start that was tried ends about as well. Try more centroids, or more groups.';
}

export function Escapes({ controls }: { controls: LessonControls }): JSX.Element {
  const { lesson, found, shown, tried, playBadStart, toggleEscape } = controls;
  const next = nextStep(lesson);
  const ownCost = next === 'converged' ? lesson.costs.at(-1) : undefined;
  const { restarts, search } = found;
  const runs = restarts?.runs ?? [];
  const marker = ownCost === undefined ? undefined : { label: 'your run', cost: ownCost };
  const button = (escape: Escape, name: string): JSX.Element => (
    <button
      aria-pressed={shown === escape}
      disabled={next === 'unready'}
      onClick={() => toggleEscape(escape)}
    >
      {name}
    </button>
  );
  return (
    <div class="card">
      <h2>Converged is not the same as best</h2>
      <ol class="story">
        <li>
          <button disabled={lesson.points.length === 0} onClick={playBadStart}>
            Play a bad start
          </button>
          <p>{aboutBadStart(tried)}</p>
        </li>
        <li>
          {button('restarts', 'Restart 100 times')}
          <p>
            {restarts
              ? `${runs.filter((cost) => cost <= restarts.cost * (1 + SAME_OPTIMUM)).length} of ${runs.length} runs ` +
                `reached the best, J = ${formatNumber(restarts.cost)}${against(ownCost, restarts.cost)}.`
              : 'The usual cure: start from random points many times, and keep the best.'}
          </p>
          {restarts && (
            <Chart
              draw={(width) => restartsPlot(runs, { width, height: 120, marker })}
              inputs={[runs, ownCost]}
            />
          )}
        </li>
        <li>
          {button('search', 'Search from the same start')}
          <p>
            {search
              ? `One call reached J = ${formatNumber(search.cost)}${against(ownCost, search.cost)}.`
              : 'The default here: move the least useful centroids to where the error is greatest.'}
          </p>
        </li>
      </ol>
    </div>
  );
}
