import { expect, test } from 'vitest';
import { parseScene } from '../../src/scene/file';
import { checkFormula } from '../../src/scene/formula';
import { checkingScope } from '../../src/scene/formula/live-names';

const objects = [
  { id: 'box1', kind: 'body', name: 'Cart' },
  { id: 'variable1', kind: 'variable', name: '拉力' },
];

test.each([
  ['2*cart.mass', 'box1.mass'],
  ['拉力/2', 'variable1'],
])('%s, which has a name in place of an id, is told the id', (formula, meant) => {
  const scene = parseScene(JSON.stringify({ format: 'plumb', objects }));
  expect(checkFormula(formula, checkingScope(scene, scene.world, [])).message).toContain(`Did you mean “${meant}”?`);
});
