// The licences of the libraries whose code the bundle holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Adds to `folders` each library that a build copies some code from. */
export function collectLibraries(folders: Set<string>): Plugin {
  return {
    name: 'libraries',
    setup(bundler) {
      bundler.initialOptions.metafile = true;
      bundler.onEnd(({ metafile }) => {
        for (const path of Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) =>
          Object.keys(inputs),
        )) {
          const folder = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
          if (folder) folders.add(folder);
        }
      });
    },
  };
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file && !license) throw new Error(`${name} states no licence.`);
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `${name} ${version} (${license ?? 'as below'})\n\n${text}\n`;
}

export function licencesOf(folders: Set<string>): string {
  return [...folders].map(licenceOf).sort().join('\n---\n\n');
}
