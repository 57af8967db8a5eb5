// Builds the package `kmeans-kit`, which bundles the members from their source.
import { fileURLToPath } from 'node:url';
import { defineConfig, type Options } from 'tsup';
import { memberSources } from './scripts/member-sources';
import { mergeChunks } from './scripts/merge-chunks';
import { pureConstants } from './scripts/pure-constants';
import { synchronousPlugin } from './scripts/synchronous';

const entry = [
  'src/index.ts',
  'src/sync.ts',
  'src/charts.ts',
  'src/tfjs.ts',
  'src/webgpu.ts',
  'src/bullmq.ts',
  'src/node.ts',
  'src/conformance.ts',
];

/**
 * Small or ESM-only libraries, those of which little is used, and those that would bring many packages to an install.
 * Loading all of zod would outlast a short command.
 */
const IN_LIBRARY = [
  'zod',
  'pure-rand',
  'flatqueue',
  'quickselect',
  'fast-check',
  '@observablehq/plot',
  'linkedom',
  'npyjs',
  'read-excel-file',
  '@msgpack/msgpack',
  '@uwdata/flechette',
];
const IN_COMMAND = ['commander', 'papaparse', 'fast-string-width', 'fast-string-truncated-width'];

/** The libraries whose code is copied into the bundle. */
export const INLINED = [...IN_LIBRARY, ...IN_COMMAND];

const sources = memberSources();

const paths = Object.fromEntries(Object.entries(sources).map(([name, path]) => [name, [path]]));

/** Files this large are libraries, or are loaded whole. The rest stay readable, with the comments that bundlers go by. */
const MINIFIED_BYTES = 250_000;

const plugins: NonNullable<Options['esbuildPlugins']> = [
  synchronousPlugin(fileURLToPath(new URL('src/sync.ts', import.meta.url)), sources),
  {
    name: 'members',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^@kmeans-kit\// }, ({ path }) => ({
        path: sources[path],
        sideEffects: false,
      })),
  },
  {
    name: 'minify-large-files',
    setup: ({ esbuild, onEnd }) =>
      onEnd(async ({ outputFiles = [] }) => {
        for (const file of outputFiles.filter(({ contents }) => contents.length > MINIFIED_BYTES)) {
          // tsup's conversion to CommonJS breaks on minified syntax.
          const { code } = await esbuild.transform(file.text, {
            minifyWhitespace: true,
            minifyIdentifiers: true,
            format: 'esm',
            target: 'node20',
          });
          file.contents = Buffer.from(code);
        }
      }),
  },
];

const shared: Options = {
  target: 'node20',
  splitting: true,
  removeNodeProtocol: false,
  noExternal: IN_LIBRARY,
  esbuildPlugins: plugins,
};

/** Built on its own, the command starts sooner: it loads a few compact files that hold only what it uses. */
const command: Options = {
  ...shared,
  format: 'esm',
  entry: ['src/cli.ts'],
  noExternal: INLINED,
  esbuildPlugins: [...plugins, mergeChunks('cli.js', 'cli')],
  minifyWhitespace: true,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    options.chunkNames = 'cli/[name]-[hash]';
  },
};

export default defineConfig([
  command,
  { ...shared, format: 'esm', entry, esbuildPlugins: [...plugins, pureConstants] },
  { ...shared, format: 'cjs', entry },
  { format: ['esm', 'cjs'], entry, dts: { only: true, compilerOptions: { paths } } },
]);
