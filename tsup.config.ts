// Builds the package `kmeans-kit`, which bundles the members from their source.
import { defineConfig, type Options } from 'tsup';

const entry = [
  'src/index.ts',
  'src/charts.ts',
  'src/tfjs.ts',
  'src/webgpu.ts',
  'src/bullmq.ts',
  'src/node.ts',
];

const shared: Options = {
  target: 'node20',
  splitting: true,
  removeNodeProtocol: false,
  // Loading only the parts of zod that are used saves most of a short command's start-up time.
  noExternal: ['zod', 'pure-rand'],
};

/** Built on its own, the command starts sooner: it loads a few compact files that hold only what it uses. */
const command: Options = {
  ...shared,
  format: 'esm',
  entry: ['src/cli.ts'],
  noExternal: [...(shared.noExternal ?? []), 'commander', 'papaparse'],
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
  { ...shared, format: 'esm', entry },
  { ...shared, format: 'cjs', entry },
  { format: ['esm', 'cjs'], entry, dts: { only: true } },
]);
