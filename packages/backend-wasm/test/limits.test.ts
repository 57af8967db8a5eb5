// What the machine allows: cores, and address space.
import { kmeans } from '@kmeans-kit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { wasmAvailable, wasmBackend } from '../src';
import { cpuQuota } from '../src/cpu-quota';
import { Heap } from '../src/heap';

describe('the CPU quota', () => {
  const [own, groups] = ['/proc/self/cgroup', '/sys/fs/cgroup'];

  it.each([
    ['no control groups', {}, Infinity],
    ['no quota', { [own]: '0::/\n', [`${groups}/cpu.max`]: 'max 100000\n' }, Infinity],
    ['a container', { [own]: '0::/\n', [`${groups}/cpu.max`]: '200000 100000\n' }, 2],
    ['part of a core', { [own]: '0::/\n', [`${groups}/cpu.max`]: '50000 100000\n' }, 1],
    [
      'a parent group',
      {
        [own]: '0::/a/b\n',
        [`${groups}/a/cpu.max`]: '300000 100000',
        [`${groups}/a/b/cpu.max`]: '800000 100000',
      },
      3,
    ],
    [
      'version 1',
      {
        [own]: '5:cpuset:/\n4:cpu,cpuacct:/docker/1\n',
        [`${groups}/cpu/cpu.cfs_quota_us`]: '400000\n',
        [`${groups}/cpu/cpu.cfs_period_us`]: '100000\n',
      },
      4,
    ],
    [
      'version 1 and no quota',
      { [`${groups}/cpu/cpu.cfs_quota_us`]: '-1\n', [`${groups}/cpu/cpu.cfs_period_us`]: '100000\n' },
      Infinity,
    ],
  ])('is read with %s', (_, files: Record<string, string>, cores) => {
    expect(cpuQuota((path) => files[path] ?? '')).toBe(cores);
  });
});

describe('a runtime that refuses a large memory', () => {
  afterEach(() => void vi.restoreAllMocks());

  function allowPages(most: number) {
    const { Memory } = WebAssembly;
    vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (descriptor) {
      if (descriptor.maximum! > most) throw new RangeError('could not allocate memory');
      return new Memory(descriptor);
    });
  }

  it('gets a smaller one, and a clear refusal past it', async () => {
    allowPages(8192);
    expect((await kmeans([0, 1, 9], { k: 2, backend: wasmBackend() })).sizes).toEqual([2, 1]);
    expect(() => new Heap().allocate(2 ** 29)).toThrow('no room');
  });

  it('has no wasm backend if it refuses them all', () => {
    allowPages(0);
    expect(wasmAvailable()).toBe(false);
    expect(() => new Heap()).toThrow('Use the js backend');
  });
});
