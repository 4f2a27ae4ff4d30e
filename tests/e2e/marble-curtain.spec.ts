import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Workshop } from './support/building';
import { describeVideo } from './support/video';

test('a marble curtain is built, filmed, published, and recovered after a crash', async ({ launch }) => {
  const plumb = await launch({ size: [1500, 900] });
  const shop = new Workshop(plumb);
  const { page, canvas, panels } = shop;

  await panels.check('Air');
  await panels.type('Linear drag', 0.02);
  await panels.type('Wind x', 6);

  await canvas.tool('n');
  await canvas.clickPoints([
    [-4.6, 5],
    [-3, 3.4],
    [-1.4, 2.6],
    [0, 2.4],
  ]);

  await shop.draw('l', [0.8, 4], [1.8, 1.6]);
  await panels.type('Tears at', 30);

  await shop.draw('c', [-3, 6], [-2.8, 6]);
  await panels.type('Id', 'marble');
  await panels.type('Mass', 0.3);
  await panels.unfold('Game');
  await panels.check('Only as copies');

  await shop.draw('e', [-4, 5.4], [-3.6, 5.2]);
  await panels.type('Rate', 2);
  await panels.type('Lifetime', 6);
  await shop.pick('Emits copies of', 'marble');

  await plumb.menu('tool.region');
  await canvas.drag([
    [3.6, 0],
    [4.4, 3],
  ]);
  await shop.addRule('marble', 'region1', 'A region is entered', 'Add to a variable', 'Remove a body');
  await shop.addMeter([2.4, 5.4], 'score');
  await shop.addMeter([2.4, 6.6], 'emitter1.born');
  await plumb.screenshot('marbles-design');

  await page.getByRole('textbox', { name: 'Time', exact: true }).fill('10');
  await page.keyboard.press('Enter');
  const track = page.locator('[data-state-hash]');
  await expect(track).toHaveAttribute('data-step', '600', { timeout: 60_000 });
  await expect(track).toHaveAttribute('data-state-hash', /./);
  const hash = await track.getAttribute('data-state-hash');
  await plumb.screenshot('marbles-run');
  const counted = await shop.reading('score');
  expect(Math.abs((await shop.reading('Particles born of emitter1')) - 20)).toBeLessThanOrEqual(1);
  expect(counted).toBeGreaterThan(5);

  await plumb.menu('export.video');
  for (const [field, value] of Object.entries({ Width: 320, Height: 180, 'Frame rate': 10 })) {
    await page.getByRole('dialog').getByRole('textbox', { name: field }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  const video = await plumb.exported('marbles.mp4', () => page.getByRole('button', { name: 'Export' }).click());
  expect(await describeVideo(video)).toMatchObject({ frames: 100, seconds: expect.closeTo(10, 2) });
  await expect(page.getByRole('dialog')).toBeHidden();
  await plumb.exported('marbles.html', () => plumb.menu('export.page'));

  const recovery = plumb.file('user-data/recovery');
  const kept = () => (existsSync(recovery) ? readdirSync(recovery) : []).filter((name) => name.endsWith('.json'));
  await expect
    .poll(() =>
      kept()
        .map((name) => readFileSync(`${recovery}/${name}`, 'utf8'))
        .join(),
    )
    .toContain('emitter1.born');
  await plumb.kill();

  await inChromium({}, async (tab, open) => {
    await open(plumb.file('marbles.html'), '#t=10');
    await expect(tab.locator('body')).toHaveAttribute('data-state-hash', hash, { timeout: 60_000 });
    await expect(tab.getByText(`score: ${counted}`)).toBeAttached();
  });

  const again = await launch();
  await again.answer('Restore');
  await expect.poll(() => again.title()).toContain('•');
  const { objects, world } = await again.savedScene();
  expect(
    objects
      .map(({ kind }) => kind)
      .sort()
      .join(),
  ).toBe('body,body,body,body,cloth,emitter,meter,meter,rule,variable');
  expect(world.air.wind).toEqual([6, 0]);
});
