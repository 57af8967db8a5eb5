// The hardware and versions that a figure was measured with.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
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
  // The native peers gain from wide vectors and WebAssembly does not, so they change the ratios.
  const vectors = /\bavx512f\b/.test(readFileSync('/proc/cpuinfo', 'utf8')) ? 'with' : 'without';
  const hardware = `${availableParallelism()} cores of ${cpus()[0].model}, ${vectors} AVX-512`;
  const software = Object.entries({ Node: process.versions.node, ...versions }).map((pair) => pair.join(' '));
  return `${hardware}; ${software.join(', ')}`;
}
