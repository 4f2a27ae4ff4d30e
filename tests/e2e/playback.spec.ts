import { createScene } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { ball, floor, playground } from '../sim/measure/scenes';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments, numberIn } from './support/measuring';
import { Panels } from './support/panels';

const asFile = ({ world, objects }) => ({ world, objects: Object.values(objects) });

function onNode(scene, steps) {
  const simulation = new Simulation(scene);
  while (simulation.steps < steps) simulation.step();
  return simulation;
}

test('the worker agrees with Node to the bit, also after a rewind, and its death costs only the run', async ({
  launch,
}) => {
  const scene = playground([
    { id: 'sheet', kind: 'cloth', position: [-2, 4.5], width: 1, height: 1, columns: 4, rows: 4, pins: [[0, 0]] },
    {
      id: 'wave',
      kind: 'body',
      motion: 'kinematic',
      position: [6, 1],
      angularVelocity: 1,
      shapes: [{ type: 'box', width: 1, height: 0.1 }],
    },
    { id: 'plot', kind: 'plot', curves: [{ formula: 'exp(sin(bob.x)) * ball.y ^ 1.5' }] },
  ]);
  const plumb = await launch({ scene: asFile(scene), preferences: { dockOpen: true } });
  const { page } = plumb;
  const [instruments, canvas] = [await Instruments.watch(page), new Canvas(page)];
  const expectNodesState = async () => {
    await expect(async () => {
      expect(await instruments.track.getAttribute('data-state-hash')).toBe(
        onNode(scene, await instruments.step()).stateHash(),
      );
    }).toPass();
  };

  await instruments.button('Play').click();
  await expect.poll(() => instruments.step()).toBeGreaterThan(10);
  await page.keyboard.press('Space');
  await expectNodesState();
  // The way back restores a snapshot, and the way forward goes on from it.
  for (const time of [3, 1.7, 4]) {
    await instruments.runTo(time);
    await expectNodesState();
  }
  const csv = await plumb.exported('numbers.csv', async () => {
    await instruments.button('Export or delete the plot').click();
    await instruments.pick('Export CSV…');
  });
  const simulation = new Simulation(scene);
  const read = simulation.formula(scene.objects.plot.curves[0].formula);
  for (const row of String(csv).trim().split('\n').slice(1)) {
    expect(row).toBe(`${simulation.time},${read()}`);
    simulation.step();
  }
  expect(simulation.steps).toBe(241);

  // A throw is recorded, and replayed exactly.
  await instruments.button('Play').click();
  const box = ['x', 'y'].map((axis) => onNode(scene, 240).quantity(`box.${axis}`)());
  await canvas.drag([box, [box[0], box[1] + 2]], {
    beforeRelease: () => expect(instruments.track.locator('.timeline-mark')).not.toHaveCount(0),
  });
  await page.keyboard.press('Space');
  const end = Math.ceil((await instruments.step()) / 60) + 1;
  await instruments.runTo(end);
  const thrown = await instruments.track.getAttribute('data-state-hash');
  expect(thrown).not.toBe(onNode(scene, 60 * end).stateHash());
  await instruments.runTo(3.9);
  await instruments.runTo(end);
  await expect(instruments.track).toHaveAttribute('data-state-hash', thrown);

  // No machine plays a year in a second.
  await instruments.button(/^Speed: /).click();
  await instruments.type('Each second shows', 3e7);
  await page.keyboard.press('Escape');
  await instruments.button('Play').click();
  await expect(page.getByRole('timer')).toContainText('Slowed to');
  await instruments.button('Pause').click();
  await expect(page.getByRole('timer')).toHaveText('Paused');

  for (const worker of page.workers()) await worker.evaluate(() => (self.onmessage = () => [].crash()));
  await instruments.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('The simulation stopped unexpectedly. The design is unharmed.');
  plumb.errors.length = 0;
  await instruments.runTo(1);
  await expectNodesState();
  expect(await plumb.title()).not.toContain('•');
});

test('what is built in a pause is in the design, and what is moved stays in the run', async ({ launch }) => {
  const plumb = await launch({ scene: asFile(createScene([floor, ball('ball', [0, 5])])), size: [1280, 720] });
  const { page } = plumb;
  const [instruments, canvas, panels] = [await Instruments.watch(page), new Canvas(page), new Panels(page)];
  const fallen = 5 - 9.81 / 8;

  await instruments.runTo(0.5);
  await panels.select('ball');
  await panels.type('Position x', 2);
  await expect(panels.field('Position x')).toHaveValue('2');
  expect(Number(await panels.field('Position y').inputValue())).toBeCloseTo(fallen, 3);
  expect(await plumb.title()).not.toContain('•');
  await plumb.screenshot('under-way');

  await canvas.tool('b');
  await canvas.drag([
    [-3, 3],
    [-2, 4],
  ]);
  await expect.poll(() => plumb.title()).toContain('•');
  await instruments.runTo(1);
  await instruments.runTo(0.25);
  await expect(page.getByRole('timer')).toContainText('before the edit at 0.5');
  await plumb.screenshot('before-an-edit');

  await plumb.menu('file.new');
  expect((await plumb.dialog()).buttons).toContain('Cancel');
  await plumb.answer('Cancel');
  await instruments.button('Reset').click();
  expect((await plumb.savedScene()).objects).toMatchObject([{}, { position: [0, 5] }, { position: [-2.5, 3.5] }]);
});

test('rulers, the start of a run, variables and a sweep', async ({ launch }) => {
  const scene = createScene([
    { ...floor, shapes: [{ type: 'box', width: 12, height: 1 }] },
    { id: 'speed', kind: 'variable', value: 3, unit: 'm/s' },
    ball('ball', [0, 4], { velocity: [3, 0], formulas: { 'velocity.0': 'speed' } }),
  ]);
  const plumb = await launch({ scene: asFile(scene), size: [1280, 720] });
  const { page } = plumb;
  const [instruments, canvas, panels] = [await Instruments.watch(page), new Canvas(page), new Panels(page)];

  await canvas.tool('i');
  await canvas.drag([
    [-3, 0],
    [0, 4],
  ]);
  await canvas.tool('Shift+I');
  for (const point of [
    [2, 1],
    [4, 1],
    [4, 3],
  ])
    await canvas.click(point);
  await canvas.tool('Shift+Q');
  await canvas.click([-5, 4]);
  await instruments.expectOnCanvas('5.000 m', '45.0°', '4.500 J', '39.24 J');
  await instruments.runTo(0.5);
  const fallen = 4 - 9.81 / 8;
  await instruments.expectOnCanvas(`${Math.hypot(4.5, fallen).toFixed(3)} m`, `${(9.81 * fallen).toFixed(2)} J`);
  await plumb.screenshot('instruments');

  // A plot that comes late has the whole run, and its figures follow the range that is dragged out.
  await panels.select('ball');
  await instruments.measure('Plot', 'Velocity y');
  await expect(instruments.figure('Velocity y of ball', 'Area')).toHaveText('−1.226 m');
  const atTime = await instruments.alongPlot('Velocity y of ball', 0, 1);
  await page.mouse.move(...atTime(0.2));
  await page.mouse.down();
  await page.mouse.move(...atTime(0.4), { steps: 2 });
  await page.mouse.up();
  await expect
    .poll(async () => numberIn(await instruments.figure('Velocity y of ball', 'Mean').innerText()))
    .toBeCloseTo(-9.81 * 0.3, 1);
  await expect(instruments.figure('Velocity y of ball', 'Slope')).toHaveText('−9.81 m/s²');
  await page.mouse.click(...atTime(0.25));
  await instruments.expectStep(15);
  await instruments.button('Zoom to the chosen range').click();
  await expect.poll(() => instruments.writings(instruments.plot('Velocity y of ball'))).toContain('0.35');
  await instruments.runTo(0.5);

  await instruments.button('Use this moment as the start').click();
  await panels.select('ball');
  await expect(panels.field('Position x')).toHaveValue('1.5');
  await expect(panels.field('Velocity y')).toHaveValue('-4.905');
  await page.keyboard.press('ControlOrMeta+z');
  await panels.select('ball');
  await expect(panels.field('Position x')).toHaveValue('0');

  await panels.tab('Variables');
  await instruments.type('Value of speed', 2);
  await expect(panels.field('Velocity x')).toHaveValue('2');

  await instruments.button('Sweep').click();
  await instruments.type('Field to vary', 'sped');
  await expect(page.getByRole('alert')).toContainText('speed');
  await instruments.type('Field to vary', 'speed');
  for (const [name, text] of [
    ['From', 1],
    ['To', 4],
    ['Number of values', 4],
    ['What to measure', 'ball.x, min(ball.vy)'],
    ['Run for', 0.5],
  ])
    await instruments.type(name, text);
  await instruments.button('Run the sweep').click();
  await expect(instruments.button('Run the sweep')).toBeVisible();
  await plumb.screenshot('sweep');
  await instruments.button('Show as a table').click();
  const cells = async () =>
    (await page.getByRole('table', { name: 'Results of the sweep' }).getByRole('cell').allInnerTexts()).map(numberIn);
  await expect.poll(cells).toEqual([1, 2, 3, 4].flatMap((speed) => [speed, speed / 2, -4.905]));

  await instruments.type('Run for', 1e6);
  await instruments.button('Run the sweep').click();
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await instruments.button('Cancel').click();
  await expect(instruments.button('Run the sweep')).toBeEnabled();
});
