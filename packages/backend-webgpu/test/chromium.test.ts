import { fileURLToPath } from 'node:url';
import { describePageSuite } from '@kmeans-kit/tests/support/page-suite';

describePageSuite('webgpu in Chromium', fileURLToPath(new URL('page.ts', import.meta.url)), [
  '--enable-unsafe-webgpu',
]);
