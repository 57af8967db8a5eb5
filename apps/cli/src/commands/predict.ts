// `kmeans predict`: assigns the rows of new files to a saved model's clusters.
import { predict, type SparseMatrix } from '@kmeans-kit/core';
import {
  addResiduals,
  byRow,
  counted,
  driftNotices,
  type Encoded,
  type EncodedRows,
  encodedRows,
  type Residuals,
} from '@kmeans-kit/tables';
import { npyFile, writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend } from '../backends';
import { addBackendFlags, addReadFlags, missingFlag, naFlag } from '../flags';
import {
  encodedBatches,
  FILES_HELP,
  type InputFlags,
  inputPaths,
  isNpy,
  openSources,
  STANDARD_STREAM,
} from '../input';
import { bareModel, innerModel, readingAs, readModel, recipeOf } from '../models';
import { inFileTerms, warnOf, worded } from '../notices';
import { checkCsvOutput, checkOutputs, csvOptions } from '../outputs';
import { foldUnseen, noting, rereadable, sparseFile, sparseRowBatches, widened } from '../sparse-input';
import { sizeLines } from '../summary';
import { print, printCsv, printJson } from '../terminal';

const EXAMPLES = `
Examples:
  kmeans predict model.json new.csv                      print the labelled rows
  kmeans predict model.json new.xlsx --out labelled.csv`;

async function run(modelPath: string, files: string[], flags: InputFlags): Promise<void> {
  const paths = inputPaths(files);
  const { json, out = json ? undefined : STANDARD_STREAM } = flags;
  checkCsvOutput(flags);
  checkOutputs([modelPath, ...paths], { out });
  const backend = await openBackend(flags);
  const saved = await readModel(modelPath);
  let model = innerModel(saved);
  const sizes = model.centroids.map(() => 0);
  const runs: Int32Array[] = [];
  const csvPath = isNpy(out) ? undefined : out;
  let name = '';
  let residuals: Residuals | undefined;

  async function* batches(): AsyncGenerator<[EncodedRows, Encoded?]> {
    const sources = await openSources(paths);
    const file = sparseFile(sources, flags);
    if (!file) {
      for await (const encoded of encodedBatches(
        sources,
        readingAs(saved, flags),
        (table) => recipeOf(saved, table, flags),
        csvPath !== undefined,
      ))
        yield [encodedRows(encoded), encoded];
      return;
    }
    const { metric, centroids } = bareModel(saved);
    const cols = centroids[0].length;
    const read = file.format === 'mtx' ? await rereadable(file) : file;
    for await (const rows of noting(
      sparseRowBatches(read, { metric, cols }, backend, centroids.length * cols),
    )) {
      const matrix = rows.data as SparseMatrix;
      if (file.format === 'svmlight') {
        foldUnseen(matrix, cols);
        model = widened(bareModel(saved), matrix.cols);
      }
      yield [rows];
    }
  }

  function allLabels(): Int32Array {
    const all = new Int32Array(runs.reduce((length, run) => length + run.length, 0));
    runs.reduce((at, run) => (all.set(run, at), at + run.length), 0);
    return all;
  }

  async function* labelled(): AsyncGenerator<string | Uint8Array> {
    for await (const [rows, encoded] of batches()) {
      name = rows.name;
      const labels =
        rows.rows === 0 || rows.kept?.length === 0
          ? new Int32Array(0)
          : await predict(model, rows.data, { backend }).catch((error) => inFileTerms(error, rows));
      for (const label of labels) sizes[label]++;
      if (encoded && 'baseline' in saved) residuals = addResiduals(residuals, encoded, { labels, model });
      if (json || isNpy(out)) runs.push(byRow(rows, labels, -1));
      if (csvPath !== undefined) yield* rows.csv({ labels, model }, csvOptions(csvPath));
    }
    if (isNpy(out)) yield* npyFile(allLabels());
  }

  await (out === undefined || out === STANDARD_STREAM ? printCsv(labelled()) : writeWhole(out, labelled()));
  const rows = sizes.reduce((sum, size) => sum + size);
  const warnings = saved.kind === 'table' ? worded(driftNotices(saved, residuals)) : [];
  warnOf(warnings);
  if (json)
    printJson({
      k: sizes.length,
      rows,
      sizes,
      warnings,
      labels: Array.from(allLabels(), (label) => (label < 0 ? null : label)),
    });
  else if (out !== STANDARD_STREAM) print([`${name}: ${counted(rows, 'row')}`, '', ...sizeLines(sizes)]);
}

export function predictCommand(): Command {
  const command = new Command('predict')
    .description("assign new rows to a saved model's clusters")
    .argument('<model>', 'from kmeans fit --model')
    .argument('[files...]', FILES_HELP)
    .option(
      '--out <file.csv>',
      'write the labelled rows here, not to standard output; FILE.npy for the labels alone',
    )
    .option('--json', "print the clusters' sizes and each row's label as JSON")
    .addOption(missingFlag('as in the fit'))
    .addOption(naFlag())
    .addHelpText('after', EXAMPLES)
    .action(run);
  addReadFlags(command);
  addBackendFlags(command);
  return command;
}
