// `kmeans stream` and `kmeans update`: a model from rows that are read a few megabytes at a time.
import { type KMeansModel, kmeansStream, type StreamResult, updateModel } from '@kmeans-kit/core';
import {
  applySteps,
  counted,
  type EncodedTable,
  featureNames,
  inOwnUnits,
  plainSteps,
  prepareTable,
  type Table,
  type TableModel,
  tableModel,
} from '@kmeans-kit/tables';
import { writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend } from '../backends';
import { usageError } from '../failure';
import {
  addBackendFlags,
  addReadFlags,
  addTableFlags,
  missingFlag,
  type TableFlags,
  wholeNumber,
} from '../flags';
import { FILES_HELP, inputPaths, splitNames } from '../inputs';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
import { fitPieces, sampleFiles } from '../stream-input';
import { aligned, percent, print, printJson, rounded, warn } from '../terminal';
import { encodeForBare, readModel } from './predict';

interface StreamFlags extends TableFlags {
  k: number;
  model?: string;
  halfLife?: number;
}

const MOST_FEATURES = 8;

function tell(result: StreamResult, steps: TableModel['steps'], json?: boolean): void {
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

/** The steps that prepare a table's columns, as a model that has no centroids yet. */
function chooseSteps(table: Table, flags: StreamFlags): TableModel {
  const { weights, missing, scale, metric } = flags;
  const [columns, exclude, categorical] = [flags.columns, flags.exclude, flags.categorical].map((lists) =>
    splitNames(table, lists),
  );
  const prepared = prepareTable(table, { columns, exclude, categorical, weights, missing, scale, metric });
  // Gaps are told of as the rows go by.
  warn(...prepared.notes.filter((note) => !/^(Filled|Left out) /.test(note)));
  return tableModel(prepared, {} as KMeansModel);
}

async function stream(files: string[], flags: StreamFlags): Promise<void> {
  const { k, seed, effort, metric, halfLife } = flags;
  const paths = inputPaths(files);
  checkOutputs(paths, { model: flags.model });
  const backend = await openBackend(flags);
  // A fault in the sample is left for the pass over all the rows, which knows its line.
  let saved = await sampleFiles(paths, flags)
    .then((sample) => sample && chooseSteps(sample, flags))
    .catch(() => undefined);
  const sampled = saved !== undefined;
  let pieces = 0;
  const encode = (table: Table): EncodedTable => {
    if (++pieces === 2 && !sampled)
      warn('The features and their scales were chosen from the first rows alone.');
    return applySteps((saved ??= chooseSteps(table, flags)), table);
  };
  const result = await fitPieces(paths, flags, encode, (batches) =>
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
  const result = await fitPieces(paths, flags, encode, (batches) =>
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
