import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Panels } from './support/panels';
import { bricks, png } from './support/png';

const ring = png(200, 200, (x, y) => [
  240,
  160 * y,
  60,
  Math.abs(Math.hypot(x - 0.5, y - 0.5) - 0.35) < 0.12 ? 255 : 0,
]);
const wall = { id: 'wall', kind: 'body', motion: 'static', shapes: [{ type: 'box', width: 8, height: 1 }] };

test('pictures and text become bodies, a bad picture changes nothing, and sprites go to Box2D and back', async ({
  launch,
}) => {
  const plumb = await launch({ scene: { objects: [wall] } });
  const { page } = plumb;
  const [canvas, panels] = [new Canvas(page), new Panels(page)];
  const saved = async (id) => (await plumb.savedScene()).objects.find((object) => object.id.startsWith(id));
  const drop = async (name, bytes, point) => {
    writeFileSync(plumb.file(name), bytes);
    const [[x, y]] = await canvas.locate(point);
    await plumb.drop([name], { x, y });
  };

  await drop('torn.png', ring.subarray(0, ring.length / 2), [0, 2]);
  await expect(page.getByText(/torn.png is not a PNG.* or is damaged/).first()).toBeVisible();
  await drop(
    'vast.png',
    png(1, 1, () => [0, 0, 0, 0], [30000, 30000]),
    [0, 2],
  );
  await expect(page.getByText(/vast.png is 30000 × 30000 pixels/).first()).toBeVisible();
  expect((await plumb.savedScene()).objects).toHaveLength(1);

  await drop('ring.png', ring, [-2, 2]);
  await expect(panels.inspector.getByRole('textbox', { name: 'Outline tolerance' })).toBeVisible();
  const [fine] = (await saved('picture')).shapes;
  expect(fine.holes).toHaveLength(1);
  await panels.type('Outline tolerance', 0.04);
  expect((await saved('picture')).shapes[0].points.length).toBeLessThan(fine.points.length);
  await drop('bricks.png', bricks, [2, 0]);
  await expect.poll(async () => (await saved('wall')).texture).toBeDefined();

  await canvas.hover([0, 1]);
  await canvas.tool('Shift+A');
  await canvas.click([0, 1]);
  await page.getByRole('textbox', { name: 'Text to make bodies of' }).fill('B i回');
  await page.keyboard.press('Enter');
  const letters = (await plumb.savedScene()).objects.filter(({ id }) => id.startsWith('letter'));
  expect(
    letters.map(({ name, shapes }) => [name, shapes.length, shapes.flatMap(({ holes = [] }) => holes).length]),
  ).toEqual([
    ['B', 1, 2],
    ['i', 2, 0],
    ['回', 2, 2],
  ]);

  await plumb.exported('level.json', () => plumb.menu('export.box2d'));
  expect(readdirSync(plumb.file('images'))).toHaveLength(1);
  await page.keyboard.press('Escape');
  await plumb.open('level.json');
  await expect(page.getByRole('treeitem', { name: /image/ }).first()).toBeVisible();
});
