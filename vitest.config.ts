import tsconfigPaths from 'vite-tsconfig-paths';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests run against the packages' source, so they need no build but the kernels'.
  plugins: [tsconfigPaths({ projects: ['tsconfig.base.json'] })],
  test: {
    include: ['test/**/*.test.ts', '{packages,apps,tools}/*/test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
