// `kmeans fit` and `kmeans predict` on a file of sparse rows, which has no named columns to prepare.
import {
  KMeansError,
  type KMeansModel,
  type KMeansResult,
  predict,
  type SparseData,
  type TensorBackend,
} from '@kmeans-kit/core';
import {
  counted,
  readSparse,
  type SparseFormat,
  sparseFormatOf,
  sparseFormats,
  type TableModel,
} from '@kmeans-kit/tables';
import { type Content, writeAllWhole } from '@kmeans-kit/tables/node';
import { extname } from 'node:path';
import { type BackendFlags, openBackend } from './backends';
import { usageError } from './failure';
import { openSource, STANDARD_STREAM } from './inputs';
import { checkCsvOutput } from './outputs';
import { aligned, percent, print, printCsv, printJson, rounded, warn } from './terminal';

interface SparseFlags extends BackendFlags {
  format?: string;
  encoding?: string;
  scale?: string;
  json?: boolean;
  out?: string;
  model?: string;
}

const TABLE_FLAGS =
  'columns exclude categorical weights missing scale delimiter decimal header skip sheet report checkpoint'.split(
    ' ',
  );
const TOP_COLUMNS = 8;
const ROWS_AT_ONCE = 10_000;

/** Whether the files are sparse ones, by --format or by their names. */
export function areSparse(paths: readonly string[], { format }: SparseFlags): boolean {
  return format === undefined ? paths.some(sparseFormatOf) : sparseFormats.includes(format as SparseFormat);
}

async function openSparse(
  paths: readonly string[],
  flags: SparseFlags,
): Promise<{ name: string; data: SparseData; format?: SparseFormat; restate(error: unknown): never }> {
  if (paths.length > 1) throw usageError('A sparse file must be the only input.');
  const given = { ...flags, scale: flags.scale === 'none' ? undefined : flags.scale } as Record<
    string,
    unknown
  >;
  const senseless = TABLE_FLAGS.find((flag) => given[flag] !== undefined);
  if (senseless) throw usageError(`--${senseless} is for tables, and does not go with a sparse file.`);
  checkCsvOutput(flags);
  const source = await openSource(paths[0]);
  const format = (flags.format as SparseFormat | undefined) ?? sparseFormatOf(paths[0]);
  const restate = (error: unknown): never => {
    if (!(error instanceof KMeansError) || error.row === undefined) throw error;
    throw new KMeansError(
      error.code,
      `${source.name}: ${error.message.replace(/\brow \d+/i, `data row ${error.row + 1}`)}`,
    );
  };
  return {
    name: source.name,
    data: await readSparse(source, { format, encoding: flags.encoding }),
    format,
    restate,
  };
}

/** Each row's number, from 1, with its cluster and its distance: Euclidean, or 1 − cos. */
async function* labelledRows(
  path: string,
  { data, indices, indptr }: SparseData,
  labels: Int32Array,
  { centroids, metric }: KMeansModel,
): AsyncGenerator<string> {
  const delimiter = extname(path).toLowerCase() === '.tsv' ? '\t' : ',';
  const norms = centroids.map((centroid) => centroid.reduce((norm, value) => norm + value * value, 0));
  const distanceOf = (row: number): number => {
    const values = new Map<number, number>();
    for (let at = indptr[row]; at < indptr[row + 1]; at++)
      values.set(indices[at], (values.get(indices[at]) ?? 0) + data[at]);
    const length =
      metric === 'cosine'
        ? Math.sqrt([...values.values()].reduce((sum, value) => sum + value * value, 0))
        : 1;
    const centroid = centroids[labels[row]];
    let inside = 0;
    let outside = norms[labels[row]];
    for (const [column, value] of values) {
      inside += (value / length - centroid[column]) ** 2;
      outside -= centroid[column] ** 2;
    }
    // What is left of the centroid's norm below this is rounding.
    const square = inside + (outside > 1e-14 * norms[labels[row]] ? outside : 0);
    return metric === 'cosine' ? square / 2 : Math.sqrt(square);
  };
  yield `${['row', 'cluster', 'distance'].join(delimiter)}\n`;
  for (let start = 0; start < labels.length; start += ROWS_AT_ONCE) {
    const lines = Array.from(labels.subarray(start, start + ROWS_AT_ONCE), (label, at) =>
      [start + at + 1, label, Number(distanceOf(start + at).toPrecision(6))].join(delimiter),
    );
    yield `${lines.join('\n')}\n`;
  }
}

/** The columns in which a centroid is highest, numbered as in the file. */
function topColumns(centroid: number[], first: number): string {
  const top: number[] = [];
  centroid.forEach((value, column) => {
    if (!(value > (centroid[top[TOP_COLUMNS - 1]] ?? 0))) return;
    top.push(column);
    top.sort((a, b) => centroid[b] - centroid[a]).splice(TOP_COLUMNS);
  });
  return top.map((column) => column + first).join(', ');
}

export async function fitSparse(
  paths: readonly string[],
  flags: SparseFlags,
  fit: (data: SparseData, backend: TensorBackend) => Promise<{ result: KMeansResult; verdict: string }>,
): Promise<void> {
  const { out, model, json } = flags;
  const { name, data, format, restate } = await openSparse(paths, flags);
  const { result, verdict } = await fit(data, await openBackend(flags)).catch(restate);
  const { k, inertia, distortion, sizes, centroids, iterations, converged, warnings, labels, tree } = result;
  warn(...warnings.map((warning) => `warning: ${warning}`));
  const outputs: { path: string; content: Content }[] = [];
  if (out !== undefined && out !== STANDARD_STREAM)
    outputs.push({ path: out, content: labelledRows(out, data, labels, result.model) });
  if (model !== undefined) outputs.push({ path: model, content: `${JSON.stringify(result.model)}\n` });
  await writeAllWhole(outputs);

  const { rows, cols } = data;
  const first = format === 'mtx' ? 1 : 0;
  if (json) {
    const features = Array.from({ length: cols }, (_, column) => String(column + first));
    return printJson({
      k,
      rows,
      features,
      scaled: false,
      inertia,
      distortion,
      sizes,
      centroids,
      iterations,
      converged,
      warnings,
      tree,
    });
  }
  const clusters = sizes.map((size, cluster) => [
    String(cluster),
    String(size),
    percent(size / rows),
    topColumns(centroids[cluster], first),
  ]);
  const summary = [
    `${name}: ${counted(rows, 'row')}, ${counted(data.data.length, 'non-zero')}, ${counted(k, 'cluster')}`,
    '',
    ...aligned([['Cluster', 'Rows', 'Share', 'Highest columns'], ...clusters], [3]),
    '',
    `Inertia ${rounded(inertia, 6)}, ${converged ? 'converged' : 'stopped short of converging'} after ${counted(iterations, 'iteration')}.`,
    verdict,
  ];
  if (out !== STANDARD_STREAM) return print(summary);
  await printCsv(labelledRows(out, data, labels, result.model));
  warn(...summary);
}

export async function predictSparse(
  saved: TableModel | KMeansModel,
  paths: readonly string[],
  flags: SparseFlags,
): Promise<void> {
  if (saved.kind === 'table')
    throw usageError('The model is of a table with named columns, so it cannot take a sparse file.');
  const { name, data, format, restate } = await openSparse(paths, flags);
  let model = saved;
  if (format === 'svmlight') {
    // The format has no width. In a column that the fit never saw, every centroid is 0.
    data.cols = Math.max(data.cols, saved.centroids[0].length);
    model = {
      ...saved,
      centroids: saved.centroids.map((centroid) =>
        centroid.concat(new Array<number>(data.cols - centroid.length).fill(0)),
      ),
    };
  }
  const labels = await predict(model, data, { backend: await openBackend(flags) }).catch(restate);
  const { json, out = json ? undefined : STANDARD_STREAM } = flags;
  if (out === STANDARD_STREAM) return printCsv(labelledRows(out, data, labels, model));
  if (out !== undefined)
    await writeAllWhole([{ path: out, content: labelledRows(out, data, labels, model) }]);
  const sizes = model.centroids.map(() => 0);
  for (const label of labels) sizes[label]++;
  if (json) return printJson({ k: sizes.length, rows: labels.length, sizes, labels: [...labels] });
  print([`${name}: ${counted(labels.length, 'row')}, by cluster ${sizes.join(', ')}`]);
}
