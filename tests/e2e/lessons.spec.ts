// Whole lessons, built from a new scene by pointer and keyboard. Every expected number is the textbook's.
import { toWorldPoint } from '../../src/draw/camera';
import { sliderTrack } from '../../src/draw/kinds/variable-slider';
import { placedCard } from '../../src/draw/screen-cards';
import { lerp } from '../../src/math/vec2';
import { parseScene } from '../../src/scene/file';
import { objectsOfKind } from '../../src/scene/scene';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments, numberIn } from './support/measuring';
import { Panels } from './support/panels';

const G = 9.81;

async function start(launch) {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  return {
    plumb,
    page,
    canvas: new Canvas(page),
    panels: new Panels(page),
    instruments: await Instruments.watch(page),
  };
}

async function weightless({ page, panels }) {
  await page.keyboard.press('Escape');
  await panels.type('Gravity y', 0);
}

test('a block on a slope shows its forces, and slides when a slider lowers the friction', async ({ launch }) => {
  const { plumb, page, canvas, panels, instruments } = await start(launch);
  await canvas.tool('a');
  await canvas.drag([
    [3, 0],
    [-3, 2],
  ]);
  await canvas.type(20);
  await canvas.tool('b');
  await canvas.drag([
    [-1, 4],
    [0, 3.5],
  ]);
  await page.keyboard.press('End');
  await panels.type('Mass', 2);
  await instruments.button('Forces').first().click();
  await panels.select('box1', 'ramp1');
  await panels.type('Static friction', 0.5, 'Between these two');
  await panels.type('Kinetic friction', 0.3, 'Between these two');
  await page.keyboard.press('Space');
  await expect.poll(() => instruments.step()).toBeGreaterThan(20);
  await instruments.expectOnCanvas(
    'Weight 19.62 N',
    'Normal from ramp1 18.44 N',
    'Friction from ramp1 6.71 N',
    'Net 0 N',
  );
  await instruments.button('Reset').click();

  await panels.field('Static friction', 'Between these two').click({ button: 'right' });
  await instruments.pick('Make a slider');
  await canvas.tool('Shift+N');
  await canvas.click([0.5, 4.5]);
  await page.keyboard.type('It slips below <0.364>.');
  await page.keyboard.press('Escape');
  await instruments.expectOnCanvas(
    'Static friction',
    '0.5',
    'It slips below <0.364>.',
    'Normal from ramp1 18.44 N',
    'Friction from ramp1 6.71 N',
  );
  await plumb.screenshot('lesson-slope');
  const svg = String(await plumb.exported('slope.svg', () => plumb.menu('export.svg')));
  for (const text of ['Normal from ramp1 18.44 N', 'Friction from ramp1 6.71 N', 'It slips below &lt;0.364&gt;.'])
    expect(svg).toContain(text);

  const scene = parseScene(await plumb.saveAs('slope.plumb'));
  await page.keyboard.press('F5');
  await expect(panels.inspector).toBeHidden();
  await expect.poll(async () => (await plumb.window()).evaluate((window) => window.isFullScreen())).toBe(true);
  await instruments.runTo(0.5);
  const camera = await canvas.camera();
  const [slider] = objectsOfKind(scene, 'variableSlider');
  const { from, to } = sliderTrack(placedCard(slider, { scene, frame: null, camera, textScale: 1.6 }), camera);
  await canvas.drag([0.5, 0.32].map((share) => toWorldPoint(camera, lerp(from, to, share))));
  await instruments.runTo(1);
  // Sliding, the friction is 0.3 of the normal force, and what is left of the weight accelerates it.
  await instruments.expectOnCanvas('0.32', 'Normal from ramp1 18.44 N', 'Friction from ramp1 5.531 N', 'Net 1.179 N');
  await plumb.screenshot('lesson-slope-presented');
  await page.keyboard.press('Escape');
  await expect(panels.inspector).toBeVisible();
});

test('a pendulum’s period is read off its plot, at three lengths', async ({ launch }) => {
  const { plumb, page, canvas, panels, instruments } = await start(launch);
  const period = (length) => 2 * Math.PI * Math.sqrt(length / G) * (1 + ((5 * Math.PI) / 180) ** 2 / 16);
  await canvas.tool('o');
  await canvas.click([0.5, 2]);
  const bob = await panels.field('Id').inputValue();
  await canvas.tool('d');
  await canvas.drag([
    [0, 4],
    [0.5, 2],
  ]);
  await canvas.type(1, 5);
  await panels.select(bob);
  await canvas.click([Math.sin(Math.PI / 36), 4 - Math.cos(Math.PI / 36)], { button: 'right' });
  await instruments.pick('Plot', 'Position x');
  await instruments.runTo(20);
  await expect(instruments.figure(`Position x of ${bob}`, 'Period')).toHaveText('2.007 s');
  await expect
    .poll(() => instruments.writings(instruments.plot(`Position x of ${bob}`)))
    .toEqual(expect.arrayContaining(['Time (s)', expect.stringMatching(/^Position x.* \(m\)$/)]));

  for (const length of [0.5, 2]) {
    await instruments.button('Keep this run').click();
    await instruments.button('Reset').click();
    await panels.select('rod1');
    await panels.type('Length', length);
    await instruments.runTo(20);
    await expect(instruments.figure(`Position x of ${bob}`, 'Period')).toHaveText(`${period(length).toFixed(3)} s`);
  }
  await instruments.plot(`Position x of ${bob}`).getByRole('button', { name: 'Run 1' }).click();
  await expect(instruments.figure(`Position x of ${bob}`, 'Period')).toHaveText('2.007 s');
  await instruments.type('Name of Run 2', 'half a metre');
  await plumb.screenshot('lesson-pendulum');

  const exportAs = (name, label) =>
    plumb.exported(name, async () => {
      await instruments.button('Export or delete the plot').click();
      await instruments.pick(label);
    });
  const rows = String(await exportAs('swings.csv', 'Export CSV…'))
    .trim()
    .split('\n');
  expect(rows[0]).toBe(`t,${bob}.x,${bob}.x [Run 1],${bob}.x [half a metre]`);
  expect(rows).toHaveLength(1 + 1201);
  expect(rows[1].split(',').map(Number)).toEqual(
    [0, 2, 1, 0.5].map((length) => expect.closeTo(length * Math.sin(Math.PI / 36), 6)),
  );
  expect((await exportAs('swings.png', 'Export PNG…')).subarray(1, 4).toString()).toBe('PNG');

  await plumb.saveAs('pendulum.plumb');
  await plumb.quit();
  const again = await launch({ args: [plumb.file('pendulum.plumb')] });
  const reopened = await Instruments.watch(again.page);
  await reopened.runTo(20);
  await expect(reopened.figure(`Position x of ${bob}`, 'Period')).toHaveText(`${period(2).toFixed(3)} s`);
  expect(page.isClosed()).toBe(true);
});

test('a collision is rewound, stepped through, and run again without its bounce', async ({ launch }) => {
  const app = await start(launch);
  const { plumb, page, canvas, panels, instruments } = app;
  await weightless(app);
  await instruments.measure('Meter', 'Momentum x');
  await instruments.measure('Meter', 'Kinetic energy');
  for (const [x, mass, speed] of [
    [-1.5, 1, 2],
    [1.5, 3, 0],
  ]) {
    await canvas.tool('c');
    await canvas.drag([
      [x, 2],
      [x + 0.5, 2],
    ]);
    await panels.type('Mass', mass);
    await panels.type('Restitution', 1);
    await panels.type('Velocity x', speed);
    await instruments.measure('Meter', 'Velocity x');
  }
  const expectReadings = async (first, second, energy) => {
    await instruments.expectMeter('Velocity x of ball1', `${first} m/s`);
    await instruments.expectMeter('Velocity x of ball2', `${second} m/s`);
    await instruments.expectMeter('Kinetic energy', `${energy} J`);
    await instruments.expectMeter('Momentum x', '2.000 kg·m/s');
  };
  await instruments.runTo(2);
  await expectReadings('−1.000', '1.000', '2.000');

  // The gap of 2 m closes after 1 s, which is step 60.
  await instruments.scrub(57 / 120);
  await instruments.expectStep(57);
  await expectReadings('2.000', '0.000', '2.000');
  for (let step = 0; step < 5; step++) await instruments.button('Step forward').click();
  await instruments.expectStep(62);
  await expectReadings('−1.000', '1.000', '2.000');
  for (let step = 0; step < 3; step++) await page.keyboard.press(',');
  await instruments.expectStep(59);
  await expectReadings('2.000', '0.000', '2.000');

  await panels.select('ball1', 'ball2');
  await panels.type('Restitution', 0, 'Between these two');
  await page.keyboard.press('Space');
  await expectReadings('0.5000', '0.5000', '0.5000');
  await plumb.screenshot('lesson-collision');
  await instruments.button('Reset').click();
  await instruments.runTo(2);
  await expectReadings('0.5000', '0.5000', '0.5000');
});

test('a pulley’s tension is read, its cord snaps, and undo brings back a deleted mass', async ({ launch }) => {
  const { plumb, page, canvas, panels, instruments } = await start(launch);
  for (const [x, mass] of [
    [-1, 2],
    [0.5, 3],
  ]) {
    await canvas.tool('b');
    await canvas.drag([
      [x, 2.5],
      [x + 0.5, 2],
    ]);
    await panels.type('Mass', mass);
  }
  await canvas.tool('u');
  await canvas.drag([
    [-0.75, 2.25],
    [0.75, 2.25],
  ]);
  await instruments.measure('Meter', 'Tension');
  await instruments.measure('Plot', 'Tension');
  await instruments.runTo(0.5);
  await instruments.expectMeter('Tension of pulley1', '23.54 N');
  await plumb.screenshot('lesson-pulley');

  await panels.type('Breaks at', 20);
  await panels.select('box1');
  await instruments.measure('Meter', 'Acceleration y');
  await instruments.runTo(0.6);
  await instruments.expectMeter('Tension of pulley1', '0.000 N');
  await expect(page.getByText('Broken: pulley1')).toBeVisible();
  await instruments.expectMeter('Acceleration y of box1', '−9.810 m/s²');
  await instruments.button('Reset').click();
  await panels.select('pulley1');
  await panels.type('Breaks at', '');
  await panels.select('box1');
  await instruments.runTo(0.5);
  await instruments.expectMeter('Tension of pulley1', '23.54 N');
  await instruments.expectMeter('Acceleration y of box1', '1.962 m/s²');
  await instruments.button('Reset').click();

  await page.keyboard.press('Delete');
  await expect(panels.row('pulley1')).toBeHidden();
  await expect(page.locator('.plot')).toContainText('“pulley1” was deleted. Undo brings it back.');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(panels.row('pulley1')).toBeVisible();
  await instruments.runTo(0.5);
  await expect(instruments.plot('Tension of pulley1')).not.toContainText('deleted');
  await expect(instruments.plot('Tension of pulley1').locator('output')).toHaveText('23.54 N');
});

test('the Earth goes round the Sun, and a moon round the Earth', async ({ launch }) => {
  const { plumb, page, canvas, panels, instruments } = await start(launch);
  const AU = 1.496e11;
  async function place(name, mass, x) {
    const { center, zoom } = await canvas.camera();
    await canvas.tool('o');
    await canvas.click([center[0] + 150 / zoom, center[1] + 100 / zoom]);
    for (const [field, value] of [
      ['Id', name],
      ['Mass', mass],
      ['Position x', x],
      ['Position y', 0],
    ])
      await panels.type(field, value);
  }
  await instruments.button('Space preset').click();
  await place('sun', '1.989e30', 0);
  await place('earth', '5.972e24', AU);
  await instruments.button('Circular orbit').click();
  await instruments.measure('Meter', 'Speed');
  await instruments.expectMeter('Speed of earth', '29.79 km/s');
  await instruments.measure('Plot', 'Position x');
  await panels.unfold('Trail and sprite');
  await panels.check('Trail');
  await canvas.tool('f');
  await canvas.locate([0, 0], [AU, 0]);

  await instruments.button(/^Speed: /).click();
  await instruments.type('Each second shows', 30);
  await page.keyboard.press('Escape');
  await expect(instruments.button('Speed: 30 days a second')).toBeVisible();
  await instruments.button('Play').click();
  await expect.poll(() => instruments.step()).toBeGreaterThan(30 * 24);
  await instruments.runTo(800, 24);
  await instruments.expectMeter('Speed of earth', '29.79 km/s');
  await expect(instruments.figure('Position x of earth', 'Period')).toHaveText('365.2 days');
  await plumb.screenshot('lesson-orbit');
  await instruments.button('Reset').click();

  await place('moon', '7.342e22', AU + 3.844e8);
  await instruments.button('Circular orbit').click();
  await panels.select('earth');
  await instruments.button('Camera follows').click();
  await instruments.button('Plot settings').click();
  await instruments.type('Curve 1', 'moon.x - earth.x');
  await page.keyboard.press('Escape');
  await instruments.runTo(91, 24);
  // A month, a little shortened by the Sun's tide; and a quarter of a year on, the view is above the Sun.
  await expect
    .poll(async () =>
      numberIn(await instruments.figure('Position x of moon − Position x of earth', 'Period').innerText()),
    )
    .toBeGreaterThan(26);
  expect(
    numberIn(await instruments.figure('Position x of moon − Position x of earth', 'Period').innerText()),
  ).toBeLessThan(28);
  await expect.poll(async () => (await canvas.camera()).center[1] / AU).toBeCloseTo(1, 1);
});

test('five integrators run side by side, and each error shrinks by its order when the step is halved', async ({
  launch,
}) => {
  const app = await start(launch);
  const { plumb, page, canvas, panels, instruments } = app;
  await weightless(app);
  await panels.unfold('Solver');
  await panels.type('Substeps', 1);
  await canvas.tool('o');
  await canvas.click([1, 2]);
  await panels.type('Id', 'mass');
  await canvas.tool('s');
  await canvas.drag([
    [-3, 2],
    [1, 2],
  ]);
  await panels.type('Stiffness', '(2*pi)^2');
  await panels.type('Rest length', 3);

  await instruments.button('Compare').click();
  await instruments.button('Compare five integrators').click();
  await instruments.type('Exact formula', 'cos(2*pi*t)');
  await instruments.runTo(1);
  const row = (name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) });
  // Each step multiplies the energy by 1 + (ωh)².
  await expect(row('Explicit Euler')).toContainText('+92.4 %');
  await expect(instruments.plot('Position x of mass')).toContainText('Exact');

  await instruments.button('Halve the step').click();
  await instruments.expectStep(120);
  const orders = { 'Explicit Euler': 1, 'Semi-implicit Euler': 1, Verlet: 2, 'Adams-Bashforth': 2, RK4: 4 };
  for (const [name, order] of Object.entries(orders)) {
    const shrinking = numberIn(await row(name).getByRole('cell').nth(1).innerText());
    expect(Math.abs(Math.log2(shrinking) - order), name).toBeLessThan(0.2);
  }
  await plumb.screenshot('lesson-integrators');

  await instruments.button('Plots').click();
  await page.keyboard.press('Escape');
  await instruments.measure('Plot', 'Total energy');
  await instruments.button('Explicit Euler').click();
  const energy = 2 * Math.PI ** 2 * (1 + ((2 * Math.PI) / 120) ** 2) ** 120;
  await expect(instruments.plot('Total energy').locator('output')).toHaveText(`${energy.toFixed(2)} J`);
  await instruments.button('New plot').click();
  await instruments.pick('mass', 'Velocity x');
  await instruments.plot('Velocity x of mass').getByRole('button', { name: 'Plot settings' }).click();
  await instruments.type('Against', 'mass.x');
  await page.keyboard.press('Escape');
  await instruments.button('RK4').click();
  // The phase portrait is an ellipse of half-axes 1 m and 2π m/s.
  await expect
    .poll(async () => numberIn(await instruments.figure('Velocity x of mass', 'Area').innerText()))
    .toBeCloseTo(2 * Math.PI ** 2, 1);
  await plumb.screenshot('lesson-phase');
});
