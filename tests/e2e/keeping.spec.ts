import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { ball, duplicateAll, expectTitle, sceneText } from './support/editing';
import { Instruments } from './support/measuring';

test('Save says first that comments will go', async ({ launch }) => {
  const plumb = await launch();
  const typed = `// mine\n${sceneText(ball('first'))}`;
  const onDisk = () => readFileSync(plumb.file('typed.plumb'), 'utf8');
  writeFileSync(plumb.file('typed.plumb'), typed);
  await plumb.open('typed.plumb');
  await duplicateAll(plumb);
  await plumb.menu('file.save');
  expect((await plumb.dialog()).message).toBe('Saving removes the comments in typed.plumb.');
  await plumb.answer('Cancel');
  await expectTitle(plumb, 'typed •');

  await plumb.answer('Save as…');
  await plumb.choose('other.plumb');
  await plumb.menu('file.save');
  await expectTitle(plumb, 'other');
  expect(onDisk()).toBe(typed);

  await plumb.open('typed.plumb');
  await plumb.answer('Save without comments');
  await plumb.menu('file.save');
  await expect.poll(onDisk).not.toContain('mine');
});

test('a kept run and a sweep are saved, so is a range, and presenting changes nothing', async ({ launch }) => {
  const plot = { id: 'height', kind: 'plot', curves: [{ formula: 'bob.y' }] };
  const plumb = await launch({ scene: { objects: [ball('bob'), plot] }, size: [1280, 720] });
  const { page } = plumb;
  const instruments = await Instruments.watch(page);
  const range = page.getByLabel('Chosen range', { exact: true });
  const csv = async (name) => {
    await instruments.button('Export or delete the plot').click();
    return String(await plumb.exported(name, () => instruments.pick('Export CSV…')));
  };
  const keptColumn = (text) => text.split('\n').map((row) => [row.split(',')[0], row.split(',').at(-1)]);

  await instruments.runTo(2);
  await instruments.button('Keep this run').click();
  await expectTitle(plumb, 'scene •');
  const { x, y, width, height } = await instruments.plot('Position y of bob').locator('.chart').boundingBox();
  await page.mouse.move(x + 0.6 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await plumb.screenshot('kept-run');
  await plumb.menu('playback.reset');
  await expect(range).toHaveText(/^1\.\d+ s to 1\.\d+ s$/);
  const before = await csv('before.csv');

  await plumb.menu('panel.sweep');
  await instruments.type('Field to vary', 'bob.position.1');
  await instruments.type('What to measure', 'bob.y');
  await plumb.menu('panel.plots');
  const saved = await plumb.saveAs('kept.plumb');
  await plumb.open('scene.plumb');
  await expect(range).toBeHidden();
  await plumb.open('kept.plumb');
  await expect(range).toHaveText(/^1\.\d+ s to 1\.\d+ s$/);
  expect(keptColumn(await csv('after.csv'))).toEqual(keptColumn(before));
  await plumb.menu('panel.sweep');
  await expect(page.getByRole('textbox', { name: 'Field to vary', exact: true })).toHaveValue('bob.position.1');
  await instruments.button('Run the sweep').click();
  await expect(instruments.button('Run the sweep')).toBeVisible();
  await plumb.screenshot('saved-sweep');

  await plumb.menu('view.present');
  await expect(instruments.button('Stop presenting')).toBeVisible();
  await expect(instruments.button('Keep this run')).toBeHidden();
  const canvas = new Canvas(page);
  // The view is fitted again once the window has filled the screen.
  await expect.poll(async () => (await plumb.window()).evaluate((window) => window.isFullScreen())).toBe(true);
  await expect(async () => {
    const [camera, box] = await Promise.all([canvas.camera(), canvas.element.boundingBox()]);
    expect([camera.width, camera.height]).toEqual([box.width, box.height].map((size) => expect.closeTo(size, -0.5)));
  }).toPass();
  await canvas.click([0, 1]);
  for (const key of ['Delete', 'ControlOrMeta+a', 'Backspace', 'ArrowUp', 'ControlOrMeta+d', 'b']) {
    await page.keyboard.press(key);
  }
  await canvas.click([0, 1]);
  await plumb.screenshot('presenting');
  await page.keyboard.press('Escape');
  await expectTitle(plumb, 'kept');
  expect(await plumb.saveAs('presented.plumb')).toBe(saved);
});
