import { describeConformance } from '@kmeans-kit/conformance';
import { describe, it } from 'vitest';
import { webgpuBackend } from '../src';
import { skipWithoutAdapter } from '@kmeans-kit/tests/support/webgpu';

const onWarning = () => undefined;

describe.skipIf(skipWithoutAdapter)('in Node', () => {
  describeConformance('webgpu', webgpuBackend({ onWarning }), {
    describe,
    it,
    propertyCases: 4,
    largeRows: 6001,
  });
});
