import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { layoutFaults } from './support/looks';
import { Instruments } from './support/measuring';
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

test('a ballistic pendulum with a mystery speed is built, and its question answered', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  const [canvas, panels, instruments] = [new Canvas(page), new Panels(page), await Instruments.watch(page)];
  await page.getByRole('button', { name: 'New lab bench' }).click();
  await canvas.tool('b');
  await canvas.drag([
    [-0.1, 0.14],
    [0.1, 0.06],
  ]);
  await panels.type('Mass', 300);
  await canvas.tool('Shift+D');
  for (const x of [-0.1, 0.1])
    await canvas.drag([
      [x, 0.5],
      [x, 0.15],
    ]);
  await canvas.tool('c');
  await canvas.click([-0.2, 0.1]);
  await panels.type('Radius', '1 cm');
  await panels.type('Mass', 20);
  await panels.type('Velocity x', 16);
  await panels.check('Sticky');
  await panels.field('Velocity x').click({ button: 'right' });
  await instruments.pick('Make a slider');
  await expect(panels.row('Slider of Velocity x')).toBeVisible();
  await panels.select('Velocity x');
  await panels.check('Mystery value');
  await panels.select('box1');
  await instruments.measure('Plot', 'Position y');

  await canvas.tool('Shift+N');
  await canvas.click([0.3, 0.45]);
  await page.keyboard.type('How fast was the ball?');
  await page.keyboard.press('Escape');
  await panels.check('Ask for a number');
  await panels.type('Answer', 'velocity');
  // The two set off at 1 m/s and rise v²/2g = 5.1 cm, in a quarter of a swing on 36 cm strings.
  await instruments.runTo(0.315, 200);
  await expect(instruments.plot('Position y of box1').locator('output')).toHaveText(/^0\.15[01]\d m$/);
  await page.getByRole('textbox', { name: /Your answer/ }).fill('15.9');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That is right.').first()).toBeAttached();
  await plumb.screenshot('bench-ballistic');
});
