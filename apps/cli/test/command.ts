// Builds the command as the package does, and runs it in a scratch folder.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Options } from 'tsup';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import configs from '../../../tsup.config';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Inside the repository, so that the bundle finds its libraries. */
const outDir = join(root, 'node_modules/.cache', `cli-test-${process.pid}`);
export const cli = join(outDir, 'cli.js');

export function buildFirst() {
  beforeAll(async () => {
    mkdirSync(outDir, { recursive: true });
    await build({
      ...(configs as Options[])[0],
      entry: [join(root, 'src/cli.ts')],
      outDir,
      config: false,
      silent: true,
    });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  });
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));
}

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
