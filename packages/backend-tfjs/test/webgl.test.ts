import { fileURLToPath } from 'node:url';
import { describePageSuite } from '@kmeans-kit/tests/support/page-suite';

describePageSuite(
  'tfjs on WebGL in Chromium',
  fileURLToPath(new URL('webgl-page.ts', import.meta.url)),
  ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  ['outages: a stall', 'outages: a lost context', 'a small limit on textures'],
);
