// Rebuilds only what the benchmarks load: the kernels and the ES modules, with the release's own options.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Options } from 'tsup';
import { REPO_ROOT, settings } from './settings.js';
import { runTool } from './tools.js';

export async function quickBuild(): Promise<void> {
  await runTool('npm', ['run', 'kernels'], { cwd: REPO_ROOT });
  const { default: configs }: { default: Options[] } = await import(
    pathToFileURL(join(REPO_ROOT, 'tsup.config.ts')).href
  );
  // tsup resolves its entries and package.json against the working directory.
  process.chdir(REPO_ROOT);
  for (const config of configs.filter(({ format }) => format === 'esm')) {
    await build({ ...config, config: false, outDir: settings.dist, silent: true });
  }
}
