// Bundles code for a browser against the built package, as a user's bundler would.
import { build, type Plugin } from 'esbuild';
import { chosenBuild } from '../node-job.js';

const leaveLazyImports: Plugin = {
  name: 'leave-lazy-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/** One minified module with all that `contents` imports, or without `lazyParts`, all that it loads at once. */
export async function bundleForBrowser(contents: string, { lazyParts = true } = {}): Promise<Uint8Array> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    plugins: [chosenBuild({ external: false }), ...(lazyParts ? [] : [leaveLazyImports])],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].contents;
}
