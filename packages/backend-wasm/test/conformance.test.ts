import { describeConformance } from '@kmeans-kit/conformance';
import { describe, it } from 'vitest';
import { wasmBackend } from '../src';

describeConformance('wasm on one thread', () => wasmBackend({ threads: 1 }), { describe, it });
describeConformance('wasm on three threads', () => wasmBackend({ threads: 3 }), {
  describe,
  it,
  seed: 2,
  largeRows: 60_001,
});
