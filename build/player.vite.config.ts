import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath } from 'vite';
import { packPlayer } from './player/pack.ts';
import { trimDeclarations, trimLibraries } from './player/trim.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

// The script of an exported page. The editor and the command line embed it, so it is built before them.
export default defineConfig({
  root,
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [trimDeclarations(), trimLibraries(), packPlayer()],
  build: {
    target: ['chrome110', 'firefox115', 'safari16.4'],
    outDir: 'out/player',
    reportCompressedSize: false,
    rolldownOptions: {
      // A module of which nothing is used stays out, though it builds tables as it loads.
      treeshake: {
        moduleSideEffects: (id) => !/^(src\/|.*\/(immer|jsonc-parser)\/)/.test(normalizePath(path.relative(root, id))),
      },
      checks: { bundlerTimings: false },
      // Constants stay constants, which V8 folds into the solver.
      output: { topLevelVar: false, minify: { compress: false } },
    },
    lib: {
      entry: 'renderer/player/main.ts',
      formats: ['iife'],
      name: 'player',
      fileName: () => 'player.js',
      cssFileName: 'player',
    },
  },
});
