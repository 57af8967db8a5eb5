// Builds the demo, serves it on a free port, and opens its views in Chromium or Firefox.
import { mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from '@kmeans-kit/tests/support/chromium';
import { launchFirefox } from '@kmeans-kit/tests/support/firefox';
import { laidOut } from './actions';

const root = join(import.meta.dirname, '..');

export interface DemoPage {
  page: Page;
  /** The address of everything that the page and its workers have asked for. */
  requests: string[];
  /** The address of each worker that has started, though it may have ended since. */
  workers: string[];
  /** Waits until the page has saved this many files, and gives them by name. */
  saved(count: number): Promise<Record<string, Buffer>>;
}

interface PageOptions extends BrowserContextOptions {
  /** Whether the server sends the headers of cross-origin isolation. By default it does. */
  isolated?: boolean;
  /** By default Chromium with no WebGPU adapter. `webgpu` is Chromium with a software one. */
  browser?: 'chromium' | 'webgpu' | 'firefox';
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;

export async function startDemo() {
  const scratch = await mkdtemp(join(tmpdir(), 'kmeans-demo-'));
  const downloadsPath = join(scratch, 'downloads');
  const built = process.env.DEMO_DIST;
  const config = { root, logLevel: 'error', build: { outDir: built ?? join(scratch, 'dist') } } as const;
  if (!built) await build(config);
  /** While it matches an address, the isolated server answers that with an error. */
  const outage: { of?: RegExp } = {};
  const isolated = await preview({
    ...config,
    preview: { port: 0 },
    plugins: [
      {
        name: 'outage',
        configurePreviewServer: ({ middlewares }) =>
          void middlewares.use((request, response, next) =>
            outage.of?.test(request.url!) ? response.writeHead(503).end() : next(),
          ),
      },
    ],
  });
  const plain = await preview({ ...config, configFile: false, preview: { port: 0 } });
  const launchers = {
    chromium: () => launchChromium(),
    webgpu: () => launchChromium(['--enable-unsafe-webgpu']),
    firefox: () => launchFirefox({ downloadsPath, firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 } }),
  };
  const browsers = new Map<string, Browser>();
  /** Uncaught errors of all the pages. */
  const errors: Error[] = [];

  async function open(view: string, options: PageOptions = {}): Promise<DemoPage> {
    const { isolated: isIsolated = true, browser = 'chromium', ...context } = options;
    await rm(downloadsPath, { recursive: true, force: true });
    await mkdir(downloadsPath);
    if (!browsers.has(browser)) browsers.set(browser, await launchers[browser]());
    const page = await browsers.get(browser)!.newPage({ viewport: { width: 1280, height: 880 }, ...context });
    const requests: string[] = [];
    page.context().on('request', (request) => requests.push(request.url()));
    const workers: string[] = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    page.on('pageerror', (error) => errors.push(error));
    // Firefox writes to the folder itself, and tells of no download from a link.
    page.on('download', (download) =>
      download.saveAs(join(downloadsPath, download.suggestedFilename())).catch(() => {}),
    );
    await page.goto(`${(isIsolated ? isolated : plain).resolvedUrls!.local[0]}#${view}`);
    await laidOut(page);
    return { page, requests, workers, saved };
  }

  async function saved(count: number) {
    for (let tries = 0; tries < 300; tries++) {
      const names = (await readdir(downloadsPath)).filter((name) => !name.endsWith('.part'));
      await sleep(200);
      if (names.length < count) continue;
      const files = await Promise.all(
        names.map(async (name) => [name, await readFile(join(downloadsPath, name))] as const),
      );
      if (files.every(([, bytes]) => bytes.length > 0)) return Object.fromEntries(files);
    }
    throw new Error(`Fewer than ${count} files were saved: ${await readdir(downloadsPath)}`);
  }

  async function closePages() {
    outage.of = undefined;
    const contexts = [...browsers.values()].flatMap((browser) => browser.contexts());
    await Promise.all(contexts.map((context) => context.close()));
  }

  async function stop() {
    await Promise.all([...browsers.values()].map((browser) => browser.close()));
    await Promise.all([isolated.close(), plain.close()]);
    await rm(scratch, { recursive: true });
  }

  return { open, outage, errors, closePages, stop };
}
