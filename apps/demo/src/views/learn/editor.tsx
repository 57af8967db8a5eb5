// The layer of the Learn plot that takes the pointer and the keyboard.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Frame, Point } from '../../components/frame';
import { Marker } from '../../components/scatter';
import { PLANE } from '../../samples/plane';
import type { Tool } from './lesson';

export const MAX_CENTROIDS = 10;

/** A press that strays by fewer pixels than this is not a drag, and leaves the run as it is. */
const DRAG_PIXELS = 6;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-3, 0],
  ArrowRight: [3, 0],
  ArrowUp: [0, 3],
  ArrowDown: [0, -3],
};

interface EditorProps {
  frame: Frame;
  tool: Tool;
  centroids: Point[];
  onCentroids: (centroids: Point[]) => void;
  onSpray: (at: Point) => void;
}

function ontoPlane([x, y]: Point): Point {
  return [Math.min(PLANE.right, Math.max(PLANE.left, x)), Math.min(PLANE.top, Math.max(PLANE.bottom, y))];
}

/** Where an arrow key takes `point`. Other keys give nothing. */
function nudged(point: Point, event: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow && ontoPlane([point[0] + arrow[0], point[1] + arrow[1]]);
}

function capture(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

function isCaptured(event: PointerEvent): boolean {
  return (event.currentTarget as Element).hasPointerCapture(event.pointerId);
}

export function Editor({ frame, tool, centroids, onCentroids, onSpray }: EditorProps): JSX.Element {
  const surface = useRef<SVGRectElement>(null);
  const [cursor, setCursor] = useState<Point>([PLANE.right / 2, PLANE.top / 2]);
  /** Where a centroid was pressed, until the press becomes a drag. */
  const press = useRef<PointerEvent | undefined>(undefined);

  function pointedAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (surface.current as Element).getBoundingClientRect();
    return ontoPlane(frame.toData([clientX - left, clientY - top]));
  }

  function addAt(point: Point): void {
    if (tool === 'points') onSpray(point);
    else if (centroids.length < MAX_CENTROIDS) onCentroids([...centroids, point]);
  }

  function onSurfaceKey(event: KeyboardEvent): void {
    setCursor(nudged(cursor, event) ?? cursor);
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    addAt(cursor);
  }

  function onHandleMove(event: PointerEvent, cluster: number): void {
    if (!isCaptured(event)) return;
    const from = press.current;
    if (from && Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) < DRAG_PIXELS) return;
    press.current = undefined;
    onCentroids(centroids.with(cluster, pointedAt(event)));
  }

  function onHandleKey(event: KeyboardEvent, cluster: number): void {
    const moved = nudged(centroids[cluster], event);
    if (moved) onCentroids(centroids.with(cluster, moved));
    if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    surface.current?.focus();
    onCentroids(centroids.toSpliced(cluster, 1));
  }

  return (
    <g class={`editor ${tool}`}>
      <rect
        ref={surface}
        width="100%"
        height="100%"
        tabindex={0}
        role="application"
        aria-label={`Plot. Arrow keys move a cursor, and Enter adds ${tool === 'points' ? 'points' : 'a centroid'}.`}
        onKeyDown={onSurfaceKey}
        onClick={(event) => addAt(pointedAt(event))}
        onPointerDown={(event) => tool === 'points' && capture(event)}
        onPointerMove={(event) => isCaptured(event) && onSpray(pointedAt(event))}
      />
      <path class="cursor" d={`M${frame.toPixel(cursor)}m-12,0h24m-12,-12v24`} />
      {centroids.map((centroid, cluster) => (
        <g
          key={cluster}
          class="handle"
          tabindex={0}
          role="application"
          aria-label={`Centroid ${cluster} at ${centroid.map(Math.round).join(', ')}. Arrow keys move it, and Delete removes it.`}
          onKeyDown={(event) => onHandleKey(event, cluster)}
          onPointerDown={(event) => capture((press.current = event))}
          onPointerMove={(event) => onHandleMove(event, cluster)}
          onDblClick={() => onCentroids(centroids.toSpliced(cluster, 1))}
          // Chromium ignores touch-action inside an SVG, and would scroll the page.
          onTouchMove={(event) => event.preventDefault()}
        >
          <Marker at={frame.toPixel(centroid)} cluster={cluster} />
        </g>
      ))}
    </g>
  );
}
