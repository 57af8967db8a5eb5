// The `pnpm bench` command.
import { Option, program } from 'commander';
import { ExecaError } from 'execa';
import { resolve } from 'node:path';
import { writeSection } from './report/docs.js';
import { describeMachine } from './report/machine.js';
import { renderResults } from './report/markdown.js';
import { settings, SetupError, type Settings } from './settings.js';
import { loadSuite, suiteNames } from './suite.js';

interface Flags extends Settings {
  write?: boolean;
  build?: boolean;
  list?: boolean;
}

function pathOption(name: string, description: string, fallback?: string): Option {
  return new Option(`--${name} <path>`, description)
    .env(`BENCH_${name.toUpperCase().replace('-', '_')}`)
    .argParser((path) => resolve(path))
    .default(fallback);
}

/** A failed process has already printed its own trace. */
function describeFailure(error: unknown): unknown {
  return error instanceof SetupError || error instanceof ExecaError ? error.message : error;
}

async function runSuite(name: string, { write }: Flags, wasNamed: boolean): Promise<void> {
  const suite = await loadSuite(name);
  if (suite.onRequest && !wasNamed) return;
  console.log(`\n## ${suite.title} (${name})\n`);
  const start = performance.now();
  const report = await suite.run();
  console.log(renderResults(report));
  console.log(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
  if (report.disagreements?.length) process.exitCode = 1;
  if (write) await writeSection(name, suite, report, describeMachine(report.versions));
}

async function main(named: string[], flags: Flags): Promise<void> {
  Object.assign(settings, flags);
  if (flags.list) {
    for (const name of await suiteNames()) console.log(name.padEnd(16), (await loadSuite(name)).title);
    return;
  }
  if (flags.build) await (await import('./quick-build.js')).quickBuild();
  for (const name of named.length > 0 ? named : await suiteNames()) {
    // One suite's failure should not cost the others their run.
    await runSuite(name, flags, named.length > 0).catch((error: unknown) => {
      console.error(`${name}:`, describeFailure(error));
      process.exitCode = 1;
    });
  }
}

await program
  .name('pnpm bench')
  .description('Times the built package beside its peers.')
  .argument('[suites...]', 'the suites to run (default: all that need no special set-up)')
  .option('--list', 'list the suites')
  .option('--only <workloads>', 'keep these workloads, separated by commas', (list) => list.split(','))
  .option('--no-peers', 'time kmeans-kit alone')
  .option('--build', 'first rebuild the ES modules, without types')
  .addOption(new Option('--write', 'update docs/benchmarks.md and its charts').conflicts(['only', 'peers']))
  .addOption(pathOption('cache', 'folder for downloads, workloads and peers', settings.cache))
  .addOption(pathOption('data', 'folder of the public sets', settings.data))
  .addOption(pathOption('dist', 'the built package', settings.dist))
  .addOption(pathOption('python', 'a Python that already has the peers'))
  .addOption(pathOption('other-node', 'the Node binary to set beside this one'))
  .action(main)
  .parseAsync();
