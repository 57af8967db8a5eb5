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

export default defineConfig([
  { ...shared, format: 'esm', entry: [...entry, 'src/cli.ts'] },
  { ...shared, format: 'cjs', entry },
  { format: ['esm', 'cjs'], entry, dts: { only: true } },
]);
