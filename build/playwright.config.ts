import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { hasDisplay } from './setup/system.js';

export default defineConfig({
  testDir: '../tests/e2e',
  // Git ignores *.scratch.ts, and such a file runs only when it is named.
  testMatch: process.env.PLUMB_SCRATCH ? '*.{spec,scratch}.ts' : '*.spec.ts',
  outputDir: '../test-results/runs',
  // A display has one keyboard focus and one clipboard, so tests run side by side only where each worker makes its own.
  workers: hasDisplay() ? 1 : Math.min(availableParallelism(), 4),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
