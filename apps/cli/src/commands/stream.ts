// `kmeans stream` and `kmeans update`: a model from rows that are read once, a few megabytes at a time.
import { type Batch, type KMeansModel, kmeansStream, type StreamResult, updateModel } from '@kmeans-kit/core';
import {
  applySteps,
  counted,
  type EncodedTable,
  featureNames,
  inOwnUnits,
  plainSteps,
  type PreparedTable,
  prepareTable,
  type Table,
  type TableModel,
  tableModel,
} from '@kmeans-kit/tables';
import { type TablePiece, tablePieces, writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { openBackend } from '../backends';
import { inFileTerms, usageError } from '../failure';
import {
  addBackendFlags,
  addReadFlags,
  addTableFlags,
  missingFlag,
  type TableFlags,
  wholeNumber,
} from '../flags';
import { FILES_HELP, inputPaths, splitNames, STANDARD_STREAM } from '../inputs';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
import { areSparse } from '../sparse';
import { aligned, percent, print, printJson, rounded, warn } from '../terminal';
import { encodeForBare, readModel } from './predict';

interface StreamFlags extends TableFlags {
  k: number;
  model?: string;
  halfLife?: number;
}

const MOST_FEATURES = 8;

async function* piecesOf(paths: readonly string[], flags: StreamFlags): AsyncGenerator<TablePiece> {
  if (areSparse(paths, flags)) throw usageError('Streams and updates take tables, not sparse files.');
  const { format, delimiter, decimal, header, skip, encoding, sheet } = flags;
  for (const path of paths) {
    const [stream, name] =
      path === STANDARD_STREAM ? [process.stdin, 'standard input'] : [createReadStream(path), path];
    yield* tablePieces(stream, name, { format, delimiter, decimal, header, skip, encoding, sheet });
  }
}

/** Each piece's new rows as points. A note is told once, without its count, which is of one piece only. */
async function* batchesOf(
  pieces: AsyncIterable<TablePiece>,
  weightColumn: string | undefined,
  encode: (table: Table) => EncodedTable,
  onPiece: (restate: (error: unknown) => never) => void,
): AsyncGenerator<Batch> {
  const told = new Set<string>();
  for await (const { table, repeated, restate } of pieces) {
    onPiece(restate);
    const encoded = encode(table);
    const { matrix, kept } = encoded;
    const notes = [
      ...table.notes,
      ...encoded.notes.map((note) =>
        note.replace(/\b[\d,]+ (gap|row)s?\b/, 'some $1s').replace(/[\d,]+ in "/g, '"'),
      ),
    ];
    warn(...notes.filter((note) => !told.has(note) && told.add(note)));
    const first = kept ? kept.filter((row) => row < repeated).length : repeated;
    const tableRows = Int32Array.from(
      { length: matrix.rows - first },
      (_, at) => kept?.[first + at] ?? first + at,
    );
    const data = {
      data: matrix.data.subarray(first * matrix.cols),
      rows: tableRows.length,
      cols: matrix.cols,
    };
    onPiece((error) => {
      try {
        return inFileTerms({ ...encoded, kept: tableRows })(error);
      } catch (inFile) {
        if (inFile instanceof Error) inFile.message = inFile.message.replace(/Batch \d+: (Option )?/, '');
        return restate(inFile);
      }
    });
    if (weightColumn === undefined) yield data;
    else {
      const column = applySteps({ steps: plainSteps([weightColumn]), missing: 'error' }, table);
      const byRow = new Float64Array(table.rows);
      column.matrix.data.forEach((weight, at) => (byRow[column.kept?.[at] ?? at] = weight));
      yield { data, weights: Float64Array.from(tableRows, (row) => byRow[row]) };
    }
    onPiece(rethrow);
  }
}

function rethrow(error: unknown): never {
  throw error;
}

/** Fits on the files' rows, and restates any error in the terms of the piece that it came from. */
function fitPieces(
  pieces: AsyncIterable<TablePiece>,
  flags: StreamFlags,
  encode: (table: Table) => EncodedTable,
  fit: (batches: AsyncIterable<Batch>) => Promise<StreamResult>,
): Promise<StreamResult> {
  let restate = rethrow;
  return fit(batchesOf(pieces, flags.weights, encode, (next) => (restate = next))).catch((error) =>
    restate(error),
  );
}

function tell(result: StreamResult, steps: PreparedTable['steps'], json?: boolean): void {
  const {
    k,
    rows,
    warnings,
    model: { weights = [] },
  } = result;
  const centroids = inOwnUnits({ steps }, result.centroids);
  const features = steps.flatMap(featureNames);
  const scaled = steps.some((step) => step.type === 'number' && step.scale !== 1);
  warn(...warnings.map((warning) => `warning: ${warning}`));
  if (json) return printJson({ k, rows, features, scaled, weights, centroids, warnings });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const lines = centroids.map((centroid, cluster) => [
    String(cluster),
    percent(weights[cluster] / total),
    ...centroid.slice(0, MOST_FEATURES).map((value) => rounded(value)),
  ]);
  const hidden = features.length - MOST_FEATURES;
  print([
    `Read ${counted(rows, 'row')}: ${counted(features.length, 'feature')}, ${counted(k, 'cluster')}`,
    '',
    ...aligned([['Cluster', 'Share', ...features.slice(0, MOST_FEATURES)], ...lines]),
    ...(hidden > 0 ? ['', `--json also gives the other ${counted(hidden, 'feature')}.`] : []),
  ]);
}

const save = (path: string | undefined, model: unknown): Promise<void> | undefined =>
  path === undefined ? undefined : writeWhole(path, `${JSON.stringify(model, null, 2)}\n`);

async function stream(files: string[], flags: StreamFlags): Promise<void> {
  const { k, seed, effort, metric, halfLife, weights, missing, scale } = flags;
  const paths = inputPaths(files);
  checkOutputs(paths, { model: flags.model });
  const backend = await openBackend(flags);
  let saved: TableModel | undefined;
  const encode = (table: Table): EncodedTable => {
    if (!saved) {
      const [columns, exclude, categorical] = [flags.columns, flags.exclude, flags.categorical].map((lists) =>
        splitNames(table, lists),
      );
      const prepared = prepareTable(table, {
        columns,
        exclude,
        categorical,
        weights,
        missing,
        scale,
        metric,
      });
      saved = tableModel(prepared, {} as KMeansModel);
      warn(...prepared.notes.filter((note) => !/^(Filled|Left out) /.test(note)));
    }
    return applySteps(saved, table);
  };
  const result = await fitPieces(piecesOf(paths, flags), flags, encode, (batches) =>
    kmeansStream(batches, { k, seed, effort, metric, halfLife, backend, onProgress: showFitProgress }),
  );
  await save(flags.model, { ...saved, model: result.model });
  tell(result, saved?.steps ?? [], flags.json);
}

async function update(modelPath: string, files: string[], flags: StreamFlags): Promise<void> {
  const { seed, halfLife, missing } = flags;
  const paths = inputPaths(files);
  // The old model may be replaced, since the new one is written whole.
  checkOutputs(paths, { model: flags.model });
  const backend = await openBackend(flags);
  const saved = await readModel(modelPath);
  const old = saved.kind === 'table' ? saved.model : saved;
  if (saved.kind !== 'table' && flags.weights !== undefined)
    throw usageError('--weights needs a model with named columns, from kmeans fit or kmeans stream.');
  const encode = (table: Table): EncodedTable =>
    saved.kind === 'table' ? applySteps(saved, table, { missing }) : encodeForBare(saved, table, missing);
  const result = await fitPieces(piecesOf(paths, flags), flags, encode, (batches) =>
    updateModel(old, batches, { seed, halfLife, backend, onProgress: showFitProgress }),
  );
  await save(flags.model, saved.kind === 'table' ? { ...saved, model: result.model } : result.model);
  tell(
    result,
    saved.kind === 'table' ? saved.steps : plainSteps(old.centroids[0].map((_, col) => String(col + 1))),
    flags.json,
  );
}

function addStreamFlags(command: Command): Command {
  return command
    .argument('[files...]', FILES_HELP)
    .option(
      '--half-life <rows>',
      "forget: a row's weight halves with each this many later rows",
      wholeNumber(1),
    )
    .option('--json', 'print the result as JSON');
}

export function streamCommand(): Command {
  const command = addStreamFlags(new Command('stream'))
    .description('fit a model in one pass and constant memory, from files or a pipe of any length')
    .requiredOption('-k, --k <n>', 'the number of clusters', wholeNumber(1))
    .option('--model <file.json>', 'save the model, for kmeans predict and kmeans update')
    .addHelpText('after', '\nExample:\n  gzip -dc events.csv.gz | kmeans stream -k 10 --model model.json')
    .action(stream);
  addTableFlags(command);
  addBackendFlags(command);
  return command;
}

export function updateCommand(): Command {
  const command = addStreamFlags(
    new Command('update').argument('<old>', 'a model, from kmeans fit or kmeans stream'),
  )
    .description('add new rows to a saved model, keeping the numbers of its clusters')
    .requiredOption('--model <file.json>', 'where to save the new model; it may be the old one')
    .option('--weights <column>', "the column of the rows' weights")
    .addOption(missingFlag('as in the fit'))
    .option('--seed <n>', 'runs repeat unless it is changed (default: 0)', wholeNumber(-Infinity))
    .addHelpText(
      'after',
      '\nExample:\n  kmeans update model.json today.csv --half-life 100000 --model model.json',
    )
    .action(update);
  addReadFlags(command);
  addBackendFlags(command);
  return command;
}
