import type { Worker } from 'node:worker_threads';
import { describeConformance } from '@kmeans-kit/conformance';
import { describe, it, vi } from 'vitest';
import { wasmBackend } from '../src';
import { Engine } from '../src/engine';

const helpers: Worker[] = [];
process.on('worker', (worker) => helpers.push(worker));

const outages = {
  // The helpers do their tasks, and the calling thread never hears that they have.
  stall() {
    const { run } = Engine.prototype;
    let isStalled = true;
    const spy = vi.spyOn(Engine.prototype, 'run').mockImplementation(function (this: Engine, ...args) {
      const exports = this['exports'];
      const finished = (maySleep: boolean) => (isStalled ? 0 : exports.finished(maySleep));
      Object.assign(this, { exports: { ...exports, finished } });
      return run.apply(this, args);
    });
    return () => ((isStalled = false), spy.mockRestore());
  },
  sever() {
    const ended = Promise.all(helpers.splice(0).map((helper) => helper.terminate()));
    return () => ended;
  },
};

describeConformance('wasm on one thread', () => wasmBackend({ threads: 1 }), { describe, it });
describeConformance('wasm on three threads', () => wasmBackend({ threads: 3 }), {
  describe,
  it,
  seed: 2,
  largeRows: 60_001,
  outages,
});
