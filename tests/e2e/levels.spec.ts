import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Panels } from './support/panels';

const ball = (id, position, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'circle', radius: 0.3 }],
  ...more,
});
const floor = {
  id: 'floor',
  kind: 'body',
  motion: 'static',
  position: [0, -0.25],
  shapes: [{ type: 'box', width: 12, height: 0.5 }],
};

test('levels are made by pointing, and played in the editor and in one page', async ({ launch }) => {
  const plumb = await launch({
    scene: {
      objects: [
        floor,
        ball('bird', [0, 1]),
        { id: 'score', kind: 'variable', onScreen: true },
        { id: 'meter', kind: 'meter', name: 'Points', formula: 'score', screen: {} },
        {
          id: 'landed',
          kind: 'rule',
          when: { type: 'timer', seconds: 0.3, repeat: false },
          do: [{ type: 'add', variable: 'score' }],
        },
      ],
    },
  });
  const { page } = plumb;
  const panels = new Panels(page);
  const picker = page.getByRole('combobox', { name: 'Game level' });
  await panels.select('landed');
  await page.getByRole('button', { name: 'Add an action' }).click();
  await page.getByRole('menuitem', { name: 'Go to another level' }).click();
  await panels.tab('Levels');
  await page.getByRole('button', { name: 'Duplicate the level' }).click();
  await page.getByRole('button', { name: 'Level 2', exact: true }).dblclick();
  await page.keyboard.type('Cave\n');
  await expect(picker).toHaveText('Cave');
  await page.getByRole('button', { name: 'Level 1', exact: true }).click();

  await plumb.menu('playback.toggle');
  await expect(picker).toHaveText('Cave');
  await plumb.menu('playback.reset');
  await expect(picker).toHaveText('Level 1');
  expect((await plumb.savedScene()).levels.map(({ name }) => name)).toEqual([undefined, 'Cave']);

  await plumb.exported('game.html', () => plumb.menu('export.page'));
  await inChromium({}, async (tab, open) => {
    await open(plumb.file('game.html'), '#t=1');
    await expect(tab.locator('.meter:visible')).toHaveText(/Points: 2/);
  });
});
