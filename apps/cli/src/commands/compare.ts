// `kmeans compare`: times backends, efforts, algorithms and other libraries on one table.
import type { Algorithm, Effort } from '@kmeans-kit/core';
import { compare, type Comparison, type Timing } from '@kmeans-kit/model-selection';
import { counted, encodedRows, prepareTable, readTable } from '@kmeans-kit/tables';
import { Command, InvalidArgumentError, Option } from 'commander';
import { backendNames } from '../backends';
import { answerAlone, firstCallAlone } from '../compare/alone';
import { CONTENDER_NAMES, contenderOf, importInstalled, parseContenders } from '../compare/contenders';
import { inFileTerms, worded } from '../notices';
import { addTableFlags, threadsFlag, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, fileOptions, inputPaths, openSources } from '../input';
import { showProgress } from '../progress';
import { aligned, print, printJson, rounded, warn } from '../terminal';

interface CompareFlags extends TableFlags {
  k: number;
  backends?: string[];
  efforts?: Effort[];
  algorithms?: Algorithm[];
  repeats?: number;
  alone?: string;
}

const EXAMPLES = `
Examples:
  kmeans compare points.csv -k 8
  kmeans compare points.csv -k 8 --backends wasm,tfjs:wasm,./my-backend.js
  kmeans compare points.csv -k 8 --efforts fast,balanced,best`;

function listFlag(name: string, choices: readonly string[]): Option {
  return new Option(`--${name} <a,b>`, `set side by side some of ${choices.join(', ')}`).argParser((text) => {
    const chosen = text.split(',').map((item) => item.trim());
    if (chosen.every((item) => choices.includes(item))) return chosen;
    throw new InvalidArgumentError(`The ${name} are ${choices.join(', ')}.`);
  });
}

const milliseconds = (seconds: number): string => rounded(1000 * seconds, 3);
const withSpread = ({ median, low, high }: Timing): string[] => [
  milliseconds(median),
  `(${milliseconds(low)}–${milliseconds(high)})`,
];

function tableOf({ entries }: Comparison): string[] {
  const lines = entries.map(({ name, runtime, fit, predict, firstCall, inertia, agreement }) => [
    runtime && !name.includes(`:${runtime}`) ? `${name} (${runtime})` : name,
    ...withSpread(fit),
    ...withSpread(predict),
    milliseconds(firstCall.seconds),
    firstCall.peakBytes === null ? '–' : String(Math.round(firstCall.peakBytes / 2 ** 20)),
    rounded(inertia, 8),
    agreement === 1 ? 'same' : Math.min(agreement, 0.999).toFixed(3),
  ]);
  const head = ['', 'Fit ms', '', 'Predict ms', '', 'First ms', 'Peak MiB', 'Inertia', 'Agreement'];
  return aligned([head, ...lines], [0, 2, 4]);
}

async function run(files: string[], flags: CompareFlags): Promise<void> {
  if (flags.alone) return answerAlone(flags.alone);
  const { k, seed, effort, metric, efforts, algorithms, repeats, threads } = flags;
  const { read, prepare } = fileOptions(flags);
  const table = await readTable(await openSources(inputPaths(files)), read);
  warn(...worded(table.notices));
  const prepared = prepareTable(table, { ...prepare, inPlace: true });
  const { matrix, weights } = prepared;
  const isWide = !flags.backends && !efforts && !algorithms;
  const names = flags.backends ?? (isWide ? backendNames : ['wasm']);
  const comparison = await compare(matrix, {
    ...{ k, seed, effort, metric, weights, efforts, algorithms, repeats },
    backends: names.map((name) => contenderOf(name, flags)),
    peers: isWide,
    importPeer: importInstalled,
    // What the workers hold is not in this machine's memory.
    isolate: async (setup) =>
      setup.backend === 'bullmq'
        ? undefined
        : firstCallAlone(matrix, weights, { k, seed, metric, threads, ...setup }),
    onProgress: ({ name, round }) => showProgress(`${name}: ${round ? `run ${round}` : 'warming up'}`),
  }).catch((error) => inFileTerms(error, encodedRows(prepared)));

  const { entries, unavailable, reference: _, ...verdict } = comparison;
  if (flags.json) {
    return printJson({
      ...verdict,
      backends: entries.map((entry) => ({ ...entry, seconds: entry.fit.median })),
      unavailable: unavailable.map(({ name, reason }) => ({ backend: name, unavailable: reason })),
    });
  }
  print([
    `${prepared.table.name}: ${counted(matrix.rows, 'row')}, ${counted(matrix.cols, 'feature')}, ${counted(k, 'cluster')}`,
    '',
    ...tableOf(comparison),
    '',
    `Times are medians, with their spread. Agreement is the adjusted Rand index with ${entries[0].name}.`,
    ...unavailable.map(({ name, reason }) => `${name} is not available. ${reason}`),
    '',
    comparison.summary,
  ]);
}

export function compareCommand(): Command {
  const command = new Command('compare')
    .description('time backends, efforts or algorithms on a table, and say which is fastest')
    .argument('[files...]', FILES_HELP)
    .requiredOption('-k, --k <n>', 'the number of clusters', wholeNumber(1))
    .option(
      '--backends <a,b>',
      `the path of a backend's module, or ${CONTENDER_NAMES.join(', ')}`,
      parseContenders,
    )
    .addOption(listFlag('efforts', ['fast', 'balanced', 'best']).conflicts('effort'))
    .addOption(listFlag('algorithms', ['lloyd', 'mini-batch', 'bisecting']))
    .option('--repeats <n>', 'timed runs of each; by default 15, or 3 if they are slow', wholeNumber(3))
    .addOption(threadsFlag())
    .option('--redis <url>', 'the server of the bullmq backend')
    .option('--json', 'print the comparison as JSON')
    .addOption(new Option('--alone <order>').hideHelp())
    .addHelpText('after', EXAMPLES)
    .action(run);
  addTableFlags(command);
  return command;
}
