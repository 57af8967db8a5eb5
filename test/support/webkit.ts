// The one way in which tests start WebKit: WebKitGTK's own driver, under a virtual display, on loopback.
import { setTimeout } from 'node:timers/promises';
import { findCommand } from './chromium';
import { freePort, start } from './redis';

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing browser is a failure there. */
export const skipWithoutWebKit =
  !process.env.CI && !(findCommand(['WebKitWebDriver']) && findCommand(['Xvfb']));

/** Opens the page, and gives the value of an expression there, which may be a promise. */
export async function evaluateInWebKit(url: string, expression: string): Promise<unknown> {
  const display = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
  await display.prints(/^\d+$/m);
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display.output().match(/^\d+$/m)![0]}` };
  const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}\n${driver.output()}`);
    return value;
  }

  try {
    // The driver prints nothing when it is ready.
    while (driver.process.exitCode === null && !(await send('GET', '/status').catch(() => false)))
      await setTimeout(100);
    const { sessionId } = await send('POST', '/session', {
      capabilities: { alwaysMatch: { timeouts: { script: 280_000 } } },
    });
    const session = `/session/${sessionId}`;
    try {
      await send('POST', `${session}/url`, { url });
      return await send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
    } finally {
      await send('DELETE', session);
    }
  } finally {
    await driver.stop('SIGTERM');
    await display.stop('SIGTERM');
  }
}
