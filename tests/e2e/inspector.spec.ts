import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Panels } from './support/panels';

const box = (id, position, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'box', width: 2, height: 1 }],
  ...more,
});
const scene = {
  objects: [
    box('base', [0, 0], { motion: 'static', friction: 0.8 }),
    box('block', [0, 1], { friction: 0.2, restitution: 1e-7, angularVelocity: 0.123456789012 }),
    { id: 'ball', kind: 'body', position: [3, 3], shapes: [{ type: 'circle', radius: 0.5 }] },
    { id: 'arm', kind: 'joint', type: 'rod', a: { point: [0, 7] }, b: { object: 'ball' } },
    {
      id: 'track',
      kind: 'path',
      points: [
        [-3, 2],
        [-2, 4],
      ],
    },
    { id: 'k', kind: 'variable', value: 15 },
  ],
};
const saved = async (plumb) =>
  Object.fromEntries((await plumb.savedScene()).objects.map((object) => [object.id, object]));

test('numbers are typed, refused, scrubbed and kept exactly, one undo step at a time', async ({ launch }) => {
  const plumb = await launch({ scene, size: [1280, 720] });
  const { page } = plumb;
  const panels = new Panels(page);
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  await panels.select('block');

  await test.step('looking at a value changes nothing', async () => {
    await expect(panels.field('Restitution')).toHaveValue('1e-7');
    await expect(panels.field('Spin')).toHaveValue('0.12346');
    await panels.field('Spin').click();
    await expect(panels.field('Spin')).toHaveValue('0.123456789012');
    for (let presses = 0; presses < 12; presses++) await page.keyboard.press('Tab');
    await panels.inspector.getByText('Density', { exact: true }).click();
    await panels.choose('Motion', 'Dynamic');
    await expect(undo).toBeDisabled();
  });

  await test.step('a scrub and a colour pick are one step each, and Escape or undo takes a scrub back', async () => {
    const drag = async (target, beforeRelease?) => {
      await target.scrollIntoViewIfNeeded();
      const { x, y } = await target.boundingBox();
      await page.mouse.move(x + 10, y + 10);
      await page.mouse.down();
      await page.mouse.move(x + 50, y + 12, { steps: 5 });
      await beforeRelease?.();
      await page.mouse.up();
    };
    const label = panels.inspector.getByText('Kinetic friction', { exact: true });
    for (const key of ['Escape', 'ControlOrMeta+Z']) {
      await drag(label, () => page.keyboard.press(key));
      await expect(panels.field('Kinetic friction')).toHaveValue('0.2');
    }
    await drag(label);
    await expect(panels.field('Kinetic friction')).toHaveValue('0.3');
    await page.getByRole('button', { name: 'Pick: Colour' }).click();
    await drag(page.locator('.react-colorful__saturation'));
    await page.keyboard.press('Escape');
    await expect(panels.field('Colour')).toHaveValue(/^#/);
    await undo.click();
    await expect(panels.field('Colour')).toHaveValue('');
    await undo.click();
    await expect(panels.field('Kinetic friction')).toHaveValue('0.2');
    await expect(undo).toBeDisabled();
  });

  await test.step('a bad value is refused in place, with the reason', async () => {
    await expect(panels.field('Mass')).toHaveAttribute('placeholder', '2');
    for (const [text, reason] of [
      ['-1', 'Must be more than 0.'],
      ['2*', /./],
      ['kk', /kk/],
      ['1/0', /./],
    ]) {
      await panels.type('Mass', text);
      await expect(panels.inspector.getByRole('alert')).toHaveText(reason);
    }
    await page.keyboard.press('Escape');
    await expect(panels.inspector.getByRole('alert')).toBeHidden();
    await expect(undo).toBeDisabled();
  });

  await test.step('what is typed goes to the object that it was typed for', async () => {
    await panels.field('Mass').click();
    await page.keyboard.type('1,5');
    await new Canvas(page).click([3.2, 2.8]);
    await expect(panels.field('Id')).toHaveValue('ball');
    await expect(panels.field('Mass')).toHaveValue('');
  });

  // A click selects the whole value, so that typing replaces it.
  await panels.field('Radius').click();
  await page.keyboard.type('.7');
  await panels.type('Velocity x', '2*pi');
  await panels.type('Mass', '6.67e-11');
  await panels.select('block');
  await panels.type('Position x', '1.496e11+3.84e8');
  await expect(panels.field('Position x')).toHaveValue('1.49984e11');
  expect(await panels.field('Position x').evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
  await panels.select('ball');
  await panels.type('Angle', '2*k');
  await expect(panels.field('Angle')).toHaveValue('30');
  await panels.select('k');
  await panels.type('Value', '45');
  await panels.select('ball');
  await expect(panels.field('Angle')).toHaveValue('90');
  await panels.field('Angle').click();
  await expect(panels.field('Angle')).toHaveValue('2*k');
  const { block, ball } = await saved(plumb);
  expect(block).toMatchObject({ mass: 1.5, restitution: 1e-7, angularVelocity: 0.123456789012 });
  expect(ball).toMatchObject({
    mass: 6.67e-11,
    velocity: [2 * Math.PI, 0],
    angle: Math.PI / 2,
    shapes: [{ radius: 0.7 }],
  });
});

test('materials, pairs, compound bodies, blocks and many objects at once', async ({ launch }) => {
  const plumb = await launch({ scene, size: [1280, 720] });
  const { page } = plumb;
  const panels = new Panels(page);
  const contact = panels.inspector.getByRole('table', { name: 'Touching' }).getByRole('cell').filter({ hasText: /\d/ });

  await panels.unfold('Solver');
  await panels.choose('Integrator', 'RK4');
  await expect(panels.inspector.getByRole('group', { name: 'Advances' }).getByRole('button')).toHaveText('ball');
  await panels.inspector.getByRole('group', { name: 'Left to Auto' }).getByRole('button', { name: 'block' }).click();
  await expect(panels.inspector).toContainText('Advanced by Auto, not RK4');

  await expect(panels.inspector.getByRole('button', { name: '0.4 on base' })).toHaveCount(2);
  await panels.unfold('Touching');
  await expect(contact).toHaveText(['0.4', '0.4', '1e-7']);
  await panels.unfold('Mass');
  // m(w² + h²)/12
  await expect(panels.field('Inertia')).toHaveAttribute('placeholder', '0.83333');
  await panels.inspector.getByRole('button', { name: 'base', exact: true }).click();
  await panels.type('Static friction', '0.5', 'Between these two');
  await panels.type('Kinetic friction', '0.3', 'Between these two');
  await panels.select('block');
  await expect(contact).toHaveText(['0.3', '0.5', '1e-7']);

  await page.getByRole('button', { name: 'Add a shape' }).click();
  await page.getByRole('menuitem', { name: 'Circle' }).click();
  await panels.type('Radius', '0.25', 'Shape 2');

  await panels.select('block', 'ball', 'track');
  await expect(panels.field('Kinetic friction').last()).toHaveAttribute('placeholder', 'Mixed');
  await panels.choose('Material', 'Steel');
  await panels.type('Position y', '4');

  // The ball has swung to that height, on a rod that keeps its length.
  await panels.select('arm');
  await expect(panels.field('Length')).toHaveAttribute('placeholder', '5');
  await panels.choose('Type', 'Rail');
  await expect(page.getByText('a rail must be a path')).toBeVisible();
  await panels.choose('Type', 'Hinge');
  await panels.check('Limits');
  await panels.type('Least', '60', 'Limits');
  await expect(panels.inspector.getByRole('alert')).toContainText('must not be greater');
  await panels.type('Least', '-90', 'Limits');

  await panels.select('base');
  await panels.unfold('Driven motion');
  await panels.check('Follow a path');
  await panels.type('Id', 'lift');

  const objects = await saved(plumb);
  expect(objects.pair1).toMatchObject({ a: 'block', b: 'lift', friction: 0.3, staticFriction: 0.5 });
  expect(objects.block).toMatchObject({ density: 7.85, position: [0, 4], shapes: [{ type: 'box' }, { radius: 0.25 }] });
  expect(objects.ball).toMatchObject({ density: 7.85, position: [expect.closeTo(4, 9), 4] });
  expect(objects.arm).toMatchObject({ type: 'hinge', limits: { min: -Math.PI / 2 } });
  expect(objects.lift).toMatchObject({ motion: 'kinematic', follow: { path: 'track' } });
});
