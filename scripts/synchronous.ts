// Derives `kmeans-kit/sync` from the asynchronous source. On the js and wasm backends no promise ever waits for
// anything, so the same code runs with each promise replaced by its value.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const STAND_INS = fileURLToPath(new URL('../src/sync-stand-ins.ts', import.meta.url));
const SUFFIX = '?sync';

/** The calls that give a promise, and the stand-in that gives its value. */
const CALLS: Record<string, string> = {
  'Promise.resolve': 'now',
  'Promise.all': 'all',
  'Promise.allSettled': 'allSettled',
  'Promise.reject': 'reject',
  'WebAssembly.compile': 'compile',
  'WebAssembly.instantiate': 'instantiate',
  nextTask: 'now',
};
const METHODS: Record<string, string> = { then: 'andThen', catch: 'orElse', finally: 'always' };

const { factory } = ts;

function standIn(name: string, args: readonly ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier('sync'), name);
  return factory.createCallExpression(callee, undefined, args);
}

function importAll(name: string, from: ts.Expression): ts.Statement {
  const names = factory.createNamespaceImport(factory.createIdentifier(name));
  return factory.createImportDeclaration(
    undefined,
    factory.createImportClause(undefined, undefined, names),
    from,
  );
}

const withoutPromises: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const imports = [importAll('sync', factory.createStringLiteral(STAND_INS))];

  function visitCall(call: ts.CallExpression): ts.Node {
    const { expression: callee } = call;
    const args = (): ts.Expression[] => call.arguments.map((argument) => visit(argument) as ts.Expression);
    if (callee.kind === ts.SyntaxKind.ImportKeyword) {
      const name = `loaded${imports.length}`;
      imports.push(importAll(name, call.arguments[0]));
      return factory.createIdentifier(name);
    }
    if (Object.hasOwn(CALLS, callee.getText())) return standIn(CALLS[callee.getText()], args());
    if (!ts.isPropertyAccessExpression(callee) || !Object.hasOwn(METHODS, callee.name.text))
      return ts.visitEachChild(call, visit, context);
    const work = visit(callee.expression) as ts.Expression;
    const deferred = factory.createArrowFunction(undefined, undefined, [], undefined, undefined, work);
    return standIn(METHODS[callee.name.text], [deferred, ...args()]);
  }

  function visit(node: ts.Node): ts.Node | undefined {
    if (node.kind === ts.SyntaxKind.AsyncKeyword) return undefined;
    if (ts.isForOfStatement(node)) {
      const loop = ts.visitEachChild(node, visit, context);
      return factory.updateForOfStatement(loop, undefined, loop.initializer, loop.expression, loop.statement);
    }
    if (ts.isAwaitExpression(node)) return standIn('now', [visit(node.expression) as ts.Expression]);
    return ts.isCallExpression(node) ? visitCall(node) : ts.visitEachChild(node, visit, context);
  }

  const { statements } = ts.visitEachChild(file, visit, context);
  return factory.updateSourceFile(file, [...imports, ...statements]);
};

/** The module in JavaScript, with no `async` and no `await`. */
export function synchronous(source: string): string {
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      verbatimModuleSyntax: true,
    },
    transformers: { before: [withoutPromises] },
  });
  return outputText;
}

/** Gives `entry`, and the members' source that it imports, a synchronous copy. Libraries and binaries stay shared. */
export function synchronousPlugin(entry: string, members: Record<string, string>): Plugin {
  return {
    name: 'synchronous',
    setup(bundler) {
      bundler.onResolve({ filter: /^(\.|@kmeans-kit\/)/ }, ({ path, resolveDir, pluginData }) => {
        if (pluginData !== SUFFIX || path.endsWith('.generated')) return undefined;
        return { path: members[path] ?? join(resolveDir, `${path}.ts`), suffix: SUFFIX, sideEffects: false };
      });
      bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) => {
        if (path !== entry && suffix !== SUFFIX) return undefined;
        return { contents: synchronous(readFileSync(path, 'utf8')), loader: 'js', pluginData: SUFFIX };
      });
    },
  };
}
