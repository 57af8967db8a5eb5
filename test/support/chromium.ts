// The one way in which tests and benchmarks start a headless Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

/** The first of these commands that is on the `PATH`. */
export function findCommand(commands: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** The browser that `CHROMIUM_PATH` names, or else the first on the `PATH`. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || findCommand(COMMANDS);
}

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing browser is a failure there. */
export const skipWithoutChromium = !process.env.CI && !findChromium();

/** Starts the browser, with any further command-line `args`. The caller closes it. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium found. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: [...args] });
}
