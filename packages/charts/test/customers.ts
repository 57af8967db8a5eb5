// A small made-up clustering for the report's tests.
import type { ReportData } from '../src';

const CENTRES = [
  [44, 61_000, 3.1, 48],
  [24, 29_000, 9.4, 21],
  [58, 112_000, 1.6, 190],
  [36, 78_000, 11.2, 105],
];
const SPREADS = [5, 9000, 0.9, 12];
const SIZES = [240, 180, 110, 70];

export function customerReport(overrides: Partial<ReportData> = {}): ReportData {
  let state = 7;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const labels = SIZES.flatMap((size, cluster) => new Array<number>(size).fill(cluster));
  const rows = labels.map((label) =>
    CENTRES[label].map((mean, col) => mean + SPREADS[col] * 2 * (uniform() + uniform() + uniform() - 1.5)),
  );
  const scale = (row: number[]) => row.map((value, col) => value / SPREADS[col]);
  const example = (index: number) => ({
    index,
    cluster: labels[index],
    distance: uniform(),
    cells: [`C-${index}`, ...rows[index].map((value) => value.toFixed(1))],
  });
  const features = ['age', 'income', 'visits', 'basket'];
  const traits = [['low basket'], ['low age', 'low income'], ['high basket', 'high income'], ['high visits']];
  return {
    title: 'customers.csv',
    features,
    points: { data: rows.flatMap(scale), rows: rows.length, cols: 4 },
    labels,
    centroids: CENTRES.map(scale),
    clusters: CENTRES.map((centre, i) => ({ centre, size: SIZES[i], traits: traits[i] })),
    inertia: 2412.3,
    silhouette: 0.6871,
    verdict: 'Four clusters stand clearly apart.',
    curve: [41000, 21000, 9000, 2412, 2200, 2050].map((inertia, i) => ({
      k: i + 1,
      inertia,
      silhouette: [null, 0.5, 0.61, 0.69, 0.5, 0.38][i],
    })),
    notes: ['The columns were standardised.'],
    columns: ['id', ...features],
    typical: [0, 250, 430, 540].map(example),
    outliers: [599, 3].map(example),
    ...overrides,
  };
}
