// The one way in which tests start a headless Firefox. It is the system's own, driven over WebDriver BiDi.
import { type Browser, firefox, type LaunchOptions } from 'playwright-core';
import { findCommand } from './chromium';

const executablePath = process.env.FIREFOX_PATH || findCommand(['firefox-esr', 'firefox']);

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing browser is a failure there. */
export const skipWithoutFirefox = !process.env.CI && !executablePath;

/**
 * Starts the browser. The caller closes it.
 * playwright-core is held at 1.63: 1.66 sends `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 lacks.
 */
export function launchFirefox(options: LaunchOptions = {}): Promise<Browser> {
  if (!executablePath) throw new Error('No Firefox found. Install it, or set FIREFOX_PATH.');
  return firefox.launch({ ...options, channel: 'moz-firefox', executablePath });
}
