import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { packPlayer } from './player/pack.ts';
import { moduleSideEffects, trimDeclarations, trimLibraries } from './player/trim.ts';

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
      treeshake: { moduleSideEffects },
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
