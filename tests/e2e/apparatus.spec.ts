import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments, numberIn } from './support/measuring';

const G = 9.81;

const floor = {
  id: 'floor',
  kind: 'body',
  motion: 'static',
  position: [0, -0.5],
  shapes: [{ type: 'box', width: 12, height: 1 }],
};
const ball = {
  id: 'ball',
  kind: 'body',
  position: [0, 4],
  mass: 2,
  showForces: true,
  shapes: [{ type: 'circle', radius: 0.25 }],
};

test('a falling ball is timed by gates and a stopwatch, weighed, and its work metered', async ({ launch }) => {
  const plumb = await launch({ scene: { objects: [floor, ball] }, size: [1280, 720] });
  const { page } = plumb;
  const [canvas, instruments] = [new Canvas(page), await Instruments.watch(page)];
  await canvas.tool('Shift+Y');
  await canvas.drag([
    [-0.5, 3],
    [0.5, 3],
  ]);
  await canvas.tool('Shift+Y');
  await canvas.drag([
    [-0.5, 2],
    [0.5, 2],
  ]);
  await canvas.tool('Shift+M');
  await canvas.click([0, 0.1]);
  await canvas.tool('y');
  await canvas.click([2.5, 4]);
  const [[left, top]] = await canvas.locate([2.5, 4]);

  await instruments.runTo(1);
  await page.mouse.click(left + 40, top + 70);
  await instruments.runTo(2.5);
  const interval = Math.sqrt((2 * 1.75) / G) - Math.sqrt((2 * 0.75) / G);
  await instruments.expectOnCanvas(
    `${interval.toFixed(4)} s`,
    '19.62 N',
    '2.000 kg',
    '1.500 s',
    'Normal from pan1 19.62 N',
  );

  // The weight's arrow points down through the floor.
  await canvas.click([0, -0.6], { button: 'right' });
  await instruments.pick('Meter: Weight');
  await instruments.expectMeter('Weight of ball', '19.62 N');
  await canvas.click([0.15, 0.5], { button: 'right' });
  await instruments.pick('Meter', 'Work', 'Work by weight');
  const { position, shapes } = (await plumb.savedScene()).objects.find(({ id }) => id === 'pan1');
  const drop = 3.75 - position[1] - shapes[0].height / 2;
  await expect
    .poll(async () => numberIn((await instruments.meter('Work by weight on ball')) ?? ''))
    .toBeCloseTo(2 * G * drop, 1);
  await plumb.screenshot('apparatus');
});
