// Serves a workload on a free local port, and has a page's worker race on it.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from 'playwright-core';
import type { Workload } from '../data/matrix.js';
import { bundleForBrowser } from './bundle.js';
import type { BrowserRace, Lap } from './race-worker.js';

const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** On an `isolated` page the wasm backend has threads. */
export async function runRace(
  browser: Browser,
  workload: Workload,
  { isolated, ...race }: BrowserRace & { isolated: boolean },
): Promise<{ ours: Lap; peer?: Lap }> {
  const files: Record<string, [string, string | Uint8Array]> = {
    '/worker.js': ['text/javascript', await bundleForBrowser("import './race-worker.ts';")],
    '/points': ['application/octet-stream', await readFile(workload.path)],
    '/start': ['application/octet-stream', await readFile(workload.startPath)],
  };
  const server = createServer(({ url = '/' }, response) => {
    const [type, body] = files[url] ?? ['text/html', '<!doctype html>'];
    response.writeHead(200, { 'Content-Type': type, ...(isolated ? ISOLATION : {}) }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return await page.evaluate(
      (race) =>
        new Promise((resolve, reject) => {
          const worker = new Worker('/worker.js', { type: 'module' });
          worker.addEventListener('message', ({ data }) => resolve(data));
          worker.addEventListener('error', ({ message }) => reject(new Error(message)));
          worker.postMessage(race);
        }),
      race,
    );
  } finally {
    await page.close();
    server.close();
  }
}
