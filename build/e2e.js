// npm run test:e2e [-- [--no-build] PLAYWRIGHT_ARGUMENTS...]
import { script } from './setup/commands.js';
import { runPlaywright } from './setup/testing.js';

if (process.argv.some((argument) => argument.includes('.scratch'))) process.env.PLUMB_SCRATCH = '1';
await script(() => runPlaywright('build/playwright.config.ts'));
