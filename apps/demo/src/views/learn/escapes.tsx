// The panel on local optima: a bad start, and two ways out of it.
import { formatNumber, formatShare, restartsPlot } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { Chart } from '../../components/chart';
import type { Solution } from '../../jobs/learn';

export type Escape = 'restarts' | 'search';

/** Runs whose J is within this fraction of another's have found the same optimum, give or take a point. */
const SAME_OPTIMUM = 0.005;

interface EscapesProps {
  /** Where the user's own run has converged, if it has. */
  ownCost?: number;
  found: Partial<Record<Escape, Solution>>;
  shown?: Escape;
  disabled: boolean;
  onBadStart: () => void;
  onEscape: (escape: Escape) => void;
}

function against(ownCost: number | undefined, cost: number): string {
  if (!ownCost) return '';
  if (cost > ownCost * (1 + SAME_OPTIMUM)) return ' (above your run)';
  if (cost > ownCost * (1 - SAME_OPTIMUM)) return ' (level with your run)';
  return ` (${formatShare(1 - cost / ownCost)} below your run)`;
}

export function Escapes({
  ownCost,
  found,
  shown,
  disabled,
  onBadStart,
  onEscape,
}: EscapesProps): JSX.Element {
  const { restarts, search } = found;
  const runs = restarts?.runs ?? [];
  const marker = ownCost === undefined ? undefined : { label: 'your run', cost: ownCost };
  const button = (escape: Escape, name: string): JSX.Element => (
    <button aria-pressed={shown === escape} disabled={disabled} onClick={() => onEscape(escape)}>
      {name}
    </button>
  );
  return (
    <div class="card">
      <h2>Converged is not the same as best</h2>
      <ol class="story">
        <li>
          <button onClick={onBadStart}>Play a bad start</button>
          <p>Two centroids end up sharing one group, while another is stuck between two: a local optimum.</p>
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
              draw={(width) => restartsPlot(runs, { width, height: 140, marker })}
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
