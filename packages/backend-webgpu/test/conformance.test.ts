import { describeConformance } from '@kmeans-kit/conformance';
import { describe, it, vi } from 'vitest';
import { webgpuBackend } from '../src';
import { sharedConnection } from '../src/gpu/connect';
import { Queue } from '../src/gpu/queue';
import { skipWithoutAdapter } from '@kmeans-kit/tests/support/webgpu';

const onWarning = () => undefined;

const outages = {
  stall() {
    let answer!: (value?: unknown) => void;
    const silence = new Promise((resolve) => (answer = resolve));
    const { read } = Queue.prototype;
    const spy = vi.spyOn(Queue.prototype, 'read').mockImplementation(function (this: Queue, ...args) {
      return silence.then(() => read.apply(this, args));
    });
    return () => (spy.mockRestore(), answer());
  },
  sever() {
    const lost = sharedConnection().then(({ device }) => (device.destroy(), device.lost));
    return () => lost;
  },
};

describe.skipIf(skipWithoutAdapter)('in Node', () => {
  describeConformance('webgpu', webgpuBackend({ onWarning }), {
    describe,
    it,
    propertyCases: 4,
    largeRows: 6001,
    outages,
  });
});
