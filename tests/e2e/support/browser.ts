import { type Browser, type BrowserContextOptions, chromium, expect, firefox, type Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { findChromium, findFirefox } from '../../../build/setup/browser.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** With no proxy and no names looked up, whatever Firefox still wants to fetch for itself goes nowhere. */
const QUIET_FIREFOX = {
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

type Visit = (page: Page, open: (file: string, hash?: string) => Promise<unknown>) => Promise<void>;

/** Gives `visit` a page of the system's Chromium, offline. It fails on an uncaught error, a dialog or any request. */
export async function inChromium(options: BrowserContextOptions, visit: Visit) {
  await visitIn(
    await chromium.launch({ executablePath: findChromium(), args: QUIET }),
    { offline: true, ...options },
    visit,
  );
}

/** The same in the system's Firefox, which Playwright drives by WebDriver BiDi. */
export async function inFirefox(options: BrowserContextOptions, visit: Visit) {
  const launch = { channel: 'moz-firefox', executablePath: findFirefox(), firefoxUserPrefs: QUIET_FIREFOX };
  // Firefox cannot be told these, which Playwright would otherwise set.
  const media = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
  await visitIn(await firefox.launch(launch), { ...media, ...options }, visit);
}

async function visitIn(browser: Browser, options: BrowserContextOptions, visit: Visit) {
  try {
    const page = await browser.newPage(options);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
    page.on('dialog', (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
    page.on('request', (request) => !request.isNavigationRequest() && faults.push(`request: ${request.url()}`));
    await visit(page, async (file, hash = '') => {
      await page.goto('about:blank');
      await page.goto(pathToFileURL(file).href + hash);
    });
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}
