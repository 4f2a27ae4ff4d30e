import { expect, test } from 'vitest';
import { AttractionTree } from '../../src/physics/forces/attraction/tree';
import { allPairs, errorOfMost, STAR_FIELDS, starField } from './star-fields';

const tree = new AttractionTree();

test.each(Object.keys(STAR_FIELDS))('the tree gets 99%% of forces within 1%% and keeps momentum: %s', (name) => {
  for (const softening of [0, 0.2]) {
    const exact = starField(name, 1500, softening);
    const masses = starField(name, 1500, softening);
    allPairs(exact);
    tree.accelerate(masses);
    expect(errorOfMost(masses, exact)).toBeLessThan(0.01);
    const forces = Array.from({ length: masses.count }, (_, i) => masses.mass[i] * masses.ax[i]);
    const total = forces.reduce((sum, force) => sum + force);
    expect(Math.abs(total) / forces.reduce((sum, force) => sum + Math.abs(force), 0)).toBeLessThan(1e-13);
  }
});

test('masses at one point do not pull each other', () => {
  const masses = starField('lattice', 200);
  masses.x.fill(3);
  masses.y.fill(4);
  tree.accelerate(masses);
  expect(masses.ax.every((value) => value === 0)).toBe(true);
});
