// npm run pictures [-- [--no-build] PLAYWRIGHT_ARGUMENTS...]
import { script } from './setup/commands.js';
import { runPlaywright } from './setup/testing.js';

await script(() => runPlaywright('build/pictures.config.ts'));
