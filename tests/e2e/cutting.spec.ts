import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';

/** Two loads on ropes. The meter counts those that have fallen. */
const puzzle = {
  format: 'plumb',
  version: 1,
  world: { page: { scissors: true, view: { center: [0, 2], width: 6, height: 4 } } },
  objects: [
    ...[-1, 1].flatMap((x, place) => [
      { id: `load${place}`, kind: 'body', position: [x, 1], shapes: [{ type: 'circle', radius: 0.2 }] },
      { id: `rope${place}`, kind: 'rope', a: { point: [x, 3.5] }, b: { object: `load${place}` } },
    ]),
    { id: 'count', kind: 'note', screen: {}, text: 'Fallen so far: {(load0.y < 0) + (load1.y < 0)} of the loads' },
  ],
};

test('a page that allows scissors cuts ropes by a swipe of the mouse or a finger', async () => {
  const [input, output] = ['plumb', 'html'].map((extension) => test.info().outputPath(`puzzle.${extension}`));
  writeFileSync(input, JSON.stringify(puzzle));
  execFileSync(process.execPath, ['out/cli/plumb.js', 'convert', input, output]);
  await inChromium({ hasTouch: true }, async (page, open) => {
    await open(output, '#play');
    await expect(page.getByText(/Fallen so far: 0/)).toBeVisible();
    const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
    const at = (share: number) => ({ x: x + share * width, y: y + 0.45 * height });
    await page.mouse.move(at(0.1).x, at(0.1).y);
    await page.mouse.down();
    await page.mouse.move(at(0.5).x, at(0.5).y, { steps: 8 });
    await expect(page.getByText(/Fallen so far: 1/)).toBeVisible();
    await page.screenshot({ path: 'test-results/screenshots/page-swipe.png' });
    await page.mouse.up();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(0.5)] });
    for (const share of [0.6, 0.75, 0.9])
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(share)] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByText(/Fallen so far: 2/)).toBeVisible();
  });
});
