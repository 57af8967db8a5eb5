// `kmeans choose-k`: tells how many clusters a table has, and how sure that is.
import { chooseK, type ChooseKResult } from '@kmeans-kit/model-selection';
import { counted, finishFit } from '@kmeans-kit/tables';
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

/** The figures that every curve shows, or that need no column. */
const SHOWN = ['k', 'inertia', 'distortion', 'silhouette'];

function curveLines({ k: chosen, elbow, curve, basis }: ChooseKResult): string[] {
  const extra = SHOWN.includes(basis.figure) ? [] : [basis.figure];
  const rows = curve.map((point) => [
    String(point.k),
    rounded(point.inertia, 6),
    point.silhouette?.toFixed(3) ?? '',
    ...extra.map((figure) => (typeof point[figure] === 'number' ? rounded(point[figure], 3) : '')),
    '█'.repeat(Math.round((BAR_WIDTH * point.inertia) / curve[0].inertia) || 0),
    [point.k === chosen ? 'chosen' : '', point.k === elbow ? 'elbow' : ''].filter(Boolean).join(', '),
  ]);
  const headings = extra.map((figure) => figure[0].toUpperCase() + figure.slice(1));
  return aligned(
    [['K', 'Inertia', 'Silhouette', ...headings, '', ''], ...rows],
    [3 + extra.length, 4 + extra.length],
  );
}

async function run(files: string[], flags: ChooseKFlags): Promise<void> {
  const { max, method, report, seed, effort, metric } = flags;
  const paths = inputPaths(files);
  checkOutputs(paths, { report });
  await withRows(paths, flags, async (input, on) => {
    const shared = { ...on, seed, effort, metric, onProgress: showFitProgress };
    const options = { ...shared, weights: input.weights, kMax: max, method };
    const first = await chooseK(input.data, options);
    const rows = first.clustering.labels.length;
    // Without clusters there may still be segments, which are what `kmeans fit` gives.
    const sweep =
      first.verdict.code === 'no-clusters' && rows > 2
        ? await chooseK(input.data, { ...options, kMin: 2 })
        : first;
    if (report !== undefined) {
      const fit = await finishFit(input, sweep, shared);
      await writeWhole(report, await asPage(await reportOn(input, fit, shared), input, fit));
    }
    const { features, scaled, notices } = input.plan;
    if (flags.json)
      return printJson({ ...first, clustering: undefined, segments: sweep.k, rows, features, scaled });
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
