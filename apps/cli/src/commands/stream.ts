// `kmeans stream` and `kmeans update`: a model from rows that are read a few megabytes at a time.
import { type Batch, kmeansStream, type StreamResult, updateModel } from '@kmeans-kit/core';
import * as tables from '@kmeans-kit/tables';
import { planSources, writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend } from '../backends';
import { asJson, type FitReport } from '../fit-report';
import {
  addBackendFlags,
  addReadFlags,
  addTableFlags,
  missingFlag,
  type TableFlags,
  wholeNumber,
} from '../flags';
import { encodedBatches, FILES_HELP, fileOptions, inputPaths, openSources, sparseFormat } from '../input';
import { innerModel, modelText, readModel, recipeOf, type SavedModel } from '../models';
import { inFileTerms, usageError } from '../notices';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
import { summaryLines } from '../summary';
import { print, printJson, warn } from '../terminal';

interface StreamFlags extends TableFlags {
  k: number;
  model?: string;
  halfLife?: number;
}

async function openInputs(files: string[], flags: StreamFlags): Promise<tables.Source[]> {
  const paths = inputPaths(files);
  if (sparseFormat(paths, flags)) throw usageError('Streams and updates take tables, not sparse files.');
  // An old model may be replaced, since the new one is written whole.
  checkOutputs(paths, { model: flags.model });
  return openSources(paths);
}

/** Fits the batches, saves the model, and tells of it. */
async function fitBatches(
  sources: tables.Source[],
  flags: StreamFlags,
  recipeFor: (first: tables.Table) => tables.Recipe & { notices?: tables.Notice[] },
  fit: (batches: AsyncIterable<Batch>) => Promise<StreamResult>,
  toSave: (recipe: tables.Recipe, result: StreamResult) => SavedModel,
): Promise<void> {
  let recipe!: ReturnType<typeof recipeFor>;
  let current!: tables.EncodedRows;
  async function* batches(): AsyncGenerator<Batch> {
    for await (const encoded of encodedBatches(sources, flags, (table) => (recipe = recipeFor(table)))) {
      current = tables.encodedRows(encoded);
      yield encoded.weights ? { data: encoded.matrix, weights: encoded.weights } : encoded.matrix;
    }
  }
  const result = await fit(batches()).catch((error) => inFileTerms(error, current));
  if (flags.model !== undefined) await writeWhole(flags.model, modelText(toSave(recipe, result)));
  warn(...result.warnings.map((warning) => `warning: ${warning}`));
  const { steps, notices = [] } = recipe;
  const report: FitReport = {
    name: current.name,
    rows: result.rows,
    plan: {
      steps,
      features: steps.flatMap(tables.featureNames),
      scaled: steps.some((step) => step.type === 'number' && step.scale !== 1),
      // Gaps are told of once all the rows have gone by.
      notices: notices.filter(({ code }) => code !== 'filled' && code !== 'dropped'),
    },
    result,
    clusters: tables
      .inOwnUnits(recipe, result.centroids)
      .map((centre) => ({ size: NaN, centre, traits: [] })),
  };
  if (flags.json) printJson(asJson(report));
  else print(summaryLines(report));
}

async function stream(files: string[], flags: StreamFlags): Promise<void> {
  const { k, seed, effort, metric, halfLife } = flags;
  const sources = await openInputs(files, flags);
  const backend = await openBackend(flags);
  const options = fileOptions(flags, backend);
  // A pipe can be read only once, so its plan comes from its first batch.
  const plan = sources.some(({ isPipe }) => isPipe) ? undefined : await planSources(sources, options);
  await fitBatches(
    sources,
    flags,
    (first) => plan ?? tables.planTable(first, options.prepare),
    (batches) =>
      kmeansStream(batches, { k, seed, effort, metric, halfLife, backend, onProgress: showFitProgress }),
    (recipe, { model }) => tables.tableModel(recipe, model),
  );
}

async function update(modelPath: string, files: string[], flags: StreamFlags): Promise<void> {
  const { seed, halfLife } = flags;
  const sources = await openInputs(files, flags);
  const backend = await openBackend(flags);
  const saved = await readModel(modelPath);
  await fitBatches(
    sources,
    flags,
    (first) => recipeOf(saved, first, flags),
    (batches) =>
      updateModel(innerModel(saved), batches, { seed, halfLife, backend, onProgress: showFitProgress }),
    (_, { model }) => (saved.kind === 'table' ? { ...saved, model } : model),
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
    .description('fit a model in constant memory, from files or a pipe of any length')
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
