import { jsBackend } from '@kmeans-kit/backend-js';
import { describeConformance } from 'kmeans-kit/conformance';
import { describe, it } from 'vitest';

describeConformance('js', jsBackend, { describe, it, propertyCases: 40 });
