import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: 'tests/setup.ts',
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
