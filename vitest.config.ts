import { availableParallelism } from 'node:os';
import tsconfigPaths from 'vite-tsconfig-paths';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests run against the packages' source, so they need no build but the kernels'.
  plugins: [tsconfigPaths({ projects: ['tsconfig.base.json'] })],
  test: {
    include: ['test/**/*.test.ts', '{packages,apps,tools}/*/test/**/*.test.ts'],
    // The default leaves a core idle, which is half of a small machine. Some tests start threads of their own.
    maxWorkers: Math.min(availableParallelism(), 6),
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
