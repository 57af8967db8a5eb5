// Keeps a worker's reading and writing under one folder.
import { lstat, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { KMeansError, phrase } from '@kmeans-kit/core';
import { badOption } from '@kmeans-kit/core/internal';

function isUnder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The path with every link followed, as far as it exists. */
async function follow(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await follow(dirname(path)), basename(path)),
  );
}

export class DataDir {
  private constructor(readonly root: string) {}

  static async open(path: string): Promise<DataDir> {
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isDirectory()) throw badOption('dataDir', `must be a folder, and ${path} is not one`);
    return new DataDir(await realpath(path));
  }

  /** The real path of a file in the folder, or of one that may be made there. */
  async resolve(path: string): Promise<string> {
    const real = await follow(resolve(this.root, path));
    if (!isUnder(this.root, real)) {
      const message = phrase`${path} is outside the worker's data directory, ${this.root}. Start the workers with a ${{ option: 'dataDir' }} that holds it.`;
      throw new KMeansError('invalid-data', message);
    }
    // A link that is left here leads to nothing yet, and could be written through. A pipe could block for ever.
    const stats = await lstat(real).catch(() => undefined);
    if (stats && !stats.isFile()) throw new KMeansError('invalid-data', `${path} is not a plain file.`);
    return real;
  }
}
