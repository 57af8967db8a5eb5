// Writes files whole or not at all.
import { rmSync } from 'node:fs';
import { chmod, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileError } from './file-source';

export type Content =
  string | Uint8Array | AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs some work, and removes the drafts that it leaves, even if a signal ends the process first. */
async function withDrafts(work: (drafts: string[]) => Promise<void>): Promise<void> {
  const drafts: string[] = [];
  const tidy = (): void => {
    for (const draft of drafts) rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    tidy();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    await work(drafts);
  } finally {
    tidy();
  }
}

/** Writes each file as a draft beside its place, and moves them all into place once every one is complete. */
export async function writeAllWhole(files: readonly { path: string; content: Content }[]): Promise<void> {
  await withDrafts(async (drafts) => {
    const moves: (() => Promise<void>)[] = [];
    for (const { path, content } of files) {
      const fail = (error: unknown): never => {
        throw fileError('write', path, error);
      };
      const existing = await stat(path).catch(() => undefined);
      if (existing && !existing.isFile()) {
        // A pipe or a device, such as /dev/stdout, must not be replaced.
        await writeFile(path, content).catch(fail);
        continue;
      }
      const target = existing ? await realpath(path) : path;
      const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${crypto.randomUUID()}.part`);
      drafts.push(draft);
      await writeFile(draft, content, { flag: 'wx', mode: existing?.mode, flush: true }).catch(fail);
      if (existing) await chmod(draft, existing.mode).catch(fail);
      moves.push(() => rename(draft, target).catch(fail));
    }
    for (const move of moves) await move();
  });
}

/** Writes one file whole or not at all. */
export function writeWhole(path: string, content: Content): Promise<void> {
  return writeAllWhole([{ path, content }]);
}
