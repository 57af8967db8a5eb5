import { availableParallelism } from 'node:os';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests run against the packages' source, so they need no build but the kernels'.
  ssr: {
    resolve: {
      conditions: ['kmeans-kit-source', ...defaultServerConditions.filter((name) => name !== 'module')],
    },
  },
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/.cache/**'],
    // The default leaves a core idle, which is half of a small machine. Some tests start threads of their own.
    maxWorkers: Math.min(availableParallelism(), 6),
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default of one second would make each poll a test of the machine's speed.
    expect: { poll: { timeout: 30_000 } },
  },
});
