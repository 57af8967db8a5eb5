// Every published package, as packed: its manifest, its types, and what it imports.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { beforeAll, describe, expect, it } from 'vitest';
import { readManifest, root } from '../support/workspace';
import { pack, published, run, scratchFolder } from './commands';

const tarballs = scratchFolder();

function builtFiles(folder: string): string[] {
  const paths = globSync('dist/**/*.{js,ts}', { cwd: join(root, folder), absolute: true });
  return paths.map((path) => readFileSync(path, 'utf8'));
}

function importedPackages(code: string): string[] {
  const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(code);
  return [...importedFiles, ...typeReferenceDirectives]
    .filter(({ fileName }) => !fileName.startsWith('.') && !isBuiltin(fileName))
    .map(({ fileName }) => fileName.match(/^(@[^/]+\/)?[^/]+/)![0]);
}

describe.each(published)('the package in %s', (folder) => {
  let tarball: string;
  beforeAll(async () => void (tarball = await pack(folder, tarballs)));

  it('passes publint', async () => {
    expect(await run(root, 'node_modules/.bin/publint', tarball, '--strict')).not.toMatch(/Errors|Warnings/);
  });

  it('has the right types under every module resolution', async () => {
    expect(await run(root, 'node_modules/.bin/attw', tarball)).toContain('No problems found');
  });

  it('declares exactly the packages that it imports', () => {
    const { dependencies, peerDependencies } = readManifest(folder);
    const declared = Object.keys({ ...dependencies, ...peerDependencies });
    const files = builtFiles(folder);
    expect(files.flatMap(importedPackages).filter((name) => !declared.includes(name))).toEqual([]);
    // A name may reach `import()` through a variable, to hide it from bundlers.
    const isNamed = (name: string) => files.some((code) => new RegExp(`["']${name}["'/]`).test(code));
    expect(declared.filter((name) => !isNamed(name))).toEqual([]);
  });

  it('holds a README and the licence', async () => {
    expect((await run(root, 'tar', '-tf', tarball)).split('\n')).toEqual(
      expect.arrayContaining(['package/README.md', 'package/LICENSE']),
    );
  });
});
