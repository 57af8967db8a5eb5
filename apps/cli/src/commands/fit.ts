// `kmeans fit`: clusters a table, and tells what it found.
import { kmeans, type KMeansOptions, type KMeansResult } from '@kmeans-kit/core';
import { bestOf, chooseK, type ChooseKResult } from '@kmeans-kit/model-selection';
import { inOwnUnits, profileClusters, tableModel } from '@kmeans-kit/tables';
import { writeAllWhole, type Content } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { quickSilhouette, reportPage, sharedOptions, type SharedOptions } from '../analysis';
import { usageError } from '../failure';
import { withFitInput, type FitInput } from '../fit-input';
import { addBackendFlags, addTableFlags, choice, nonNegative, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, inputPaths, STANDARD_STREAM } from '../inputs';
import { checkOutputs, labelledRows } from '../outputs';
import { isFolder } from '../partition-input';
import { areSparse, fitSparse } from '../sparse';
import { summaryLines } from '../summary';
import { print, printCsv, printJson, warn } from '../terminal';
import { treeLines } from '../tree';

type VariantFlags = Pick<
  KMeansOptions,
  'init' | 'algorithm' | 'minSize' | 'maxSize' | 'maxIterations' | 'tolerance'
>;

export interface FitFlags extends TableFlags, VariantFlags {
  k?: number;
  max?: number;
  restarts?: number;
  out?: string;
  model?: string;
  report?: string;
  checkpoint?: string;
}

interface Fitted {
  result: KMeansResult;
  /** The sweep over K, if there was one. */
  sweep?: ChooseKResult;
}

/** The report's curves run at least this far, and a little past a K that is given. */
const CURVE_LENGTH = 10;
const LONGEST_CURVE = 50;

const EXAMPLES = `
Examples:
  kmeans fit customers.csv                     choose the number of clusters too
  kmeans fit customers.csv -k 4 --out labelled.csv --report report.html
  kmeans fit jan.xlsx feb.xlsx -k 5 --columns age,spend --categorical region --model model.json
  kmeans fit embeddings.npy -k 100 --metric cosine --effort fast --json
  kmeans fit shops.csv -k 8 --columns lat,lon --max-size 50
  gzip -dc big.csv.gz | kmeans fit -k 10`;

async function fitTable(
  { data, rows }: Pick<FitInput, 'data' | 'rows'>,
  flags: FitFlags,
  shared: SharedOptions,
): Promise<Fitted> {
  const { k, max, restarts, init, algorithm, minSize, maxSize, maxIterations, tolerance } = flags;
  const variant = { init, algorithm, minSize, maxSize, maxIterations, tolerance };
  const fitWith = (k: number): Promise<KMeansResult> =>
    restarts === undefined
      ? kmeans(data, { ...shared, ...variant, k })
      : bestOf(data, { ...shared, ...variant, k, restarts });

  if (k === undefined) {
    const sweep = await chooseK(data, { ...shared, kMin: Math.min(2, rows), kMax: max });
    const isPlain = [restarts, ...Object.values(variant)].every((value) => value === undefined);
    return { sweep, result: isPlain ? sweep.clustering : await fitWith(sweep.k) };
  }
  const result = await fitWith(k);
  if (flags.report === undefined) return { result };
  const kMax = max ?? Math.min(LONGEST_CURVE, Math.max(CURVE_LENGTH, k + 3));
  return { result, sweep: await chooseK(data, { ...shared, kMax }) };
}

function verdictOn(given: number | undefined, { result, sweep }: Fitted): string {
  if (!sweep) return `K = ${given} was given. To see how well it suits the data: kmeans choose-k`;
  if (given !== undefined) return `K = ${given} was given. Going by the data alone: ${sweep.summary}`;
  if (sweep.confidence !== 'none' || result.k === 1) return sweep.summary;
  return `There are no distinct clusters. The rows are split all the same, by the best K above 1, which is ${result.k}.`;
}

async function run(files: string[], flags: FitFlags): Promise<void> {
  const { out, model, report, checkpoint } = flags;
  const paths = inputPaths(files);
  if (flags.max !== undefined && flags.k !== undefined && report === undefined) {
    throw usageError('--max limits the choice of K, so it does not go with -k.');
  }
  checkOutputs(paths, { out: out && isFolder(out) ? undefined : out, model, report, checkpoint });
  if (areSparse(paths, flags)) {
    return fitSparse(paths, flags, async (data, backend) => {
      const fitted = await fitTable({ data, rows: data.rows }, flags, sharedOptions({}, flags, backend));
      return {
        result: fitted.result,
        verdict: fitted.sweep ? verdictOn(flags.k, fitted) : `K = ${flags.k} was given.`,
      };
    });
  }
  await withFitInput(paths, flags, (input) => fitAndTell(input, flags));
}

async function fitAndTell(input: FitInput, flags: FitFlags): Promise<void> {
  const { out, model, report } = flags;
  const shared = sharedOptions(input, flags, input.backend);
  const fitted = await fitTable(input, flags, shared).catch(input.restate);
  const { result, sweep } = fitted;
  const { prepared, labelled } = await input.describe(result);
  const silhouette = await quickSilhouette(prepared, labelled, shared, labelled !== result);
  const verdict = verdictOn(flags.k, fitted);
  warn(...result.warnings.map((warning) => `warning: ${warning}`));

  const outputs: { path: string; content: Content }[] = [];
  if (out !== undefined && out !== STANDARD_STREAM) outputs.push(...(await input.outputsFor(out, result)));
  if (model !== undefined)
    outputs.push({
      path: model,
      content: `${JSON.stringify(tableModel(prepared, result.model), null, 2)}\n`,
    });
  if (report !== undefined) {
    outputs.push({
      path: report,
      content: await reportPage(prepared, result, { curve: sweep?.curve ?? [], verdict, silhouette }),
    });
  }
  await writeAllWhole(outputs);

  const { rows } = input;
  const { table, features, scaled, setAside, filled, notes } = prepared;
  const clusters = profileClusters(prepared, labelled);
  if (flags.json) {
    const { k, inertia, distortion, sizes, iterations, converged, warnings } = result;
    const confidence = flags.k === undefined ? sweep?.confidence : undefined;
    if (confidence === 'none') warn(verdict);
    return printJson({
      k,
      rows,
      features,
      scaled,
      inertia,
      distortion,
      sizes,
      centroids: inOwnUnits(prepared, result.centroids),
      iterations,
      converged,
      traits: clusters.map(({ traits }) => traits),
      silhouette: silhouette ?? null,
      confidence: confidence ?? null,
      setAside,
      filled,
      dropped: table.rows - table.totals.length - rows,
      warnings,
      tree: result.tree?.map((node) => ({ ...node, centroid: inOwnUnits(prepared, [node.centroid])[0] })),
    });
  }
  const summary = summaryLines({
    name: table.name,
    rows,
    features,
    scaled,
    notes,
    clusters,
    result,
    silhouette,
    verdict,
  });
  summary.push(...treeLines(result));
  if (out !== STANDARD_STREAM) return print(summary);
  await printCsv(labelledRows(out, prepared, result));
  warn(...summary);
}

function addVariantFlags(command: Command): void {
  command
    .option('--max <n>', 'without -k, the largest K to try', wholeNumber(2))
    .option('--restarts <n>', 'keep the best of this many runs', wholeNumber(1))
    .addOption(
      choice('--init <name>', 'how the first centroids are chosen', ['kmeans++', 'kmeans||', 'random']),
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
      'write the rows with their cluster and distance; - for standard output. From .npy or Parquet also FOLDER/, or FILE.npy for the labels alone',
    )
    .option('--model <file.json>', 'save the model, for kmeans predict')
    .option('--report <file.html>', 'write a self-contained report')
    .option('--checkpoint <file>', 'save each pass here, and resume from it after a crash')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addTableFlags(command, addVariantFlags);
  addBackendFlags(command);
  return command;
}
