import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeBadges, project, standardScores } from '../src';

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

it('says which columns make each component', () => {
  const { caption } = projectRows([[3, -4, 0], [-3, 4, 0], [0, 0, 2], [0, 0, -2]]); // prettier-ignore
  expect(caption).toContain('Across is 0.80 × b − 0.60 × a. Up is 1.00 × c.');
});

it('counts a row by its weight, as if it were repeated', () => {
  const rows = [[0, 0, 1], [4, 1, 0], [1, 5, 2], [9, 9, 9]]; // prettier-ignore
  const weighted = project({
    points: matrix(rows),
    weights: [1, 3, 1, 0],
    centroids: [rows[0]],
    features: ['a', 'b', 'c'],
  });
  const repeated = projectRows([rows[0], rows[1], rows[2], rows[1], rows[1]]);
  expect(weighted.caption).toBe(repeated.caption);
  for (let at = 0; at < 6; at++) expect(weighted.points[at]).toBeCloseTo(repeated.points[at], 4);
});

it('puts cosine rows on the centroids of their direction, and a gap at its centroid’s value', () => {
  const centroids = [[0.6, 0.8, 0], [0, 0, 1]]; // prettier-ignore
  const input = { centroids, labels: [0, 0, 1], features: ['a', 'b', 'c'] };
  for (const drawn of [
    project({
      ...input,
      metric: 'cosine',
      points: { data: [3, 4, 0, 300, 400, 0, 0, 0, 7], rows: 3, cols: 3 },
    }),
    project({ ...input, points: { data: [0.6, 0.8, 0, 0.6, NaN, 0, 0, 0, 1], rows: 3, cols: 3 } }),
  ]) {
    expect([...drawn.points]).toEqual(
      input.labels.flatMap((label) => drawn.centroids[label].map((x) => expect.closeTo(x, 9))),
    );
    expect(Math.abs(drawn.centroids[0][0] - drawn.centroids[1][0])).toBeCloseTo(Math.SQRT2, 9);
  }
});

it('keeps a group across the date line together, and a map of the world as it is', () => {
  const axes = ['lon', 'lat'].map((name) => ({ name, log: false }));
  const across = (longitudes: number[]) => {
    const plane = {
      axes,
      place: true,
      values: longitudes.flatMap((east) => [east, -17]),
      centres: [[longitudes[0], -17]],
    };
    const { points, centroids } = project({ points: matrix([[0]]), centroids: [], features: [], plane });
    return [...points.filter((_, at) => at % 2 === 0), centroids[0][0]];
  };
  expect(across([-179, 151, 178])).toEqual([181, 151, 178, 181]);
  expect(across([-150, -70, 10, 100, 170])).toEqual([-150, -70, 10, 100, 170, -150]);
});

it('moves a badge only if it would cover another, and keeps it in the box', () => {
  const pixel = fc.tuple(fc.integer({ min: 12, max: 60 }), fc.integer({ min: 12, max: 60 }));
  const property = fc.property(fc.array(pixel, { minLength: 1, maxLength: 16 }), (pixels) => {
    const places = placeBadges(pixels, 12, { width: 400, height: 300 });
    places.forEach(([x, y], i) => {
      const isClear = ([u, v]: readonly number[]) =>
        places.slice(0, i).every(([a, b]) => Math.hypot(u - a, v - b) >= 24);
      expect(isClear([x, y]) && Math.min(x, y) >= 12).toBe(true);
      if (isClear(pixels[i])) expect([x, y]).toEqual(pixels[i]);
    });
  });
  fc.assert(property, { seed: 1 });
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
