// The build that every member package shares: ESM, CommonJS and types.
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/internal.ts', 'src/node.ts'],
  format: ['esm', 'cjs'],
  target: 'node20',
  splitting: true,
  dts: true,
  clean: true,
  removeNodeProtocol: false,
});
