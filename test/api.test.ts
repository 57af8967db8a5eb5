// What the built package offers, and what it costs a page.
import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { root } from './support/workspace';

it.each(globSync('*.ts', { cwd: join(root, 'src'), ignore: ['default-backend.ts', 'sync-stand-ins.ts'] }))(
  'each function of src/%s has an example',
  (name) => {
    const file = ts.createSourceFile(
      name,
      readFileSync(join(root, 'src', name), 'utf8'),
      ts.ScriptTarget.Latest,
      true,
    );
    const lacking = file.statements
      .filter(ts.isFunctionDeclaration)
      .filter((node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export)
      .filter((node) => !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'example'));
    expect(lacking.map((node) => node.name!.text)).toEqual([]);
  },
);

const leaveLazyImports: Plugin = {
  name: 'leave-lazy-imports',
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    ),
};

it.each([
  ['createPredictor', 25_000],
  ['kmeans', 58_500],
])('a page that imports only %s loads at most %d bytes, gzipped', async (name, budget) => {
  const stdin = { contents: `export { ${name} } from 'kmeans-kit';`, resolveDir: import.meta.dirname };
  const options = { bundle: true, minify: true, format: 'esm', write: false, logLevel: 'error' } as const;
  const { outputFiles } = await build({ stdin, plugins: [leaveLazyImports], ...options });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(budget);
});
