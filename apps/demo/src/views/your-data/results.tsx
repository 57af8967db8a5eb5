// What was found in a table: the report's own sections.
import { type Section, sectionsOf } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { Chart } from '../../components/chart';
import type { Segments } from '../../jobs/table';

/** Those sections whose ids `matches`. */
export function Sections(props: {
  segments: Segments;
  stale: boolean;
  matches: (id: Section['id']) => boolean;
}): JSX.Element {
  const { segments, stale, matches } = props;
  return (
    <>
      {sectionsOf(segments)
        .filter(({ id }) => matches(id))
        .map(({ id, heading, lead, draw }) => (
          <div key={id} class="section" aria-busy={stale}>
            <h2>{heading}</h2>
            <p class="hint">{lead}</p>
            <Chart draw={draw} inputs={[segments]} />
          </div>
        ))}
    </>
  );
}
