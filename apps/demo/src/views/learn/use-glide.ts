// Animates centroids between places.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../components/frame';

const GLIDE_MS = 380;

/** Places that ease towards `target`, or are already there if `animated` is off. */
export function useGlide(target: Point[], animated: boolean): Point[] {
  const [glide, setGlide] = useState({ target, at: target });
  const shown = useRef(target);
  const gliding =
    animated &&
    target.length === shown.current.length &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (!gliding) shown.current = target;
  else if (glide.target === target) shown.current = glide.at;

  useLayoutEffect(() => {
    const from = shown.current;
    if (from === target) return;
    const started = performance.now();
    let request = requestAnimationFrame(function advance() {
      const left = Math.max(0, 1 - (performance.now() - started) / GLIDE_MS) ** 3;
      setGlide({
        target,
        at: target.map((point, i) => point.map((to, axis) => to + (from[i][axis] - to) * left)),
      });
      if (left > 0) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [target]);
  return shown.current;
}
