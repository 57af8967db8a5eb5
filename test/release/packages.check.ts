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

/** The packages that the built code and types of a folder refer to. */
function importedPackages(folder: string): string[] {
  const specifiers = globSync('dist/**/*.{js,ts}', { cwd: join(root, folder), absolute: true }).flatMap(
    (path) => {
      const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(readFileSync(path, 'utf8'));
      return [...importedFiles, ...typeReferenceDirectives].map(({ fileName }) => fileName);
    },
  );
  const outside = specifiers.filter((name) => !name.startsWith('.') && !isBuiltin(name));
  return [...new Set(outside.map((name) => name.match(/^(@[^/]+\/)?[^/]+/)![0]))].sort();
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
    expect(importedPackages(folder)).toEqual(Object.keys({ ...dependencies, ...peerDependencies }).sort());
  });

  it('holds a README and the licence', async () => {
    expect((await run(root, 'tar', '-tf', tarball)).split('\n')).toEqual(
      expect.arrayContaining(['package/README.md', 'package/LICENSE']),
    );
  });
});
