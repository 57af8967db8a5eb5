// Where each member's entry points are. An install from a git URL links no member into node_modules, so the root's
// build reads their manifests itself.
import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

interface Manifest {
  name: string;
  exports?: Record<string, string | { 'kmeans-kit-source': string }>;
}

/** The source file behind each name that can be imported, such as `@kmeans-kit/core/internal`. */
export function memberSources(): Record<string, string> {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  return Object.fromEntries(
    globSync('{packages,apps}/*/package.json', { cwd, absolute: true }).flatMap((path) => {
      const { name, exports = {} }: Manifest = JSON.parse(readFileSync(path, 'utf8'));
      return Object.entries(exports).map(([subpath, target]) => [
        posix.join(name, subpath),
        join(dirname(path), typeof target === 'string' ? target : target['kmeans-kit-source']),
      ]);
    }),
  );
}
