import { readFileSync, writeFileSync } from 'node:fs';
import { LESSONS } from '../../renderer/panels/gallery/lessons';
import { exportPage } from '../../src/formats/page';
import { objectsOfKind } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { answerOf, lesson } from '../examples/lesson';
import { expect, test } from './support';
import { inChromium } from './support/browser';

const STEPS = 20;

test('every lesson plays as a page, draws its plots and takes its answer', async () => {
  test.slow();
  const player = JSON.parse(readFileSync('out/player/player.json', 'utf8'));
  await inChromium({ viewport: { width: 1366, height: 657 } }, async (page, open) => {
    for (const { file, title } of LESSONS) {
      await test.step(title, async () => {
        const [scene, path] = [lesson(file), test.info().outputPath(`${file}.html`)];
        writeFileSync(path, exportPage(scene, player, { title }));
        const simulation = new Simulation(scene);
        while (simulation.steps < STEPS) simulation.step();
        await open(path, `#t=${simulation.time}`);
        await expect(page.locator('body')).toHaveAttribute('data-state-hash', simulation.stateHash());
        await expect(page.locator('.plot canvas').first()).toBeVisible();
        const [{ id }] = objectsOfKind(scene, 'note').filter(({ question }) => question);
        await page
          .locator('.answer input')
          .first()
          .fill(String(answerOf(scene, id)));
        await page.keyboard.press('Enter');
        await expect(page.locator('.answer').first()).toHaveAttribute('data-verdict', 'right');
      });
    }
  });
});
