// Builds the demo, serves it on a free port, and opens its views in Chromium.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from '@kmeans-kit/tests/support/chromium';

const root = join(import.meta.dirname, '..');

export interface DemoPage {
  page: Page;
  /** The address of everything that the page and its workers have asked for. */
  requests: string[];
}

interface PageOptions extends BrowserContextOptions {
  /** Whether the server sends the headers of cross-origin isolation. By default it does. */
  isolated?: boolean;
  /** Whether the browser offers a software WebGPU adapter. By default it offers none. */
  webgpu?: boolean;
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;

export async function startDemo() {
  const outDir = await mkdtemp(join(tmpdir(), 'kmeans-demo-'));
  const config = { root, logLevel: 'error', build: { outDir, emptyOutDir: true } } as const;
  await build(config);
  const isolated = await preview({ ...config, preview: { port: 0 } });
  const plain = await preview({ ...config, configFile: false, preview: { port: 0 } });
  const browsers = await Promise.all([launchChromium(), launchChromium(['--enable-unsafe-webgpu'])]);
  /** Uncaught errors of all the pages. */
  const errors: Error[] = [];

  async function open(view: string, options: PageOptions = {}): Promise<DemoPage> {
    const { isolated: isIsolated = true, webgpu = false, ...context } = options;
    const page = await browsers[Number(webgpu)].newPage({
      viewport: { width: 1280, height: 880 },
      ...context,
    });
    const requests: string[] = [];
    page.context().on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${(isIsolated ? isolated : plain).resolvedUrls!.local[0]}#${view}`);
    return { page, requests };
  }

  async function closePages() {
    await Promise.all(browsers.flatMap((browser) => browser.contexts()).map((context) => context.close()));
  }

  async function stop() {
    await Promise.all(browsers.map((browser) => browser.close()));
    await Promise.all([isolated.close(), plain.close()]);
    await rm(outDir, { recursive: true });
  }

  return { open, errors, closePages, stop };
}
