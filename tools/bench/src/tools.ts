// Outside programs: running them, and installing them from conda-forge.
import { execa, type Options } from 'execa';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { settings, SetupError } from './settings.js';

/** Runs a set-up step, and turns its failure into a message. */
export async function runTool(program: string, args: string[], options: Options = {}): Promise<void> {
  const { failed, code, message } = await execa(program, args, { ...options, reject: false });
  if (code === 'ENOENT') throw new SetupError(`The benchmarks need \`${program}\` on the PATH.`);
  if (failed) throw new SetupError(message);
}

/** The path of `program` in the cache's conda environment `name`, which is created on first use. */
export async function condaProgram(name: string, program: string, packages: string[]): Promise<string> {
  const prefix = join(settings.cache, name);
  const path = join(prefix, 'bin', program);
  if (!existsSync(path)) {
    console.error(`Installing ${packages.join(' ')} in ${prefix}`);
    await runTool('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  return path;
}

/** The Node to set beside this one, and its version. */
export async function otherNode(): Promise<{ node: string; version: string }> {
  const node = settings.otherNode ?? (await condaProgram('node24', 'node', ['nodejs=24']));
  return { node, version: (await execa(node, ['--print', 'process.versions.node'])).stdout };
}
