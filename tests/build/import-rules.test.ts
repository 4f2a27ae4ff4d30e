import { expect, test } from 'vitest';
import { faultsIn } from '../../build/import-rules.js';

test.each([
  ['src/math/a.ts', `import { b } from '../scene/b';`],
  ['src/scene/a.ts', `import type { B } from '../physics/b';`],
  ['src/physics/joints/a.ts', `export * from '../../scene/b';`],
  ['src/sim/a.ts', `await import('../draw/b');`],
  ['src/sim/a.ts', `import '../physics/world/bodies';`],
  ['src/sim/a.ts', `import type { B } from '../physics/api/bodies';`],
  ['renderer/editor/a.ts', `import '../../src/physics/tuning';`],
  ['src/formats/a.ts', `import 'node:fs';`],
  ['main/a.ts', `export { b } from '../src/sim/b';`],
  ['renderer/a.ts', `import '../main/b';`],
  ['renderer/a.ts', `import 'electron';`],
  ['renderer/panels/a.tsx', `import 'react-konva';`],
  ['renderer/panels/a.tsx', `import '../host/bridge';`],
  ['renderer/tools/a.ts', `import 'react';`],
  ['renderer/editor/a.ts', `import '../playback/b';`],
  ['renderer/commands/a.ts', `import type { B } from '../panels/b';`],
  ['renderer/fields/a.ts', `import '../kinds';`],
  ['renderer/pointer/a.ts', `import 'react';`],
  ['renderer/player/a.ts', `import '../editor/b';`],
  ['renderer/menus/a.ts', `import '../App';`],
  ['renderer/panels/a.ts', `import '../player/b';`],
  ['src/sim/a.ts', `const a = 2 ** 0.5;`],
  ['src/math/a.ts', `let a = 2; a **= 3;`],
])('%s may not say %s', (file, source) => {
  expect(faultsIn(file, `\n${source}`)).toEqual([expect.stringContaining(`${file}:2: may not`)]);
});

test.each([
  ['src/sim/a.ts', `/** x ** 2 */ import '../physics'; const text = '**';`],
  ['src/physics/api/a.ts', `import '../world/bodies';`],
  ['src/draw/a.ts', `const a = 2 ** 0.5;`],
  ['src/cli/a.ts', `import 'node:fs'; import '../formats/b';`],
  ['renderer/viewport/a.tsx', `import 'konva'; import 'react'; import '../editor/b';`],
])('%s may say %s', (file, source) => {
  expect(faultsIn(file, source)).toEqual([]);
});
