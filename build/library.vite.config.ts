import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { packKernel } from './pack-kernel.ts';
import { moduleSideEffects, trimDeclarations, trimLibraries } from './player/trim.ts';

const shipTypes = (name: string): Plugin => ({
  name: 'ship-types',
  generateBundle() {
    const source = readFileSync(new URL(`../src/library/${name}.d.ts`, import.meta.url));
    this.emitFile({ type: 'asset', fileName: `${name}.d.ts`, source });
  },
});

// The library: ES modules that import nothing, for Node and for bundlers alike. `plumb` runs scenes, and with
// `--mode draw` this builds `plumb/draw` beside it.
export default defineConfig(({ mode }) => {
  const isDrawing = mode === 'draw';
  const name = isDrawing ? 'draw' : 'plumb';
  return {
    root: fileURLToPath(new URL('..', import.meta.url)),
    publicDir: false,
    plugins: [shipTypes(name), trimDeclarations({ keepsChecks: !isDrawing }), trimLibraries(), packKernel()],
    // A library build leaves this to its user, and a browser has no `process`.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2023',
      license: { fileName: isDrawing ? 'draw-licenses.md' : 'licenses.md' },
      outDir: 'out/library',
      emptyOutDir: !isDrawing,
      reportCompressedSize: false,
      minify: false,
      rolldownOptions: {
        treeshake: { moduleSideEffects },
        checks: { bundlerTimings: false },
        output: {
          // Top-level constants stay constants, which V8 folds into the solver. Compressing would make each a `let`.
          topLevelVar: false,
          minify: { compress: false },
          comments: false,
          postBanner: `/*! Plumb. The licences of what it holds are in ${isDrawing ? 'draw-' : ''}licenses.md. */`,
        },
      },
      lib: { entry: `src/library/${isDrawing ? 'renderer' : 'index'}.ts`, formats: ['es'], fileName: name },
    },
  };
});
