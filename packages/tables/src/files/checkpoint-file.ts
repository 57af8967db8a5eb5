// A fit that can resume from a file.
import { closeSync, openSync, rmSync } from 'node:fs';
import type { TensorBackend } from '@kmeans-kit/core';
import { checkpointBackend } from '@kmeans-kit/core/internal';
import { fileError } from './file-source';

function openToAppend(path: string): number {
  try {
    return openSync(path, 'a+');
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/**
 * Gives `fit` a backend that saves each pass to the file. Called again after a crash, with the same data and
 * options, the fit resumes after the last saved pass, and ends as it would have. Success deletes the file.
 * `startsOver` says that the file was another release's, and could not be used.
 */
export async function withCheckpoint<Result>(
  path: string,
  backend: TensorBackend,
  fit: (backend: TensorBackend, resumes: boolean, startsOver: boolean) => Promise<Result>,
): Promise<Result> {
  // Node's hashing and serialising take longer to load than a small fit does to run.
  const { JournalFile } = await import('./journal-file');
  const descriptor = openToAppend(path);
  let journal: InstanceType<typeof JournalFile> | undefined;
  let succeeded = false;
  try {
    journal = new JournalFile(path, descriptor);
    journal.begin();
    const result = await fit(checkpointBackend(backend, journal), journal.hasEntries, journal.wasOutdated);
    succeeded = true;
    return result;
  } finally {
    const isSpent = succeeded || journal?.hasEntries === false;
    closeSync(descriptor);
    if (isSpent) rmSync(path, { force: true });
  }
}
