// `kmeans predict`: assigns the rows of new files to a saved model's clusters.
import { KMeansError, parseModel, predict, type KMeansModel } from '@kmeans-kit/core';
import {
  applySteps,
  counted,
  judgeColumns,
  parseTableModel,
  plainSteps,
  type EncodedTable,
  type MissingPolicy,
  type Table,
  type TableModel,
} from '@kmeans-kit/tables';
import { writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend, type BackendFlags } from '../backends';
import { inFileTerms, usageError } from '../failure';
import { addBackendFlags, addReadFlags, missingFlag, type ReadFlags } from '../flags';
import { FILES_HELP, inputPaths, openSource, readFiles, STANDARD_STREAM } from '../inputs';
import { checkCsvOutput, checkOutputs, labelledRows } from '../outputs';
import { areSparse, predictSparse } from '../sparse';
import { aligned, percent, print, printCsv, printJson, warn } from '../terminal';

interface PredictFlags extends ReadFlags, BackendFlags {
  out?: string;
  json?: boolean;
  missing?: MissingPolicy;
}

const LARGEST_MODEL = 500 * 2 ** 20;

const EXAMPLES = `
Examples:
  kmeans predict model.json new.csv                      print the labelled rows
  kmeans predict model.json new.xlsx --out labelled.csv`;

/** A table's model, or a bare one saved from the library's `kmeans`. */
export async function readModel(path: string): Promise<TableModel | KMeansModel> {
  const source = await openSource(path);
  if (source.size > LARGEST_MODEL) throw new KMeansError('too-large', `${path} is too large to be a model.`);
  const text = new TextDecoder().decode(await source.read(0, source.size));
  try {
    return /"kind"\s*:\s*"table"/.test(text) ? parseTableModel(text) : parseModel(text);
  } catch (error) {
    throw error instanceof KMeansError ? new KMeansError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** A bare model has no names and no medians, so it takes the numeric columns in order, and fills no gap. */
export function encodeForBare(
  model: KMeansModel,
  table: Table,
  missing: MissingPolicy = 'error',
): EncodedTable {
  if (missing === 'median') throw usageError('This model has no medians. Use --missing drop.');
  const cols = model.centroids[0].length;
  const columns =
    table.columns.length === cols
      ? table.columns
      : judgeColumns(table).filter(({ role }) => role === 'feature');
  const steps = plainSteps(columns.map(({ name }) => name));
  if (steps.length === cols) return applySteps({ steps, missing }, table, { inPlace: true });
  throw new KMeansError(
    'invalid-data',
    `${table.name} has ${counted(steps.length, 'numeric column')}, but the model has ${cols}.`,
  );
}

async function run(modelPath: string, files: string[], flags: PredictFlags): Promise<void> {
  const paths = inputPaths(files);
  checkCsvOutput(flags);
  checkOutputs([modelPath, ...paths], { out: flags.out });
  const backend = await openBackend(flags);
  const saved = await readModel(modelPath);
  if (areSparse(paths, flags)) return predictSparse(saved, paths, flags);
  const table = await readFiles(paths, flags, backend);
  const { missing, json, out = json ? undefined : STANDARD_STREAM } = flags;
  const model = saved.kind === 'table' ? saved.model : saved;
  const encoded =
    saved.kind === 'table'
      ? applySteps(saved, table, { missing, inPlace: true })
      : encodeForBare(saved, table, missing);
  warn(...encoded.notes);
  const labels = await predict(model, encoded.matrix, { backend }).catch(inFileTerms(encoded));

  if (out === STANDARD_STREAM) return printCsv(labelledRows(out, encoded, { labels, model }));
  if (out !== undefined) await writeWhole(out, labelledRows(out, encoded, { labels, model }));
  const sizes = model.centroids.map(() => 0);
  for (const label of labels) sizes[label]++;
  if (json) {
    const byRow = new Array<number | null>(table.rows).fill(null);
    labels.forEach((label, index) => (byRow[encoded.kept?.[index] ?? index] = label));
    return printJson({ k: sizes.length, rows: labels.length, sizes, labels: byRow });
  }
  const lines = sizes.map((size, cluster) => [String(cluster), String(size), percent(size / labels.length)]);
  print([
    `${table.name}: ${counted(labels.length, 'row')}`,
    '',
    ...aligned([['Cluster', 'Rows', 'Share'], ...lines]),
  ]);
}

export function predictCommand(): Command {
  const command = new Command('predict')
    .description("assign new rows to a saved model's clusters")
    .argument('<model>', 'from kmeans fit --model')
    .argument('[files...]', FILES_HELP)
    .option('--out <file.csv>', 'write the labelled rows here, not to standard output')
    .option('--json', "print the clusters' sizes and each row's label as JSON")
    .addOption(missingFlag('as in the fit'))
    .addHelpText('after', EXAMPLES)
    .action(run);
  addReadFlags(command);
  addBackendFlags(command);
  return command;
}
