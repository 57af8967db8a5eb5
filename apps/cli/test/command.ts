// Runs the built command in a scratch folder.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const cli = join(root, 'dist/cli.js');

export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'kmeans-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (line: string, input?: string) =>
    spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd, input, encoding: 'utf8' });
  return {
    cwd,
    run,
    json: (line: string, input?: string) => {
      const { status, stdout, stderr } = run(`${line} --json`, input);
      if (status !== 0) throw new Error(stderr);
      return JSON.parse(stdout);
    },
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    list: () => readdirSync(cwd).sort(),
  };
}
