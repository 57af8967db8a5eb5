// Builds the package `kmeans-kit` into dist/, unless its sources are unchanged. It runs on install, so it may
// use only what npm installs for the root package.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { build, type Options } from 'tsup';
import configs from '../tsup.config';
import { collectLibraries, licencesOf } from './licences';

const SOURCES = [
  '{package.json,pnpm-lock.yaml,tsconfig*.json,tsup.config.ts,scripts/*.ts,packages/*/package.json}',
  '{src,apps/cli/src,packages/*/{src,assembly,scripts}}/**',
];
const OUTPUTS = ['dist/index.js', 'packages/backend-wasm/src/scan.generated.ts'];
const STAMP = '.cache/built-from';

function hashOfSources(): string {
  const hash = createHash('sha256');
  for (const path of globSync(SOURCES, { ignore: ['**/*.generated.ts', '**/node_modules'] }).sort())
    hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** Builds aside and then swaps, so that dist/ is never half written and keeps no chunk of an earlier build. */
async function buildBundle(): Promise<void> {
  mkdirSync('.cache', { recursive: true });
  const scratch = mkdtempSync('.cache/build-');
  const outDir = join(scratch, 'dist');
  const libraries = new Set<string>();
  try {
    await Promise.all(
      (configs as Options[]).map((config) => {
        const esbuildPlugins = [...(config.esbuildPlugins ?? []), collectLibraries(libraries)];
        return build({ ...config, esbuildPlugins, outDir, config: false, silent: true });
      }),
    );
    writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), licencesOf(libraries));
    if (existsSync('dist')) renameSync('dist', join(scratch, 'old'));
    renameSync(outDir, 'dist');
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function isNeeded(hash: string): boolean {
  if (!OUTPUTS.every((path) => existsSync(path))) return true;
  // pnpm runs `prepare` after adding a dependency too, which is no time to build unfinished work.
  if (process.env.npm_command === 'add') return false;
  return !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hash;
}

const hash = hashOfSources();
if (isNeeded(hash)) {
  console.error('Building kmeans-kit…');
  execFileSync(process.execPath, ['packages/backend-wasm/scripts/build-kernels.mjs'], { stdio: 'inherit' });
  await buildBundle();
  writeFileSync(STAMP, hash);
}
