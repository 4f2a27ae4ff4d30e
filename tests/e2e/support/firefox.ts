import { expect } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { launch, type Page } from 'puppeteer-core';
import { findFirefox } from '../../../build/setup/browser.js';

/** With no proxy and no names looked up, whatever Firefox still wants to fetch for itself goes nowhere. */
const QUIET = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/**
 * Opens a file in the system's Firefox, and fails on an uncaught error. Playwright needs a Firefox of its own making,
 * so this page is Puppeteer's, by WebDriver BiDi.
 */
export async function inFirefox(file: string, visit: (page: Page) => Promise<void>) {
  const settings = { executablePath: findFirefox(), extraPrefsFirefox: QUIET, timeout: 90_000 };
  const browser = await launch({ browser: 'firefox', defaultViewport: { width: 1366, height: 768 }, ...settings });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on('pageerror', (error) => faults.push(error));
    await page.goto(pathToFileURL(file).href);
    await visit(page);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}
