// `kmeans stream` and `kmeans update`: a model from rows that are read a few megabytes at a time.
import {
  type Batches,
  type KMeansModel,
  kmeansStream,
  type SparseData,
  type StreamResult,
  type TensorBackend,
  updateModel,
} from '@kmeans-kit/core';
import * as tables from '@kmeans-kit/tables';
import { planSources, spooled, writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend } from '../backends';
import { fitBatches, type Streamed } from '../fit-batches';
import { asJson, type FitReport } from '../fit-report';
import {
  addBackendFlags,
  addReadFlags,
  addTableFlags,
  missingFlag,
  naFlag,
  type TableFlags,
  wholeNumber,
} from '../flags';
import { FILES_HELP, fileOptions, inputPaths, openSources } from '../input';
import { bareModel, innerModel, modelText, readingAs, readModel, recipeOf, type SavedModel } from '../models';
import { inFileTerms, usageError, warnOf, worded } from '../notices';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
import {
  noting,
  rereadable,
  type SparseFile,
  sparseFile,
  sparseRowBatches,
  widened,
  widthOf,
} from '../sparse-input';
import { summaryLines } from '../summary';
import { print, printJson } from '../terminal';

interface StreamFlags extends TableFlags {
  k: number;
  model?: string;
  halfLife?: number;
}

function checkedPaths(files: string[], flags: StreamFlags): readonly string[] {
  const paths = inputPaths(files);
  // An old model may be replaced, since the new one is written whole.
  checkOutputs(paths, { model: flags.model });
  return paths;
}

async function saveAndTell(report: FitReport, saved: SavedModel, flags: StreamFlags): Promise<void> {
  if (flags.model !== undefined) await writeWhole(flags.model, modelText(saved));
  warnOf(report.result.warnings);
  if (flags.json) printJson(asJson(report));
  else print(summaryLines(report));
}

/** `fit` is told the width of the rows, if that may be more than the `old` model's. */
async function fitSparse(
  given: SparseFile,
  flags: StreamFlags,
  backend: TensorBackend,
  fit: (batches: Batches, cols: number) => Promise<StreamResult>,
  old?: KMeansModel,
): Promise<void> {
  const file = await rereadable(given);
  const cols = Math.max(await widthOf(file), old?.centroids[0].length ?? 0);
  let last!: tables.PreparedRows;
  async function* batches(): AsyncGenerator<SparseData> {
    const { metric } = old ?? flags;
    for await (last of noting(sparseRowBatches(file, { metric, cols }, backend, cols)))
      yield last.data as SparseData;
  }
  const result = await fit(batches(), cols).catch((error) => inFileTerms(error, last));
  const { model } = result;
  const profile = await last.profile({ model, sizes: model.weights ?? [], labels: new Int32Array(0) });
  const plan = { ...last.plan, notices: [] };
  await saveAndTell({ ...profile, name: last.name, rows: result.rows, plan, result }, model, flags);
}

function reportOn({ name, recipe, result }: Streamed): FitReport {
  const { steps, notices = [] } = recipe;
  const { centroids, model } = result;
  const features = steps.flatMap(tables.featureNames);
  const weights = model.weights ?? [];
  const total = weights.reduce((sum, weight) => sum + weight);
  const mean = centroids[0].map((_, col) =>
    centroids.reduce((sum, centroid, at) => sum + (centroid[col] * weights[at]) / total, 0),
  );
  const [overall, ...centres] = tables.inOwnUnits(recipe, [mean, ...centroids]);
  return {
    name,
    rows: result.rows,
    plan: {
      steps,
      features,
      scaled: steps.some((step) => step.type !== 'category' && step.scale !== 1),
      // Gaps were told of once all the rows had gone by.
      notices: notices.filter(({ code }) => !['filled', 'gaps', 'dropped', 'zeros'].includes(code)),
    },
    result,
    measures: features.map((feature, at) => ({ name: feature, statistic: 'mean', all: overall[at] })),
    clusters: centres.map((centre, at) => ({
      size: weights[at],
      centre,
      figures: centre,
      scores: [],
      traits: [],
    })),
  };
}

async function stream(files: string[], flags: StreamFlags): Promise<void> {
  const { k, seed, effort, metric, halfLife } = flags;
  if (flags.describe)
    throw usageError('--describe needs the labels, which a stream does not keep. Use kmeans fit.');
  const paths = checkedPaths(files, flags);
  const backend = await openBackend(flags);
  const fit = (batches: Batches): Promise<StreamResult> =>
    kmeansStream(batches, { k, seed, effort, metric, halfLife, backend, onProgress: showFitProgress });
  const given = await openSources(paths);
  const file = sparseFile(given, flags);
  if (file) return fitSparse(file, flags, backend, fit);
  // Where the flags settle the features, a pipe need not be kept for a second pass.
  const { columns, scale, categorical, missing } = flags;
  const isSettled = columns && scale === 'none' && !categorical && missing !== 'median';
  const sources = isSettled ? given : await Promise.all(given.map(spooled));
  const options = fileOptions(flags, backend);
  const plan = sources.some(({ isPipe }) => isPipe) ? undefined : await planSources(sources, options);
  const streamed = await fitBatches(
    sources,
    flags,
    backend,
    (first) => plan ?? tables.planTable(first, options.prepare),
    fit,
  );
  const { model } = streamed.result;
  // Rows that have been forgotten would make a poor baseline.
  const residuals = halfLife === undefined ? await streamed.residualsOf(model) : undefined;
  await saveAndTell(
    reportOn(streamed),
    { ...tables.tableModel(streamed.recipe, model), baseline: residuals && tables.baselineOf(residuals) },
    flags,
  );
}

async function update(modelPath: string, files: string[], flags: StreamFlags): Promise<void> {
  const { seed, halfLife } = flags;
  const paths = checkedPaths(files, flags);
  const backend = await openBackend(flags);
  const saved = await readModel(modelPath);
  const addTo = (batches: Batches, cols = 0): Promise<StreamResult> =>
    updateModel(widened(innerModel(saved), cols), batches, {
      seed,
      halfLife,
      backend,
      onProgress: showFitProgress,
    });
  const sources = await openSources(paths);
  const file = sparseFile(sources, flags);
  if (file) return fitSparse(file, flags, backend, addTo, bareModel(saved));
  const streamed = await fitBatches(
    sources,
    readingAs(saved, flags),
    backend,
    (first) => recipeOf(saved, first, flags),
    addTo,
  );
  const { model, rows, warnings } = streamed.result;
  if (saved.kind !== 'table') return saveAndTell(reportOn(streamed), model, flags);
  let { baseline } = saved;
  const after = baseline && (await streamed.residualsOf(model));
  if (baseline && after) {
    warnings.push(...worded(tables.driftNotices(saved, await streamed.residualsOf(saved.model))));
    const [old, total] = [saved.model, model].map(({ weights = [] }) =>
      weights.reduce((sum, weight) => sum + weight),
    );
    const share = Math.max(0, 1 - (old * 2 ** (-rows / (halfLife ?? Infinity))) / total);
    baseline =
      model.centroids.length === baseline.shares.length
        ? tables.blend(baseline, tables.baselineOf(after), share)
        : undefined;
  }
  await saveAndTell(reportOn(streamed), { ...saved, model, baseline }, flags);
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
    .addOption(naFlag())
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
