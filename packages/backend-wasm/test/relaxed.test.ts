// The int8 kernel, on shapes wide enough to use it. Node 20 has relaxed SIMD only behind a flag,
// and gets it right only in its optimising compiler.
import { setFlagsFromString } from 'node:v8';
import { checkRuns, createProblem, KINDS } from '@kmeans-kit/conformance';
import { describe, expect, it } from 'vitest';
import { wasmBackend } from '../src';
import { compileKernels } from '../src/kernels';

if (process.versions.node.startsWith('20.')) {
  setFlagsFromString('--experimental-wasm-relaxed-simd');
  setFlagsFromString('--no-liftoff');
}
if (!('try' in Promise)) Object.assign(Promise, { try: undefined });

it('the relaxed kernels are the ones compiled', async () => {
  expect((await compileKernels()).relaxed).toBe(true);
});

describe.each([257, 268])('with %i columns', (cols) => {
  it.each(KINDS)('a run on %s data stays exact', async (kind) => {
    const problem = createProblem({
      rows: 203,
      cols,
      k: 67,
      kind,
      array: 'float64',
      weighting: 'none',
      seed: cols,
    });
    await checkRuns(wasmBackend({ threads: 1 }), problem, 6);
  });
});
