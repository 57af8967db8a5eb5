// Runs programs, and packs packages as a release would.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { members, readManifest, root } from '../support/workspace';

/** The folders of the packages that are published. */
export const published = ['.', ...members()].filter((folder) => !readManifest(folder).private);

/** Gives what it printed. A failure carries all of its output. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // The test runner's search path would let a program find packages that a user lacks.
  const env = { ...process.env, NODE_PATH: '' };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, timeout: 600_000 }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-kit-release-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** It takes pnpm, which turns `workspace:` ranges into versions. Gives the tarball's path. */
export async function pack(folder: string, into: string): Promise<string> {
  const tarball = join(into, `${readManifest(folder).name.replace(/.*\//, '')}.tgz`);
  await run(join(root, folder), 'pnpm', 'pack', '--out', tarball);
  return tarball;
}
