// `kmeans choose-k`: tells how many clusters a table has, and how sure that is.
import { chooseK, type ChooseKResult } from '@kmeans-kit/model-selection';
import { counted } from '@kmeans-kit/tables';
import { writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { asPage, reportOn } from '../fit-report';
import { addBackendFlags, addTableFlags, choice, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, inputPaths, withRows } from '../input';
import { worded } from '../notices';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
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
  const { max, method, report, seed, effort, metric } = flags;
  const paths = inputPaths(files);
  checkOutputs(paths, { report });
  await withRows(paths, flags, async (input, on) => {
    const shared = { ...on, seed, effort, metric, onProgress: showFitProgress };
    const sweep = await chooseK(input.data, { ...shared, weights: input.weights, kMax: max, method });
    const { clustering, ...choice } = sweep;
    if (report !== undefined) {
      const findings = { ...(await reportOn(input, clustering, shared)), choice, verdict: sweep.summary };
      await writeWhole(report, await asPage(findings, input, clustering));
    }
    const { features, scaled, notices } = input.plan;
    const rows = clustering.labels.length;
    if (flags.json) return printJson({ ...choice, rows, features, scaled });
    const heading = `${input.name}: ${counted(rows, 'row')}, ${counted(features.length, 'feature')}`;
    const sampled =
      sweep.sweptRows < rows ? [`Swept over a sample of ${counted(sweep.sweptRows, 'row')}.`] : [];
    print([heading, ...worded(notices), ...sampled, '', ...curveLines(sweep), '', sweep.summary]);
  });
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
