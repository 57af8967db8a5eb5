// What was found in a table.
import { centreTable, clusterCards, elbowPlot, exampleTable, silhouettePlot } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { Chart } from '../../components/chart';
import { Markers, Scatter } from '../../components/scatter';
import type { Segments } from '../../jobs/table';

/** The verdict, the projection and the buttons that `actions` holds. */
export function Overview({ segments, actions }: { segments: Segments; actions: JSX.Element }): JSX.Element {
  const { projection, labels, clusters } = segments;
  return (
    <div class="card stage">
      <div class="toolbar transport">
        <h2 class="headline" aria-live="polite">
          {clusters.length} {clusters.length === 1 ? 'segment' : 'segments'}
        </h2>
        {actions}
      </div>
      <Scatter points={projection.points} labels={labels} axes={projection.axes}>
        {(frame) => <Markers frame={frame} centroids={projection.centroids} />}
      </Scatter>
      <div class="toolbar transport">
        <p class="hint">{projection.caption}</p>
      </div>
    </div>
  );
}

/** The profiles, curves and example rows. */
export function Details({ segments }: { segments: Segments }): JSX.Element {
  const { curve, columns, clusters } = segments;
  const inputs = [segments];
  const section = (heading: string, draw: (label: string) => Element): JSX.Element => (
    <div>
      <h2 class="section">{heading}</h2>
      <Chart draw={() => draw(heading)} inputs={inputs} />
    </div>
  );
  return (
    <>
      {section('Profiles', () => clusterCards(segments))}
      {section('Centres', () => centreTable(segments))}
      <div>
        <h2 class="section">Elbow and silhouette</h2>
        <div class="pair">
          {[elbowPlot, silhouettePlot].map((plot, i) => (
            <div key={i} class="card">
              <Chart
                draw={(width) => plot(curve, { k: clusters.length, width, height: 220 })}
                inputs={inputs}
              />
            </div>
          ))}
        </div>
      </div>
      {section('Typical rows', (label) => exampleTable({ label, columns, rows: segments.typical }))}
      {section('Outliers', (label) => exampleTable({ label, columns, rows: segments.outliers }))}
    </>
  );
}
