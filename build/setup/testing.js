import { findOnPath, npm, outputOf, run } from './commands.js';
import { ensureDependencies } from './dependencies.js';
import { ensureRuntime } from './runtime.js';
import { ensureSystemPackages, hasDisplay } from './system.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser that exported pages are tested in: the one that CHROMIUM_PATH names, or else one on the PATH. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || BROWSERS.map(findOnPath).find(Boolean);
}

/** Debian's packages that tests need, each with the sign that it is there already. */
const TEST_PACKAGES = {
  xvfb: () => hasDisplay() || findOnPath('xvfb-run'),
  xauth: () => hasDisplay() || findOnPath('xauth'),
  'fonts-noto-cjk': () => outputOf('fc-list', [':lang=zh']) !== '',
  chromium: findChromium,
};

/** Fetches all that tests in real Electron need, besides the npm packages and the build. */
export function prepareElectronTests() {
  const missing = Object.keys(TEST_PACKAGES).filter((name) => !TEST_PACKAGES[name]());
  ensureSystemPackages(ensureRuntime(), missing);
}

/** Runs Node with these arguments on the real display, or else on a virtual one. */
export function runWithDisplay(args) {
  if (hasDisplay()) run(process.execPath, args);
  else run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 2560x1440x24', process.execPath, ...args]);
}

/** Builds, unless the script was given `--no-build`, and passes its other arguments to Playwright. */
export function runPlaywright(config) {
  const args = process.argv.slice(2).filter((argument) => argument !== '--no-build');
  ensureDependencies();
  prepareElectronTests();
  if (!process.argv.includes('--no-build')) npm('run', '--silent', 'build');
  runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', `--config=${config}`, ...args]);
}
