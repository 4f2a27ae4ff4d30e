import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { accessibilityFaults, layoutFaults } from './support/looks';
import { Panels } from './support/panels';

const floor = { id: 'floor', kind: 'body', motion: 'static', shapes: [{ type: 'box', width: 20, height: 0.5 }] };
const bob = { id: 'bob', kind: 'body', position: [0, 0.8], shapes: [{ type: 'circle', radius: 0.5 }] };
const scene = { objects: [floor, bob] };

test('Play, pause and Reset move nothing, and the named tools fit a small window', async ({ launch }) => {
  const { page } = await launch({ scene, size: [1280, 720], preferences: { dockOpen: true } });
  await page.getByRole('button', { name: 'Tool names' }).click();
  await expect(page.getByRole('toolbar', { name: 'Tools' })).toContainText('Circle');
  await new Panels(page).select('bob');
  await expect(new Panels(page).field('Mass')).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
  const parts = '.canvas-area, aside, .dock-content, .tool, .transport > *, .timeline > *';
  const places = () =>
    page
      .locator(`${parts}, .inspector-body :is(.row-label, .section-title)`)
      .filter({ hasNotText: /^Touching$/ })
      .evaluateAll((all) =>
        all.map((element) => `${element.className} ${JSON.stringify(element.getBoundingClientRect())}`),
      );
  const before = await places();

  await page.keyboard.press('Space');
  // By then the ball has landed.
  await expect(page.locator('.status-bar')).toContainText(/t = [1-9]/);
  await expect(page.locator('.live-values')).toBeInViewport();
  expect(await places()).toEqual(before);
  await page.keyboard.press('Space');
  await expect(page.getByRole('timer')).toHaveText('Paused');
  expect(await places()).toEqual(before);
  await page.keyboard.press('Shift+Space');
  await expect(page.getByRole('timer')).toBeHidden();
  expect(await places()).toEqual(before);
});

test('F1 opens the manual at the tool in hand, to be read, searched and followed while drawing', async ({ launch }) => {
  const { page } = await launch({ scene, size: [1280, 720] });
  const [canvas, manual] = [new Canvas(page), page.getByRole('complementary', { name: 'Manual' })];
  await canvas.tool('u');
  await page.keyboard.press('F1');
  await expect(manual.locator('tr[aria-current]')).toContainText('Pulley');
  await expect(manual.locator('tr[aria-current]')).toBeInViewport();
  await expect(manual.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);

  await manual.getByRole('link', { name: 'Pulleys' }).click();
  await expect(manual.getByRole('heading', { name: 'Pulleys' })).toBeInViewport();
  await manual.getByRole('button', { name: 'Go back' }).click();
  await expect(manual.locator('tr[aria-current]')).toBeInViewport();
  expect(await accessibilityFaults(page, '.manual')).toEqual([]);

  await page.keyboard.press('c');
  await canvas.element.click({ position: { x: 100, y: 100 } });
  await expect(new Panels(page).field('Id')).toHaveValue(/ball|circle/);

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('capstan');
  await page.keyboard.press('Enter');
  await manual.getByRole('listitem').first().getByRole('button').click();
  await expect(manual.getByText('Make a capstan')).toBeInViewport();

  await page.keyboard.press('Escape');
  await expect(manual).toBeHidden();
  await expect(page.getByRole('tree')).toBeVisible();
});
