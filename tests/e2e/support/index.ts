import { test as base, expect } from '@playwright/test';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasDisplay } from '../../../build/setup/system.js';
import { withVirtualDisplay } from './display';
import { type LaunchOptions, Plumb } from './launch';

export { expect, type Plumb };

interface Fixtures {
  /** An empty folder of the test's own. */
  folder: string;
  /** Starts the app. It is ended with the test, which fails if the app had an uncaught error. */
  launch: (options?: LaunchOptions) => Promise<Plumb>;
}

export const test = base.extend<Fixtures, { display: void }>({
  display: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, provide, { parallelIndex }) => (hasDisplay() ? provide() : withVirtualDisplay(parallelIndex, provide)),
    { scope: 'worker', auto: true },
  ],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, provide) => {
    const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'plumb-')));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: async ({ folder }, provide, testInfo) => {
    const launched: Plumb[] = [];
    await provide(async (options) => {
      launched.push(await Plumb.launch(folder, options));
      return launched.at(-1)!;
    });
    if (testInfo.status !== testInfo.expectedStatus) {
      const options = { path: testInfo.outputPath('failure.png'), timeout: 5000 };
      await launched
        .at(-1)
        ?.page.screenshot(options)
        .catch(() => {});
    }
    await Promise.all(launched.map((plumb) => plumb.kill()));
    expect(
      launched.flatMap((plumb) => plumb.errors),
      'uncaught errors',
    ).toEqual([]);
  },
});
