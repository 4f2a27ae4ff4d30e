import { readFileSync } from 'node:fs';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { expectTitle } from './support/editing';
import { Instruments } from './support/measuring';

test('a first scene is drawn, played, undone, redone, saved and reopened', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  const canvas = new Canvas(page);
  const instruments = await Instruments.watch(page);
  const take = (name) =>
    page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name, exact: true }).click();
  const expectSelected = (id) => expect(page.getByRole('textbox', { name: 'Id', exact: true })).toHaveValue(id);
  const playFor = async (steps) => {
    const until = (await instruments.step()) + steps;
    await expect.poll(() => instruments.step(), { timeout: 30_000 }).toBeGreaterThan(until);
  };
  await expect(page.getByText('Press C and drag to draw a ball')).toBeVisible();
  const blank = await plumb.savedScene();

  await test.step('draw', async () => {
    await canvas.tool('a');
    await canvas.drag([
      [-2, 1.5],
      [-4, 0],
    ]);
    await take('Circle');
    await canvas.drag([
      [-3, 2.5],
      [-2.7, 2.5],
    ]);
    await take('Box');
    await canvas.drag([
      [3.2, 0],
      [3.8, 0.6],
    ]);

    await canvas.click([-2, 3.5]);
    await take('Spring');
    await canvas.drag([
      [-2, 5.5],
      [-2, 3.5],
    ]);
    await canvas.tool('c');
    await canvas.click([0.5, 4]);
    await canvas.tool('r');
    await canvas.drag([
      [0.5, 5.5],
      [0.5, 4],
    ]);
    await canvas.tool('l');
    await canvas.drag([
      [1.8, 5.5],
      [3.8, 4],
    ]);

    await canvas.tool('t');
    await canvas.clickPoints([
      [-0.5, 1.5],
      [1, 2.2],
      [2.5, 1.5],
    ]);
    await canvas.tool('b');
    await canvas.drag([
      [0, 0.7],
      [1, 0.9],
    ]);
    await canvas.tool('Shift+T');
    await canvas.drag([
      [0.5, 0.8],
      [1, 2.2],
    ]);
  });

  const drawn = await plumb.savedScene();
  expect(drawn.objects).toMatchObject([
    { id: 'floor' },
    { id: 'ramp1', motion: 'static' },
    { id: 'ball1', position: [-3, 2.5], shapes: [{ radius: 0.3 }] },
    { id: 'box1', position: [3.5, 0.3] },
    { id: 'box2' },
    { id: 'spring1', a: { point: [-2, 5.5] }, b: { object: 'box2' } },
    { id: 'ball2' },
    { id: 'rope1', a: { point: [0.5, 5.5] }, b: { object: 'ball2' } },
    { id: 'cloth1', position: [1.8, 5.5], width: 2, height: 1.5 },
    { id: 'path1' },
    { id: 'box3', motion: 'kinematic', position: [-0.5, 1.5], follow: { path: 'path1' } },
  ]);

  await test.step('play, pull things about, pause and reset', async () => {
    for (const [id, from, to] of [
      ['box1', [3.5, 0.3], [3.7, 2.5]],
      ['cloth1', [3.7, 4.1], [4.2, 4.9]],
      ['ball2', [0.5, 4], [-0.5, 4.6]],
    ]) {
      await page.keyboard.press('Space');
      await playFor(1);
      await canvas.drag([from, to], { beforeRelease: () => playFor(45).then(() => page.keyboard.press('Space')) });
      await expect(instruments.button('Play')).toBeVisible();
      await canvas.click(to);
      await expectSelected(id);
    }
    await plumb.screenshot('first-scene');
    await instruments.button('Reset').click();
    await canvas.click([3.4, 0.2]);
    await expectSelected('box1');
    await expectTitle(plumb, 'copy-2');
  });

  await test.step('undo and redo everything', async () => {
    for (let step = 1; step < drawn.objects.length + 1; step++) await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
    expect(await plumb.savedScene()).toEqual(blank);
    for (let step = 1; step < drawn.objects.length + 1; step++) await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(page.getByRole('button', { name: /^Redo/ })).toBeDisabled();
  });

  const stateAfterTwoSeconds = async (instruments) => {
    await instruments.runTo(2);
    await expect(instruments.track).toHaveAttribute('data-state-hash', /\w/);
    return instruments.track.getAttribute('data-state-hash');
  };
  const saved = await plumb.saveAs('first.plumb');
  expect(JSON.parse(saved)).toEqual(drawn);
  const motion = await stateAfterTwoSeconds(instruments);
  // At 0.8 m/s, the platform has gone 1.6 m of the first leg's 1.655.
  await canvas.click([1.3, 2.18]);
  await expectSelected('box3');
  await plumb.quit();

  const reopened = await launch({ args: [plumb.file('first.plumb')] });
  await expectTitle(reopened, 'first');
  expect(await stateAfterTwoSeconds(await Instruments.watch(reopened.page))).toBe(motion);
  expect(await reopened.saveAs('again.plumb')).toBe(readFileSync(plumb.file('first.plumb'), 'utf8'));
});
