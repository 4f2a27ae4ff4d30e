import path from 'node:path';
import { expect } from '../e2e/support';
import { writeFigure } from './support/figure';
import { SAMPLER } from './support/scenes';
import { CANVAS_ONLY, picture } from './support/studio';

picture('side-panel', async ({ start }) => {
  const studio = await start([1000, 510], { sideWidth: 280 });
  const { panels } = studio;
  await studio.openScene(SAMPLER);
  await panels.select('crate1', 'crate2', 'crate3', 'crate4', 'crate5', 'crate6');
  await studio.plumb.menu('object.group');
  await panels.select('beam');
  await studio.plumb.menu('object.lock');
  await panels.select('block');
  const outline = { ...(await studio.shoot('.side-panel')), caption: '<b>Outline</b> The frontmost is on top.' };
  await panels.tab('Parts');
  const parts = { ...(await studio.shoot('.side-panel')), caption: '<b>Parts</b> Drag one onto the canvas.' };
  await panels.type('Position y', 2);
  await panels.tab('Outline');
  await panels.select('ball');
  await panels.type('Restitution', 1.2);
  await panels.tab('Problems');
  const problems = {
    ...(await studio.shoot('.side-panel')),
    caption: '<b>Problems</b> Click one to select its object.',
  };
  await writeFigure('side-panel', outline, parts, problems);
});

picture('formulas', async ({ start }) => {
  const studio = await start([1100, 508], { sideWidth: 300, inspectorWidth: 300 });
  const { panels } = studio;
  await studio.openExample('friction-on-a-slope');
  await panels.select('Block');
  await panels.tab('Variables');
  const variables = { ...(await studio.shoot('.side-panel')), caption: 'The <b>Variables</b> tab.' };
  const fields = { ...(await studio.shoot(panels.inspector)), caption: 'Blue fields follow formulas.' };
  await panels.type('Width', '2*sqr(m)');
  const mistake = { ...(await studio.capture(fields.box)), caption: 'A mistake is refused in place.' };
  await writeFigure('formulas', variables, fields, mistake);
});

picture('rules', async ({ start }) => {
  const studio = await start([1000, 566], { inspectorOpen: false, sideWidth: 320 });
  await studio.openExample('paddle-game');
  await studio.panels.tab('Rules');
  await studio.look([0.6, 5.1], 40);
  await studio.instruments.runTo(5);
  await writeFigure('rules', await studio.shoot('.side-panel', 'main.centre'));
});

picture('emitters', async ({ start }) => {
  const studio = await start([860, 560], CANVAS_ONLY);
  await studio.openExample('fountains');
  await studio.look([0.3, 3], 54);
  await studio.instruments.runTo(3);
  await writeFigure('emitters', await studio.shoot('.canvas-area'));
});

picture('importing', async ({ start }) => {
  const studio = await start([1000, 680], CANVAS_ONLY);
  const { plumb, page } = studio;
  const fixture = (name) => path.join(import.meta.dirname, '../formats/fixtures', name);
  const dialog = page.getByRole('dialog');
  await plumb.choose(fixture('level.svg'));
  await plumb.menu('file.open');
  await expect(dialog).toBeVisible();
  const svg = { ...(await studio.shoot(dialog)), radius: 12, caption: 'Choosing what the shapes of an SVG become.' };
  await studio.instruments.button('Cancel').click();
  await plumb.choose(fixture('buggy.phn'));
  await plumb.menu('file.open');
  await expect(dialog).toContainText('buggy');
  const report = { ...(await studio.shoot(dialog)), radius: 12, caption: 'The report of an import from Algodoo.' };
  await writeFigure('importing', svg, report);
});
