import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, type Plumb, test } from './support';
import { ball, duplicateAll, expectTitle, idsIn } from './support/editing';
import { Instruments } from './support/measuring';

/** The number of objects in each recovery file. */
function kept(plumb: Plumb): number[] {
  const folder = plumb.file('user-data/recovery');
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return files.map((name) => JSON.parse(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')).text).objects.length);
}

const expectKept = (plumb: Plumb, counts: number[]) => expect.poll(() => kept(plumb).sort()).toEqual(counts);

test('work in a file and in an untitled scene comes back after the whole app is killed', async ({ launch }) => {
  const plumb = await launch({ scene: { objects: [ball('a'), ball('b', 1), ball('c', 2)] } });
  await expectTitle(plumb, 'scene');
  await duplicateAll(plumb);

  const opened = plumb.app.waitForEvent('window');
  await plumb.menu('file.newWindow');
  plumb.page = await opened;
  await expectTitle(plumb, 'Untitled');
  await plumb.page.clock.install();
  await plumb.page.clock.pauseAt(Date.now() + 60_000);
  // The page's clock is ours, so this checks the five seconds whatever the speed of the machine.
  await duplicateAll(plumb);
  await plumb.page.clock.runFor(3000);
  await expectKept(plumb, [2, 6]);
  await plumb.kill();

  const postponed = await launch();
  await postponed.answer('Ask me next time');
  await postponed.dialog();
  await postponed.answer('Ask me next time');
  await postponed.quit();

  const next = await launch({ args: ['scene.plumb'] });
  await next.answer('Restore');
  await next.answer('Restore');
  const titles = () => next.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w) => w.getTitle()));
  await expect.poll(async () => (await titles()).sort()).toEqual(['Untitled • — Plumb', 'scene • — Plumb']);
  expect(idsIn(next.file('scene.plumb'))).toHaveLength(3);

  await expect.poll(() => next.app.windows().length).toBe(2);
  for (next.page of next.app.windows()) {
    const untitled = (await next.title()).startsWith('Untitled');
    if (untitled) await next.choose('named.plumb');
    await next.menu('file.save');
    await expectTitle(next, untitled ? 'named' : 'scene');
  }
  expect(idsIn(next.file('scene.plumb'))).toHaveLength(6);
  expect(idsIn(next.file('named.plumb'))).toHaveLength(2);
  await expectKept(next, []);
});

test('a window whose renderer dies starts again, and offers its work back', async ({ launch }) => {
  const plumb = await launch({ scene: { objects: [ball('a')] } });
  await expectTitle(plumb, 'scene');
  await duplicateAll(plumb);
  await expectKept(plumb, [2]);

  const renderer = await (await plumb.window()).evaluate((own) => own.webContents.getOSProcessId());
  process.kill(renderer, 'SIGKILL');
  expect((await plumb.dialog()).message).toBe('Restore your unsaved work on “scene”?');
  await expectTitle(plumb, 'Untitled');
  await plumb.answer('Restore');
  await expectTitle(plumb, 'scene •');
  await plumb.menu('file.save');
  await expectTitle(plumb, 'scene');
  expect(idsIn(plumb.file('scene.plumb'))).toHaveLength(2);
  await expectKept(plumb, []);
});

test('a worker that hangs costs only the run', async ({ launch }) => {
  const plumb = await launch({ scene: { objects: [{ id: 'bob', kind: 'body' }] } });
  const { page } = plumb;
  const instruments = await Instruments.watch(page);
  await instruments.runTo(1);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.onmessage = () => {
        for (;;);
      };
    });
  }
  await instruments.button('Play').click();
  await instruments.button('Reset').click();
  expect((await plumb.savedScene()).objects).toEqual([{ id: 'bob', kind: 'body', position: [0, 0] }]);
  await instruments.runTo(2);
  await expect(page.locator('[data-state-hash]')).toHaveAttribute('data-step', '120');
});
