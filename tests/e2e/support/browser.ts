import { type BrowserContextOptions, chromium, expect, type Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { findChromium } from '../../../build/setup/browser.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Gives `visit` a page of the system's Chromium, offline. It fails on an uncaught error, a dialog or any request but to its `baseURL`. */
export async function inChromium(
  options: BrowserContextOptions,
  visit: (page: Page, open: (file: string, hash?: string) => Promise<unknown>) => Promise<void>,
) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  try {
    const page = await browser.newPage({ offline: true, ...options });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
    page.on('dialog', (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
    page.on('request', (request) => {
      const isServed = options.baseURL !== undefined && request.url().startsWith(options.baseURL);
      if (!request.isNavigationRequest() && !isServed) faults.push(`request: ${request.url()}`);
    });
    await visit(page, async (file, hash = '') => {
      await page.goto('about:blank');
      await page.goto(pathToFileURL(file).href + hash);
    });
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}
