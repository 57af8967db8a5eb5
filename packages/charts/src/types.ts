// The plain data that the plots and the report take.

/** Points, row after row. */
export interface PointMatrix {
  data: ArrayLike<number>;
  rows: number;
  cols: number;
}

/** How well one number of clusters fits. */
export interface CurvePoint {
  k: number;
  inertia: number;
  /** Absent, null or NaN where there is none, as for one cluster. */
  silhouette?: number | null;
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
  /** What sets it apart, such as "high income". */
  traits: readonly string[];
}

/** Everything that a report shows. Every string is shown as text. */
export interface ReportData {
  /** The heading, such as the file's name. */
  title: string;
  /** The names of the columns of `points`. */
  features: readonly string[];
  /** The matrix that was clustered, after any scaling. */
  points: PointMatrix;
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
  /** The elbow and silhouette curves. Their section is left out if this is empty. */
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
