import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built page be served from any folder.
  base: './',
  resolve: { conditions: ['kmeans-kit-source', ...defaultClientConditions] },
  // As modules, the worker's jobs and backends load only when they are used.
  worker: { format: 'es' },
  // TensorFlow.js is one large chunk, which few visitors load.
  build: { target: 'es2022', chunkSizeWarningLimit: 1500 },
  // Cross-origin isolation gives the page shared memory, and so the wasm backend its threads.
  server: {
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  },
});
