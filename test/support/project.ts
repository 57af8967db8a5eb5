// A scratch project that has the built package, as a user's would.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { readManifest, root } from './workspace';

/** It may import `kmeans-kit` and its optional peers, and lasts as long as the test. */
export async function createProject(files: Record<string, string>) {
  const cwd = await mkdtemp(join(tmpdir(), 'kmeans-kit-project-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const peers = Object.keys(readManifest('.').peerDependencies ?? {});
  const links = [['kmeans-kit', root], ...peers.map((name) => [name, join(root, 'node_modules', name)])];
  for (const [name, target] of links) {
    const link = join(cwd, 'node_modules', name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(target, link, 'junction');
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
  // The test runner's search path would let a program find packages that a user lacks.
  const env = { ...process.env, NODE_PATH: '' };
  const run = (command: string, ...args: string[]) =>
    promisify(execFile)(command, args, { cwd, env, timeout: 100_000 });
  return { cwd, run };
}
