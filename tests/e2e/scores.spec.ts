import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { Instruments } from './support/measuring';
import { Panels } from './support/panels';

const score = { id: 'score', kind: 'variable', value: 0, onScreen: true };
/** Inside the first score card and clear of its text, in pixels from the canvas's corner. */
const ON_CARD = [20, 41];

/** How much green the scene's layer has at a pixel, from 0 to 255. */
const greenAt = (page: Page, [x, y]: number[]): Promise<number> =>
  page
    .getByTestId('viewport')
    .locator('canvas')
    .nth(1)
    .evaluate((layer: HTMLCanvasElement, at) => layer.getContext('2d')!.getImageData(at.x, at.y, 1, 1).data[1], {
      x,
      y,
    });

test('a score lies over a crowd', async ({ launch }) => {
  const tiles = Array.from({ length: 3600 }, (_, index) => ({
    id: `tile${index}`,
    kind: 'body',
    motion: 'kinematic',
    color: '#ff0000',
    position: [index % 60, Math.floor(index / 60)],
    shapes: [{ type: 'box', width: 1, height: 1 }],
  }));
  const { page } = await launch({ scene: { objects: [score, ...tiles] }, size: [1280, 720] });
  const canvas = new Canvas(page);
  await expect(new Panels(page).row('tile3599')).toBeVisible();
  await canvas.tool('+');
  await canvas.tool('+');
  // Below the card the tiles reach the canvas's edge, once the picture has caught up with the zoom.
  await expect.poll(() => greenAt(page, [20, 80])).toBeLessThan(50);
  await expect.poll(() => greenAt(page, ON_CARD), { timeout: 5000 }).toBeGreaterThan(200);
});

test('the grid has no label under a score, for as long as the score shows', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  const [canvas, panels, instruments] = [new Canvas(page), new Panels(page), await Instruments.watch(page)];
  // Puts the line y = 7 a little below the card's middle, where its label would be half hidden.
  const [[, lineY]] = await canvas.locate([0, 5]);
  const { x, y } = (await canvas.element.boundingBox())!;
  const shift = y + 48 - (lineY - 2 * (await canvas.camera()).zoom);
  await page.mouse.move(x + 300, y + 350);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x + 320, y + 350 + shift, { steps: 2 });
  await page.mouse.up({ button: 'middle' });
  await instruments.expectOnCanvas('7', '6');

  await panels.unfold('Game');
  await panels.check('Show the time');
  await instruments.expectOnCanvas('Time', '6');
  await expect.poll(() => instruments.writings(), { timeout: 5000 }).not.toContain('7');
  await plumb.screenshot('score-and-grid');
  await plumb.menu('edit.undo');
  await instruments.expectOnCanvas('7');
});
