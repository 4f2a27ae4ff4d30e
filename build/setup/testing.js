import { findChromium, findFirefox } from './browser.js';
import { findOnPath, npm, outputOf, run, SetupError } from './commands.js';
import { ensureDependencies } from './dependencies.js';
import { ensureRuntime } from './runtime.js';
import { requireSandbox } from './sandbox.js';
import { ensureSystemPackages, hasDisplay } from './system.js';

/** Debian's packages that tests need, each with the sign that it is there already. */
const TEST_PACKAGES = {
  xvfb: () => hasDisplay() || findOnPath('xvfb-run'),
  xauth: () => hasDisplay() || findOnPath('xauth'),
  'fonts-noto-cjk': () => outputOf('fc-list', [':lang=zh']) !== '',
  chromium: findChromium,
  'firefox-esr': findFirefox,
};

/** Fetches all that tests in real Electron need, besides the npm packages and the build. */
export function prepareElectronTests() {
  const missing = Object.keys(TEST_PACKAGES).filter((name) => !TEST_PACKAGES[name]());
  const binary = ensureRuntime();
  ensureSystemPackages(binary, missing);
  requireSandbox(binary);
  if (!findChromium()) {
    throw new SetupError('Exported pages are tested in Chromium, Chrome or Edge. Install one, or set CHROMIUM_PATH.');
  }
  if (!findFirefox())
    throw new SetupError('Exported pages are tested in Firefox too. Install it, or set FIREFOX_PATH.');
}

export const xvfbOptions = ['--auto-servernum', '--server-args=-screen 0 2560x1440x24'];

/** Runs Node with these arguments on the real display, or else on a virtual one. */
export function runWithDisplay(args) {
  if (hasDisplay()) run(process.execPath, args);
  else run('xvfb-run', [...xvfbOptions, process.execPath, ...args]);
}

/** Builds, unless the script was given `--no-build`, and passes its other arguments to Playwright. */
export function runPlaywright(config) {
  const args = process.argv.slice(2).filter((argument) => argument !== '--no-build');
  ensureDependencies();
  prepareElectronTests();
  if (!process.argv.includes('--no-build')) npm('run', '--silent', 'build');
  run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', `--config=${config}`, ...args]);
}
