// The path that each centroid has taken.
import { clusterColour } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import type { Frame, Point } from '../../components/frame';

/** `path` holds all the centroids at each moment. */
export function Trails({ frame, path }: { frame: Frame; path: Point[][] }): JSX.Element {
  return (
    <g class="trails">
      {path[0].map((_, cluster) => {
        const stops = path.map((centroids) => frame.toPixel(centroids[cluster]));
        return (
          <g key={cluster}>
            <polyline class="casing" points={stops.join(' ')} />
            <polyline points={stops.join(' ')} />
            {stops.slice(0, -1).map(([x, y], i) => (
              <circle key={i} cx={x} cy={y} r={i === 0 ? 4.5 : 3} fill={clusterColour(cluster)} />
            ))}
          </g>
        );
      })}
    </g>
  );
}
