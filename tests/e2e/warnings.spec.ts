import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Instruments } from './support/measuring';

const rod = (id, x) => ({ id, kind: 'joint', type: 'rod', length: 1, a: { point: [x, 1] }, b: { object: 'bob' } });
const bob = { id: 'bob', kind: 'body', position: [1, 1], shapes: [{ type: 'circle', radius: 0.2 }] };

test('contradictory joints are named while the run goes on, and a click selects one', async ({ launch }) => {
  const plumb = await launch({ scene: { objects: [bob, rod('left', 0), rod('right', 3)] } });
  const { page } = plumb;
  const instruments = await Instruments.watch(page);
  const note = page.getByRole('status').filter({ hasText: 'contradict each other' });
  await expect(instruments.button('1 problem')).toBeVisible();

  await instruments.runTo(1);
  await note.getByRole('button', { name: /contradict/ }).click();
  await expect(page.locator('aside.inspector').getByRole('textbox', { name: 'Length', exact: true })).toHaveValue('1');
  await plumb.screenshot('contradiction');
  await note.getByRole('button', { name: 'Dismiss' }).click();
  await instruments.runTo(2);
  await expect(note).toHaveCount(0);

  await instruments.button('Reset').click();
  await instruments.runTo(1);
  await expect(note).toBeVisible();
});

test('an exported page names them too', async () => {
  const [scene, html] = ['taut.plumb', 'taut.html'].map((name) => test.info().outputPath(name));
  writeFileSync(
    scene,
    JSON.stringify({ format: 'plumb', version: 1, objects: [bob, rod('left', 0), rod('right', 3)] }),
  );
  execFileSync(process.execPath, ['out/cli/plumb.js', 'convert', scene, html]);
  await inChromium({}, async (page, open) => {
    await open(html, '#t=1');
    await expect(page.getByRole('status').filter({ hasText: 'contradict each other' })).toBeVisible();
  });
});
