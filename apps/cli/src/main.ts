// The `kmeans` command.
import { fileError } from '@kmeans-kit/tables/node';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { chooseKCommand } from './commands/choose-k';
import { compareCommand } from './commands/compare';
import { fitCommand } from './commands/fit';
import { predictCommand } from './commands/predict';
import { quantizeCommand } from './commands/quantize';
import { streamCommand, updateCommand } from './commands/stream';
import { workerCommand } from './commands/worker';
import { BAD_DATA, BAD_USAGE, reportFailure } from './notices';
import { clearProgress } from './progress';
import { flushed, harmless, writeInFull } from './terminal';

const EXAMPLES = `
Examples:
  kmeans fit customers.csv                      find the groups, and how many there are
  kmeans fit customers.csv -k 4 --out labelled.csv --model model.json --report report.html
  kmeans predict model.json new-customers.xlsx --out labelled.csv
  kmeans quantize photo.jpg -k 16 --out small.png

Exit codes: 0 for success, 1 for bad data, 2 for bad usage.`;

function createProgram(): Command {
  const program = new Command('kmeans')
    .description('Finds the groups in a table, or the colours in an image.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(harmless).join('\n')) })
    .exitOverride();
  const commands = [
    fitCommand(),
    predictCommand(),
    streamCommand(),
    updateCommand(),
    chooseKCommand(),
    quantizeCommand(),
    compareCommand(),
    workerCommand(),
  ];
  for (const command of commands) program.addCommand(command.copyInheritedSettings(program));
  return program;
}

/** Runs the command line and ends the process. */
export async function main(): Promise<never> {
  // A reader that has seen enough, such as `head`, is no failure.
  const onLostOutput = (error: NodeJS.ErrnoException): never =>
    process.exit(error.code === 'EPIPE' ? 0 : reportFailure(fileError('write', 'standard output', error)));
  process.stdout.on('error', onLostOutput);
  // The work goes on without its notes, so that its files are still written.
  let lostNotes: NodeJS.ErrnoException | null = null;
  process.stderr.on('error', (error) => (lostNotes ??= error));
  for (const stream of [process.stdout, process.stderr]) writeInFull(stream);
  let code = 0;
  try {
    await createProgram().parseAsync();
  } catch (error) {
    clearProgress();
    code = error instanceof CommanderError ? error.exitCode && BAD_USAGE : reportFailure(error);
  }
  await flushed();
  // A failed write to a file is known at once, but its event comes too late.
  if (process.stdout.errored) onLostOutput(process.stdout.errored);
  lostNotes ??= process.stderr.errored;
  if (lostNotes && lostNotes.code !== 'EPIPE') code ||= BAD_DATA;
  // A backend's library, such as Dawn, may hold the event loop open.
  process.exit(code);
}
