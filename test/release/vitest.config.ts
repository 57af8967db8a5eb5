// The checks that are too slow for `pnpm test`, or need the registry. Each has a script of its own.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/release/*.check.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
