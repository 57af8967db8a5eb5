// The root package bundles the members from source, so it must declare what they need at run time.
import { describe, expect, it } from 'vitest';
import { INLINED } from '../tsup.config';
import { type Manifest, members, readManifest } from './support/workspace';

const NOT_BUNDLED = ['packages/conformance', 'apps/demo', 'tools/bench'];
const HEAVY = /^(@tensorflow\/.*|webgpu|bullmq|ioredis|sharp)$/;

function runtimeRanges({ dependencies, optionalDependencies, peerDependencies }: Manifest) {
  return { ...peerDependencies, ...optionalDependencies, ...dependencies };
}

const isMember = (name: string) => name === 'kmeans-kit' || name.startsWith('@kmeans-kit/');

describe('the root package', () => {
  const manifest = readManifest('.');
  const declared = runtimeRanges(manifest);
  const bundled = members().filter((folder) => !NOT_BUNDLED.includes(folder));

  it.each(bundled)('declares what %s needs, at the same range', (folder) => {
    const needed = Object.entries(runtimeRanges(readManifest(folder))).filter(
      ([name]) => !isMember(name) && !INLINED.includes(name),
    );
    expect(needed.map(([name]) => [name, declared[name]])).toEqual(needed);
  });

  it('pins what it builds with and what it copies in, as an install from a git URL has no lockfile', () => {
    const copied = INLINED.filter((name) => !(name in declared));
    const tools = ['assemblyscript', 'rollup', 'tinyglobby', 'tsup', 'tsx', 'typescript', ...copied];
    expect(tools.filter((name) => !/^\d/.test(manifest.devDependencies?.[name] ?? ''))).toEqual([]);
  });

  it('depends on third parties only, so that it installs from a git URL', () => {
    expect(Object.keys(declared).filter(isMember)).toEqual([]);
  });

  it("installs no heavy backend's library", () => {
    const optional = Object.keys(manifest.peerDependencies ?? {}).filter(
      (name) => manifest.peerDependenciesMeta?.[name]?.optional,
    );
    const installed = Object.keys(declared).filter((name) => !optional.includes(name));
    expect(installed.filter((name) => HEAVY.test(name))).toEqual([]);
  });
});
