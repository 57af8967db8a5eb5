// `kmeans choose-k`: tells how many clusters a table has, and how sure that is.
import { chooseK, type ChooseKResult } from '@kmeans-kit/model-selection';
import { counted } from '@kmeans-kit/tables';
import { writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { quickSilhouette, reportPage, sharedOptions } from '../analysis';
import { openBackend } from '../backends';
import { inFileTerms } from '../failure';
import { addBackendFlags, addTableFlags, choice, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, inputPaths, prepareFiles } from '../inputs';
import { checkOutputs } from '../outputs';
import { aligned, print, printJson, rounded } from '../terminal';

const METHODS = ['auto', 'elbow', 'silhouette', 'calinski-harabasz', 'davies-bouldin', 'gap'] as const;

interface ChooseKFlags extends TableFlags {
  max?: number;
  method?: (typeof METHODS)[number];
  report?: string;
}

const BAR_WIDTH = 30;

const EXAMPLES = `
Examples:
  kmeans choose-k customers.csv
  kmeans choose-k customers.csv --max 20 --report report.html`;

function curveLines({ k: chosen, elbow, curve }: ChooseKResult): string[] {
  const rows = curve.map(({ k, inertia, silhouette }) => [
    String(k),
    rounded(inertia, 6),
    silhouette?.toFixed(3) ?? '',
    '█'.repeat(Math.round((BAR_WIDTH * inertia) / curve[0].inertia) || 0),
    [k === chosen ? 'chosen' : '', k === elbow ? 'elbow' : ''].filter(Boolean).join(', '),
  ]);
  return aligned([['K', 'Inertia', 'Silhouette', '', ''], ...rows], [3, 4]);
}

async function run(files: string[], flags: ChooseKFlags): Promise<void> {
  const { max, method, report } = flags;
  const paths = inputPaths(files);
  checkOutputs(paths, { report });
  const backend = await openBackend(flags);
  const prepared = await prepareFiles(paths, flags, backend);
  const { table, matrix, features, scaled, notes } = prepared;
  const shared = sharedOptions(prepared, flags, backend);
  const sweep = await chooseK(matrix, { ...shared, kMax: max, method }).catch(inFileTerms(prepared));
  const { clustering, ...answer } = sweep;
  if (report !== undefined) {
    const silhouette = await quickSilhouette(prepared, clustering, shared);
    await writeWhole(
      report,
      await reportPage(prepared, clustering, { curve: sweep.curve, verdict: sweep.summary, silhouette }),
    );
  }
  if (flags.json) return printJson({ ...answer, rows: matrix.rows, features, scaled });
  const heading = `${table.name}: ${counted(matrix.rows, 'row')}, ${counted(features.length, 'feature')}`;
  const sampled =
    sweep.sweptRows < matrix.rows ? [`Swept over a sample of ${counted(sweep.sweptRows, 'row')}.`] : [];
  print([heading, ...notes, ...sampled, '', ...curveLines(sweep), '', sweep.summary]);
}

export function chooseKCommand(): Command {
  const command = new Command('choose-k')
    .description('find how many clusters a table has')
    .argument('[files...]', FILES_HELP)
    .option('--max <n>', 'the largest K to try', wholeNumber(2))
    .addOption(choice('--method <name>', 'how K is judged; by default auto', METHODS))
    .option('--json', 'print the choice and the curve as JSON')
    .option('--report <file.html>', 'write a self-contained report')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addTableFlags(command);
  addBackendFlags(command);
  return command;
}
