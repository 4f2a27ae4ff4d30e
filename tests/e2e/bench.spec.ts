import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { layoutFaults } from './support/looks';
import { Panels } from './support/panels';

test('a hoop and a sphere are weighed in grams on the lab bench, and raced in lanes', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  const [canvas, panels] = [new Canvas(page), new Panels(page)];
  await page.getByRole('button', { name: 'New lab bench' }).click();
  await expect(panels.field('Depth')).toHaveValue('0.05');
  const { width, zoom } = await canvas.camera();
  expect(width / zoom).toBeCloseTo(1.25, 2);

  await canvas.tool('c');
  for (const form of ['Hoop', 'Sphere']) {
    await canvas.click([0, 0.05]);
    await panels.type('Radius', '5 cm');
    await panels.type('Position y', '50 mm');
    await panels.type('Mass', form === 'Hoop' ? 250 : '0.4 kg');
    await panels.choose('Turns as', form);
  }
  await panels.type('Kinetic friction', 0.18);
  await expect(panels.inspector.getByRole('button', { name: /^0.3 on bench/ }).first()).toBeVisible();
  await panels.choose('Material', 'Steel');
  await expect(panels.field('Density')).toHaveValue('7850');
  expect(await layoutFaults(page)).toEqual([]);

  await panels.select('ball1', 'ball2');
  await panels.inspector.getByRole('button', { name: 'Race in lanes' }).click();
  expect((await plumb.savedScene()).objects.slice(1)).toMatchObject([
    { mass: 0.4, inertiaOf: 'sphere', lane: 2, density: 392.5 },
    { mass: 0.25, inertiaOf: 'hoop', lane: 1, shapes: [{ radius: 0.05 }] },
  ]);
  expect(String(await plumb.exported('race.svg', () => plumb.menu('export.svg')))).toMatch(/>Sphere<[^]*>Hoop</);
});
