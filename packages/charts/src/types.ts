// The plain data that the plots and the report take.

/** Points, row after row. */
export interface PointMatrix {
  data: ArrayLike<number>;
  rows: number;
  cols: number;
}

/** The figures of a curve that can be plotted, besides inertia. */
export type CurveFigure =
  'silhouette' | 'stability' | 'groups' | 'calinskiHarabasz' | 'daviesBouldin' | 'gap';

/** How well one number of clusters fits. A figure is absent, null or NaN where there is none, as for one cluster. */
export interface CurvePoint extends Partial<Record<CurveFigure, number | null>> {
  k: number;
  inertia: number;
}

/** The figure of the curve that a choice of K rests on, and any value that it was held against. */
export interface Basis {
  figure: string;
  threshold?: number | null;
}

/** One or two columns in the file's own units, for a fit that used no others. */
export interface Plane {
  axes: readonly { name: string; log: boolean }[];
  /** Whether they are longitude and latitude, in that order. */
  place: boolean;
  /** A value on each axis for each row, or NaN for a gap. */
  values: ArrayLike<number>;
  centres: readonly (readonly number[])[];
}

/** Something that the profiles give for each cluster. */
export interface Measure {
  name: string;
  statistic: 'mean' | 'median' | 'share';
  /** Its value over all rows. */
  all?: number;
  /** Whether it only describes the clusters, and had no part in making them. */
  described?: boolean;
}

/** A row of the user's table. */
export interface ExampleRow {
  /** Its position among the data rows, from 0. The report counts from 1. */
  index: number;
  cluster: number;
  /** Its distance from its cluster's centroid. */
  distance: number;
  /** One for each of the report's `columns`. */
  cells: readonly string[];
}

/** One cluster, in the user's terms. */
export interface ClusterProfile {
  size: number;
  /** One value for each feature, in the file's own units. */
  centre: readonly number[];
  /** One value for each measure, or NaN where none is known. Without measures, the centre is shown. */
  figures?: readonly number[];
  /** How many standard deviations each of those lies above that of all rows. */
  scores?: readonly number[];
  /** Its lowest and highest value, if one column was clustered. */
  range?: readonly [number, number];
  weightShare?: number;
  /** How well it comes back when the rows are resampled, from 0 to 1. */
  stability?: number | null;
  /** What sets it apart, such as "high income". */
  traits: readonly string[];
}

/** Everything that a report shows. Every string is shown as text. */
export interface ReportData {
  /** The heading, such as the file's name. */
  title: string;
  /** The names of the columns of `points`. */
  features: readonly string[];
  /** The matrix that was clustered, after any scaling, or a sample of its rows. NaN is a gap. */
  points: PointMatrix;
  /** Under cosine, only the direction of a row counts. */
  metric?: 'euclidean' | 'cosine';
  weights?: ArrayLike<number>;
  /** If given, it is drawn in place of `points`. */
  plane?: Plane;
  measures?: readonly Measure[];
  /** The cluster of each row of `points`. */
  labels: ArrayLike<number>;
  /** In the same space as `points`. */
  centroids: readonly (readonly number[])[];
  /** In the order of `centroids`. */
  clusters: readonly ClusterProfile[];
  inertia: number;
  silhouette?: number | null;
  /** A sentence on how K was chosen and how sure it is. */
  verdict?: string;
  basis?: Basis;
  /** The curves. Their section is left out if this is empty. */
  curve: readonly CurvePoint[];
  /** Sentences on how the table was prepared, and any warnings. */
  notes: readonly string[];
  /** The headings of the example rows' cells. */
  columns: readonly string[];
  /** A few of the rows nearest each centroid. */
  typical: readonly ExampleRow[];
  /** The rows farthest from their centroids, farthest first. */
  outliers: readonly ExampleRow[];
}
