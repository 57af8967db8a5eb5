// No module of the workspace has side effects. A bundler can tell that of a file, but the build joins files into
// chunks, where each constant that is made by a call would stay in every page, with all that it refers to.
import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

function isPlainlyPure(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return true;
  const mayRunCode =
    ts.isCallLikeExpression(node) || ts.isSpreadAssignment(node) || ts.isPropertyAccessExpression(node);
  return !mayRunCode && !ts.forEachChild(node, (child) => !isPlainlyPure(child));
}

/** Marks the value of each top-level constant as one that may be dropped if it is not used. */
function markPure(source: string): string {
  const { statements } = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest);
  return statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .flatMap(({ initializer }) => (initializer && !isPlainlyPure(initializer) ? [initializer] : []))
    .reduceRight(
      (text, { pos, end }) =>
        `${text.slice(0, pos)} /* @__PURE__ */ (() => (${text.slice(pos, end)}))()${text.slice(end)}`,
      source,
    );
}

export const pureConstants: Plugin = {
  name: 'pure-constants',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: markPure(readFileSync(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
