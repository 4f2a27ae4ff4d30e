// npm run test:package: packages the Linux app, copies it out of the checkout, and runs the first job on it.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { checkAssociation } from './check-association.js';
import { expectOpens } from './expect-opens.js';
import { npm, projectRoot, say, script } from './setup/commands.js';
import { ensureDependencies } from './setup/dependencies.js';
import { runtimeFlags } from './setup/runtime.js';
import { hasDisplay } from './setup/system.js';
import { prepareElectronTests, runWithDisplay } from './setup/testing.js';

const HARDENED = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  GrantFileProtocolExtraPrivileges: false,
  OnlyLoadAppFromAsar: true,
  EnableEmbeddedAsarIntegrityValidation: true,
};

async function checkCopy(folder) {
  const { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } = await import('@electron/fuses');
  const app = path.join(folder, 'plumb-editor');
  const wire = await getCurrentFuseWire(app);
  for (const [fuse, on] of Object.entries(HARDENED)) {
    assert.equal(String.fromCharCode(wire[FuseV1Options[fuse]]), on ? '1' : '0', fuse);
  }

  const examples = path.join(folder, 'resources', 'examples');
  await expectOpens([app, ...runtimeFlags], path.join(examples, readdirSync(examples)[0]), folder);
  await checkAssociation(folder);
  say('The fuses are set, the app opens an example as it was packaged, and its desktop entry claims .plumb files.');

  // Playwright reaches the main process through Node's inspector, so this copy gets that one fuse back.
  await flipFuses(app, { version: FuseVersion.V1, [FuseV1Options.EnableNodeCliInspectArguments]: true });
  process.env.PLUMB_PACKAGED_APP = app;
  npm('run', '--silent', 'test:e2e', '--', '--no-build', 'first-scene', 'first-hour', 'sandbox');
}

await script(async () => {
  ensureDependencies();
  prepareElectronTests();
  if (!hasDisplay()) return runWithDisplay([import.meta.filename]);

  npm('run', '--silent', 'package', '--', '--dir');
  const folder = mkdtempSync(path.join(os.tmpdir(), 'plumb-package-'));
  try {
    cpSync(path.join(projectRoot, 'dist', 'linux-unpacked'), folder, { recursive: true });
    await checkCopy(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
