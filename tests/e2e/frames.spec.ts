import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Canvas } from './support/canvas';
import { Instruments } from './support/measuring';

const disc = (radius: number) => [{ type: 'circle', radius }];
const slab = (width: number, height: number) => [{ type: 'box', width, height }];

const turntable = {
  world: { gravity: [0, 0] },
  objects: [
    {
      id: 'table',
      kind: 'body',
      name: 'Table',
      shapes: disc(2),
      angularVelocity: 1,
      velocity: [0.5, 0],
      collidesWith: 0,
    },
    {
      id: 'puck',
      kind: 'body',
      position: [1.5, 0],
      velocity: [-0.5, 0.3],
      shapes: disc(0.15),
      mass: 1,
      trail: {},
      showForces: true,
      showVelocity: true,
    },
    { id: 'post', kind: 'body', motion: 'static', position: [3, 1], shapes: slab(0.3, 1) },
    { id: 'meter', kind: 'meter', name: 'Spin', formula: 'puck.omega', screen: {} },
    { id: 'task', kind: 'note', text: 'How fast?', question: {}, screen: {} },
    { id: 'plot', kind: 'plot', curves: [{ formula: 'puck.x' }] },
  ],
};

test('a turning frame is chosen after a rewind, picked in and left', async ({ launch }) => {
  const { page } = await launch({ scene: turntable });
  const [canvas, instruments] = [new Canvas(page), await Instruments.watch(page)];
  await instruments.runTo(3);
  await instruments.runTo(2);
  const answerBox = await page.locator('.note-answer').boundingBox();
  await canvas.click([1, -1.2], { button: 'right' });
  await instruments.pick('Frame of reference', 'See from this, turning with it');
  await instruments.expectMeter('Spin', '−1.000 rad/s');
  await instruments.expectStep(120);
  expect((await canvas.camera()).angle).toBeCloseTo(2, 9);
  await instruments.runTo(2.5);
  await instruments.runTo(2);
  expect((await page.locator('.note-answer').boundingBox()).x).toBeCloseTo(answerBox.x, 0);
  await canvas.click([3, 1]);
  await expect(page.getByRole('button', { name: 'See from this', exact: true })).toHaveCount(0);
  await page.getByRole('button', { name: 'Back to the ground' }).click();
  await instruments.expectMeter('Spin', '0.000 rad/s');
});

test('moments, a centre of mass and swept areas are added by pointing', async ({ launch }) => {
  const objects = [
    { id: 'beam', kind: 'body', position: [0, 1], shapes: slab(5, 0.15), mass: 2 },
    { id: 'hinge', kind: 'joint', type: 'hinge', a: { point: [0, 1] }, b: { object: 'beam' } },
    { id: 'left', kind: 'body', position: [-1, 1.275], shapes: slab(0.4, 0.4), mass: 2 },
    { id: 'right', kind: 'body', position: [2, 1.275], shapes: slab(0.4, 0.4), mass: 1 },
    { id: 'ball', kind: 'body', position: [-2, -2], velocity: [3, 4], shapes: disc(0.15) },
  ];
  const plumb = await launch({ scene: { objects } });
  const { page } = plumb;
  const [canvas, instruments] = [new Canvas(page), await Instruments.watch(page)];
  await canvas.click([-1, 1.3]);
  await canvas.click([2, 1.3], { hold: ['Shift'] });
  await page.getByRole('button', { name: 'Centre of mass' }).click();
  await canvas.click([1, 1]);
  await plumb.menu('tool.pivot');
  await canvas.click([0, 1]);
  await instruments.expectOnCanvas('Anticlockwise 19.62 N·m, clockwise 19.62 N·m, net 0 N·m');
  await instruments.runTo(0.7);
  await plumb.menu('tool.sweptArea');
  await canvas.drag([
    [-2, -2],
    [0.1, -1.603],
  ]);
  // u·g·t³/12 for the first half second.
  const area = async () => parseFloat((await instruments.writings()).find((text) => text.endsWith(' m²')) ?? '');
  await expect.poll(area).toBeCloseTo((3 * 9.81 * 0.5 ** 3) / 12, 3);
});

test('a student switches frames in the exported page', async () => {
  const [input, output] = ['plumb', 'html'].map((extension) => test.info().outputPath(`orbit.${extension}`));
  const objects = [
    { id: 'sun', kind: 'body', name: 'Sun', shapes: disc(0.25), mass: 20 },
    {
      id: 'planet',
      kind: 'body',
      name: 'Planet',
      position: [4, 0],
      velocity: [0, 1.5],
      shapes: disc(0.1),
      mass: 1,
      trail: {},
    },
    { id: 'centre', kind: 'centerOfMass', name: 'Centre', members: ['sun', 'planet'], showVelocity: true },
    { id: 'areas', kind: 'sweptArea', body: 'planet', rides: 'sun', interval: 0.466 },
    { id: 'meter', kind: 'meter', name: 'Momentum', formula: 'world.py', screen: {} },
  ];
  const world = { gravity: [0, 0], attraction: { G: 1 } };
  writeFileSync(input, JSON.stringify({ format: 'plumb', version: 1, world, objects }));
  execFileSync(process.execPath, ['out/cli/plumb.js', 'convert', input, output]);
  await inChromium({}, async (page, open) => {
    await open(output, '#t=5');
    await expect(page.getByText('1.500 kg·m/s').first()).toBeAttached();
    await expect(page.getByRole('textbox', { name: 'Time', exact: true })).toHaveValue('5.000');
    await page.getByRole('combobox', { name: 'Frame of reference' }).selectOption('Seen from Centre');
    await expect(page.getByText('0.000 kg·m/s').first()).toBeAttached();
    await expect(page.getByRole('textbox', { name: 'Time', exact: true })).toHaveValue('5.000');
  });
});
