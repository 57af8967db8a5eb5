// Bundles code for a browser against the built package, as a user's bundler would.
import { build, type StdinOptions } from 'esbuild';
import { builtEntry } from '../node-job.js';

/** One minified module, with everything that `contents` imports, lazily or not. */
export async function bundleForBrowser(contents: StdinOptions['contents']): Promise<Uint8Array> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    alias: { 'kmeans-kit': builtEntry() },
    // Else the workspace's paths would lead to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
  });
  return outputFiles[0].contents;
}
