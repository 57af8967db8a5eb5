import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import tsconfigPaths from 'vite-tsconfig-paths';

const workspaceSource = () =>
  tsconfigPaths({ projects: [fileURLToPath(new URL('../../tsconfig.base.json', import.meta.url))] });

export default defineConfig({
  // Relative addresses let the built page be served from any folder.
  base: './',
  plugins: [workspaceSource()],
  // As modules, the worker's jobs and backends load only when they are used.
  worker: { format: 'es', plugins: () => [workspaceSource()] },
  // TensorFlow.js is one large chunk, which few visitors load.
  build: { target: 'es2022', chunkSizeWarningLimit: 1500 },
  // Cross-origin isolation gives the page shared memory, and so the wasm backend its threads.
  server: {
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  },
});
