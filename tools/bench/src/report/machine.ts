// The hardware and versions that a figure was measured with.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { BENCH_ROOT } from '../settings.js';

/** The installed versions of some of this package's dependencies. */
export function npmVersions(...names: string[]): Record<string, string> {
  const manifest = (name: string): string => join(BENCH_ROOT, 'node_modules', name, 'package.json');
  return Object.fromEntries(
    names.map((name) => [name, JSON.parse(readFileSync(manifest(name), 'utf8')).version]),
  );
}

export function describeMachine(versions: Record<string, string> = {}): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${cpus()[0].model}, ${availableParallelism()} cores, ${memory} GiB, ${type()} ${machine()}`;
  const software = Object.entries({ Node: process.versions.node, ...versions }).map((pair) => pair.join(' '));
  return `${hardware}; ${software.join(', ')}`;
}
