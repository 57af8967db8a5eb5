// Hosts an element made by kmeans-kit/charts.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from './use-size';

interface ChartProps {
  draw: (width: number) => Element;
  /** What `draw` depends on. It is called again when one of them, or the width, changes. */
  inputs: unknown[];
}

export function Chart({ draw, inputs }: ChartProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const width = useSize(host)?.width;
  useLayoutEffect(() => {
    if (width) host.current?.replaceChildren(draw(width));
  }, [width, ...inputs]);
  return <div ref={host} class="chart" />;
}
