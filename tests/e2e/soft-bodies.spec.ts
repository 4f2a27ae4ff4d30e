import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments } from './support/measuring';
import { Panels } from './support/panels';

test('a car on soft tyres is built with the pointer, and drives', async ({ launch }) => {
  const plumb = await launch({ size: [1400, 860] });
  const { page } = plumb;
  const [canvas, panels] = [new Canvas(page), new Panels(page)];
  const instruments = await Instruments.watch(page);
  await canvas.tool('b');
  await canvas.drag([
    [-4, 0.7],
    [-1, 1.5],
  ]);
  for (const [x, command] of [
    [-3.4, 'Make soft'],
    [-1.6, 'Inflate'],
  ] as const) {
    await canvas.tool('c');
    await canvas.drag([
      [x, 0.6],
      [x + 0.5, 0.6],
    ]);
    await canvas.tool('v');
    await canvas.click([x, 0.3], { button: 'right' });
    await instruments.pick('Shapes', command);
    await panels.check('Show stress');
    await canvas.tool('w');
    await canvas.click([x, 0.4]);
    await panels.check('Motor');
  }
  await panels.select('ball1');
  await panels.type("Poisson's ratio", 0.7);
  await expect(panels.inspector.getByText(/at most 0\.5/)).toBeVisible();
  await page.keyboard.press('Escape');
  const { objects } = await plumb.savedScene();
  expect(objects.filter(({ kind }) => kind === 'softBody').map(({ filling }) => filling)).toEqual([undefined, 'gas']);

  await instruments.measure('Meter', 'Velocity x');
  await instruments.runTo(2);
  await plumb.screenshot('soft-tyres');
  await expect
    .poll(async () => parseFloat((await instruments.meter('Velocity x of ball1')) ?? ''))
    .toBeGreaterThan(1.5);
});
