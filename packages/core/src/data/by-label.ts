// Sorts rows by their cluster.

/** Cluster c has `rows[starts[c]..starts[c + 1]]`, in ascending order. */
export interface RowsByLabel {
  starts: Int32Array;
  rows: Int32Array;
}

export function rowsByLabel(
  labels: Int32Array,
  k: number,
  rows: Int32Array = new Int32Array(labels.length),
): RowsByLabel {
  const starts = new Int32Array(k + 1);
  for (let row = 0; row < labels.length; row++) starts[labels[row]]++;
  for (let cluster = 0; cluster < k; cluster++) starts[cluster + 1] += starts[cluster];
  for (let row = labels.length - 1; row >= 0; row--) rows[--starts[labels[row]]] = row;
  return { starts, rows };
}
