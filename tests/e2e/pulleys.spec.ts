import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments } from './support/measuring';

// prettier-ignore
test('a cord is led over a drawn wheel to a yo-yo, and its two tensions differ', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const [canvas, instruments] = [new Canvas(plumb.page), await Instruments.watch(plumb.page)];
  await canvas.tool('c');
  await canvas.drag([[0, 4], [0.5, 4]]);
  await canvas.drag([[0.8, 2.5], [1.3, 2.5]]);
  await canvas.tool('b');
  await canvas.drag([[-1, 2], [0, 1.5]]);
  await canvas.tool('u');
  await canvas.click([-0.5, 2]);
  await canvas.click([0, 4]);
  await canvas.click([0.5, 2.5], { hold: ['Alt'] });
  expect((await plumb.savedScene()).objects.at(-1)).toMatchObject({
    via: [{ object: 'ball1', turn: 'clockwise' }],
    woundB: { radius: 0.3, turn: 'counterclockwise' },
  });
  await instruments.measure('Meter', 'Tension in span 1');
  await instruments.runTo(0.5);
  await plumb.screenshot('pulley-yo-yo');
  // With the box rising at a: T₁ = m·(g + a), T₂ = T₁ + M·a/2, and T₂·(1/M + r²/I) = g − a for the yo-yo.
  const [m, M, g] = [0.5, Math.PI / 4, 9.81];
  const give = (1 + 0.3 ** 2 / (0.5 ** 2 / 2)) / M;
  const a = (g - m * g * give) / (1 + (m + M / 2) * give);
  await instruments.expectMeter('Tension in span 1 of pulley1', `${(m * (g + a)).toFixed(3)} N`);
});
