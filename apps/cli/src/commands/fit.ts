// `kmeans fit`: clusters a table, and tells what it found.
import { existsSync } from 'node:fs';
import type { KMeansOptions } from '@kmeans-kit/core';
import { chooseK, type ChooseKResult } from '@kmeans-kit/model-selection';
import {
  byRow,
  fitTable,
  inOwnUnits,
  type PreparedRows,
  type TableFit,
  tableModel,
} from '@kmeans-kit/tables';
import {
  type Content,
  joinedCsv,
  npyFile,
  type PreparedPartitions,
  writeAllWhole,
  writeLabelledFolder,
} from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { asJson, asPage, reportOn, type SharedOptions } from '../fit-report';
import { addBackendFlags, addTableFlags, choice, nonNegative, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, inputPaths, isFolder, isNpy, STANDARD_STREAM, withRows } from '../input';
import { catchInterrupts } from '../interrupt';
import { modelText } from '../models';
import { usageError, warnOf } from '../notices';
import { checkCsvOutput, checkOutputs, csvOptions } from '../outputs';
import { showFitProgress } from '../progress';
import { sparseFormat } from '../sparse-input';
import { startingCentroids } from '../starting-centroids';
import { summaryLines } from '../summary';
import { print, printCsv, printJson, warn } from '../terminal';

type VariantFlags = Pick<KMeansOptions, 'algorithm' | 'minSize' | 'maxSize' | 'maxIterations' | 'tolerance'>;

export interface FitFlags extends TableFlags, VariantFlags {
  k?: number;
  max?: number;
  restarts?: number;
  init?: string;
  centroids?: string;
  out?: string;
  model?: string;
  report?: string;
  checkpoint?: string;
}

/** The report's curves run at least this far, and a little past a K that is given. */
const CURVE_LENGTH = 10;
const LONGEST_CURVE = 50;

const SEEDINGS = ['kmeans++', 'kmeans||', 'random'] as const;

const EXAMPLES = `
Examples:
  kmeans fit customers.csv                     choose the number of clusters too
  kmeans fit customers.csv -k 4 --out labelled.csv --report report.html
  kmeans fit jan.xlsx feb.xlsx -k 5 --columns age,spend --categorical region --model model.json
  kmeans fit embeddings.npy -k 100 --metric cosine --effort fast --json
  kmeans fit shops.csv -k 8 --columns lat,lon --max-size 50
  gzip -dc big.csv.gz | kmeans fit -k 10`;

function verdictOn({ k, choice }: TableFit, sweep?: ChooseKResult): string {
  if (choice) return choice.summary;
  return `K = ${k} was given. ${sweep ? `Going by the data alone: ${sweep.summary}` : 'To see how well it suits the data: kmeans choose-k'}`;
}

const initFile = ({ init }: FitFlags): string | undefined =>
  SEEDINGS.includes(init as never) ? undefined : init;

function labelledRows(
  rows: PreparedRows | PreparedPartitions,
  result: TableFit,
  out: string,
  { backend }: FitFlags,
): Content {
  if (isNpy(out)) return npyFile(byRow(rows, result.labels, -1));
  const options = csvOptions(out);
  return backend === 'bullmq' && 'scan' in rows
    ? joinedCsv(rows, result, out, options.delimiter)
    : rows.csv(result, options);
}

async function fitAndTell(rows: PreparedRows, shared: SharedOptions, flags: FitFlags): Promise<void> {
  const { max, restarts, algorithm, minSize, maxSize, maxIterations, tolerance } = flags;
  const { out, model, centroids, report: page } = flags;
  const path = initFile(flags);
  const start = path === undefined ? undefined : await startingCentroids(path, rows.plan);
  const [k, init] = [flags.k ?? start?.length, start ?? (flags.init as KMeansOptions['init'])];
  const result = await fitTable(rows, {
    ...shared,
    ...{ k, kMax: max, restarts, init, algorithm, minSize, maxSize, maxIterations, tolerance },
  });
  const kMax = max ?? Math.min(LONGEST_CURVE, Math.max(CURVE_LENGTH, result.k + 3));
  const sweep =
    page && !result.choice
      ? await chooseK(rows.data, { ...shared, weights: rows.weights, kMin: 2, kMax })
      : undefined;
  const report = {
    ...(await reportOn(rows, result, shared)),
    verdict: verdictOn(result, sweep),
  };
  warnOf(result.warnings);

  const outputs: { path: string; content: Content }[] = [];
  if (page) outputs.push({ path: page, content: await asPage(report, rows, result, sweep?.curve) });
  if (model)
    outputs.push({
      path: model,
      content: modelText(rows.plan.steps.length > 0 ? tableModel(rows.plan, result) : result.model),
    });
  if (centroids) {
    const values = Float64Array.from(inOwnUnits(rows.plan, result.centroids).flat());
    outputs.push({ path: centroids, content: npyFile(values, [result.k, values.length / result.k]) });
  }
  if (out && isFolder(out)) {
    // Ending by `process.exit` removes the draft.
    if (!shared.signal) catchInterrupts(0);
    await writeLabelledFolder(rows as PreparedPartitions, result, out);
  } else if (out && out !== STANDARD_STREAM)
    outputs.push({ path: out, content: labelledRows(rows, result, out, flags) });
  await writeAllWhole(outputs);

  if (flags.json && result.choice?.confidence === 'none') warn(report.verdict);
  if (flags.json) return printJson(asJson(report));
  if (out !== STANDARD_STREAM) return print(summaryLines(report));
  await printCsv(rows.csv(result, csvOptions(out)));
  warn(...summaryLines(report));
}

async function run(files: string[], flags: FitFlags): Promise<void> {
  const { out, model, report, centroids, checkpoint, seed, effort, metric } = flags;
  const paths = inputPaths(files);
  if (flags.max !== undefined && flags.k !== undefined && report === undefined) {
    throw usageError('--max limits the choice of K, so it does not go with -k.');
  }
  if (centroids !== undefined && !isNpy(centroids))
    throw usageError('--centroids writes a NumPy array. End its name in .npy.');
  if (isFolder(out) && sparseFormat(paths, flags))
    throw usageError('A sparse file is labelled in one file, not a folder.');
  const init = initFile(flags);
  if (init !== undefined && !existsSync(init))
    throw usageError(`--init must be ${SEEDINGS.join(', ')} or a file, and there is no file ${init}.`);
  checkCsvOutput(flags);
  checkOutputs(paths, { [isFolder(out) ? 'folder' : 'out']: out, model, report, centroids, checkpoint });
  await withRows(paths, flags, (rows, on) =>
    fitAndTell(rows, { ...on, seed, effort, metric, onProgress: showFitProgress }, flags),
  );
}

function addVariantFlags(command: Command): void {
  command
    .option('--max <n>', 'without -k, the largest K to try', wholeNumber(2))
    .option('--restarts <n>', 'keep the best of this many runs', wholeNumber(1))
    .option(
      '--init <name|file>',
      `how the first centroids are chosen: ${SEEDINGS.join(', ')}, or from a model or a file of them`,
    )
    .addOption(choice('--algorithm <name>', 'by default lloyd', ['lloyd', 'mini-batch', 'bisecting']))
    .option('--min-size <n>', 'the fewest rows in a cluster', wholeNumber(1))
    .option('--max-size <n>', 'the most rows in a cluster', wholeNumber(1))
    .option('--max-iterations <n>', 'in one run (default: 300)', wholeNumber(1))
    .option('--tolerance <x>', 'stop when J falls by less than this fraction (default: 0.0001)', nonNegative);
}

export function fitCommand(): Command {
  const command = new Command('fit')
    .description('cluster the rows of a table')
    .argument('[files...]', FILES_HELP)
    .option('-k, --k <n>', 'the number of clusters; chosen from the data if left out', wholeNumber(1))
    .option('--json', 'print the result as JSON')
    .option(
      '--out <file.csv>',
      'write the rows with their cluster and distance; - for standard output. Also FOLDER/, or FILE.npy for the labels alone',
    )
    .option('--model <file.json>', 'save the model, for kmeans predict')
    .option('--centroids <file.npy>', "save the centroids, in the file's own units")
    .option('--report <file.html>', 'write a self-contained report')
    .option('--checkpoint <file>', 'save each pass here, and resume from it after a crash')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addTableFlags(command, addVariantFlags);
  addBackendFlags(command);
  return command;
}
