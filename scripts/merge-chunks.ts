// esbuild gives a file of its own to every set of modules that lazy imports share, which makes dozens to load at the
// start. Rollup knows that those are loaded by then, and keeps them in one.
import { dirname, join, resolve } from 'node:path';
import { rollup } from 'rollup';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** For a build of one entry, whose other files go in `folder`. */
export function mergeChunks(entry: string, folder: string): Plugin {
  return {
    name: 'merge-chunks',
    setup({ initialOptions: { outdir = '' }, onEnd }) {
      onEnd(async ({ outputFiles }) => {
        if (!outputFiles?.length) return;
        const texts = new Map(outputFiles.map(({ path, text }) => [path, text]));
        const bundle = await rollup({
          input: resolve(outdir, entry),
          external: (id) => /^[@\w]/.test(id) && !texts.has(id),
          treeshake: false,
          preserveEntrySignatures: 'allow-extension',
          plugins: [
            {
              name: 'built',
              resolveId: (id, importer) => (importer ? join(dirname(importer), id) : id),
              load: (id) => texts.get(id),
            },
          ],
        });
        const { output } = await bundle.generate({
          chunkFileNames: `${folder}/[name].js`,
          hoistTransitiveImports: false,
        });
        const merged = output.flatMap((file) =>
          file.type === 'chunk'
            ? {
                path: resolve(outdir, file.fileName),
                text: file.code,
                contents: Buffer.from(file.code),
                hash: '',
              }
            : [],
        );
        outputFiles.splice(0, Infinity, ...merged);
      });
    },
  };
}
