import { conformanceCases } from '@kmeans-kit/conformance';
import { webgpuBackend } from '../src';

export const cases = conformanceCases(webgpuBackend(), { propertyCases: 1, largeRows: 2001 });
