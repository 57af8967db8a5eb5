import fc from 'fast-check';
import { expect, it } from 'vitest';
import { project, standardScores } from '../src';

const matrix = (rows: number[][]) => ({ data: rows.flat(), rows: rows.length, cols: rows[0].length });
const projectRows = (rows: number[][], centroids = [rows[0]]) =>
  project({ points: matrix(rows), centroids, features: ['a', 'b', 'c'] });

it('finds hand-computed components under a large offset', () => {
  const offsets = [
    [3, 4, 0],
    [-3, -4, 0],
    [0, 0, 2],
    [0, 0, -2],
  ];
  const { points, centroids, axes } = projectRows(offsets.map((row) => row.map((value) => value + 1.7e12)));
  [5, 0, -5, 0, 0, 2, 0, -2].forEach((value, i) => expect(points[i]).toBeCloseTo(value, 4));
  expect(centroids[0][0]).toBeCloseTo(5, 4);
  expect(axes).toEqual(['Component 1 (86%)', 'Component 2 (14%)']);
});

it('keeps the distances of points that lie in a plane', () => {
  const coordinate = fc.integer({ min: -50, max: 50 });
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 20 }), (plane) => {
      const { points } = projectRows(plane.map(([u, v]) => [0.6 * u, v, 7, -0.8 * u]));
      plane.forEach(([u, v], row) => {
        const drawn = Math.hypot(points[2 * row] - points[0], points[2 * row + 1] - points[1]);
        expect(drawn).toBeCloseTo(Math.hypot(u - plane[0][0], v - plane[0][1]), 5);
      });
    }),
    { seed: 1 },
  );
});

it('shows one or two features as they are', () => {
  expect(projectRows([[7], [9]])).toMatchObject({ points: Float64Array.of(7, 1, 9, 2), axes: ['a', 'Row'] });
  expect(projectRows([[7, 8]])).toMatchObject({ points: Float64Array.of(7, 8), axes: ['a', 'b'] });
});

it('scores centroids in standard deviations, and a constant column as 0', () => {
  expect(
    standardScores(
      matrix([
        [0, 0.1],
        [4, 0.1],
      ]),
      [[5, 0.1]],
    ),
  ).toEqual([[1.5, 0]]);
});
