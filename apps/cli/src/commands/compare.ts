// `kmeans compare`: fits one table on every backend that is available.
import { kmeans, KMeansError, type KMeansResult } from '@kmeans-kit/core';
import { counted, type PreparedTable } from '@kmeans-kit/tables';
import { Command, InvalidArgumentError } from 'commander';
import { sharedOptions } from '../analysis';
import { backendNames, openBackend, type BackendName } from '../backends';
import { inFileTerms } from '../failure';
import { addTableFlags, threadsFlag, wholeNumber, type TableFlags } from '../flags';
import { FILES_HELP, inputPaths, prepareFiles } from '../inputs';
import { showProgress } from '../progress';
import { aligned, percent, print, printJson, rounded } from '../terminal';

interface CompareFlags extends TableFlags {
  k: number;
  backends?: BackendName[];
}

type Trial =
  | { backend: BackendName; seconds: number; result: KMeansResult }
  | { backend: BackendName; unavailable: string };

const EXAMPLES = `
Examples:
  kmeans compare points.csv -k 8
  kmeans compare points.csv -k 8 --backends wasm,webgpu --effort fast`;

function parseBackends(text: string): BackendName[] {
  const names = text.split(',').map((name) => name.trim() as BackendName);
  if (names.every((name) => backendNames.includes(name))) return names;
  throw new InvalidArgumentError(`The backends are ${backendNames.join(', ')}.`);
}

async function tryBackend(name: BackendName, prepared: PreparedTable, flags: CompareFlags): Promise<Trial> {
  const { k, threads, redis } = flags;
  if (name === 'bullmq' && redis === undefined)
    return { backend: name, unavailable: 'It needs workers, and --redis.' };
  try {
    const backend = await openBackend({
      backend: name,
      ...(name === 'wasm' && { threads }),
      ...(name === 'bullmq' && { redis }),
    });
    // A first fit loads the backend's library, which is no part of its speed.
    await kmeans([0, 1, 2], { k: 2, backend });
    const options = { ...sharedOptions(prepared, flags, backend), k, onProgress: () => showProgress(name) };
    const start = performance.now();
    const result = await kmeans(prepared.matrix, options).catch(inFileTerms(prepared));
    return { backend: name, seconds: (performance.now() - start) / 1000, result };
  } catch (error) {
    if (error instanceof KMeansError && error.code === 'backend')
      return { backend: name, unavailable: error.message };
    throw error;
  }
}

async function run(files: string[], flags: CompareFlags): Promise<void> {
  const prepared = await prepareFiles(inputPaths(files), flags);
  const trials: Trial[] = [];
  for (const name of flags.backends ?? backendNames) trials.push(await tryBackend(name, prepared, flags));
  const finished = trials.filter((trial) => 'result' in trial);
  const unavailable = trials.filter((trial) => 'unavailable' in trial);
  const reasons = unavailable.map(
    ({ backend, unavailable }) => `${backend} is not available. ${unavailable}`,
  );
  if (finished.length === 0) throw new KMeansError('backend', reasons.join(' '));

  const { k, labels: reference } = finished[0].result;
  const { rows } = prepared.matrix;
  const backends = finished.map(({ backend, seconds, result: { inertia, labels } }) => {
    const agreement = labels.reduce((same, label, row) => same + Number(label === reference[row]), 0) / rows;
    return { backend, seconds, inertia, agreement };
  });
  if (flags.json) return printJson({ k, rows, backends, unavailable });
  const lines = backends.map(({ backend, seconds, inertia, agreement }) => [
    backend,
    `${rounded(1000 * seconds, 3)} ms`,
    rounded(inertia, 10),
    agreement === 1 ? '100%' : percent(Math.min(agreement, 0.999)),
  ]);
  print([
    `${prepared.table.name}: ${counted(rows, 'row')}, ${counted(prepared.features.length, 'feature')}, ${counted(k, 'cluster')}`,
    '',
    ...aligned([['Backend', 'Time', 'Inertia', `Agreement with ${finished[0].backend}`], ...lines], [0]),
    ...(reasons.length > 0 ? ['', ...reasons] : []),
  ]);
}

export function compareCommand(): Command {
  const command = new Command('compare')
    .description('fit a table on every available backend: time, inertia and agreement')
    .argument('[files...]', FILES_HELP)
    .requiredOption('-k, --k <n>', 'the number of clusters', wholeNumber(1))
    .option('--backends <a,b>', `some of ${backendNames.join(', ')}`, parseBackends)
    .addOption(threadsFlag())
    .option('--redis <url>', 'the server of the bullmq backend')
    .option('--json', 'print the comparison as JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addTableFlags(command);
  return command;
}
