import { callout, writeFigure } from './support/figure';
import { SAMPLER } from './support/scenes';
import { picture } from './support/studio';

picture('editor and window', async ({ start }) => {
  const studio = await start([1240, 700], { dockHeight: 180 });
  await studio.openScene(SAMPLER, 'First scene');
  await studio.panels.select('block');
  await studio.look([-0.25, 1.85], 51);
  await studio.instruments.runTo(1.15);
  const shot = await studio.shoot('.workspace');
  await writeFigure('editor', shot);

  const panels = [
    ['Tools', 'top', 0.76, '.tool-strip'],
    ['Side panel', 'top', 0.75, '.side-panel'],
    ['Canvas', 'top', 0.2, '.canvas-area'],
    ['Transport', 'top', 0.5, '.top-bar-centre'],
    ['Inspector', 'top', 0.3, 'aside.inspector'],
    ['Status bar', 'bottom', 0.1, '.status-bar'],
    ['Bottom panel', 'bottom', 0.33, '.dock-content', '.dock-bar'],
    ['Timeline', 'bottom', 0.55, '.dock-items'],
  ] as const;
  const marks = await Promise.all(
    panels.map(async ([name, side, along, ...elements]) =>
      callout(name, await studio.boxOf(...elements), shot.box, side, along),
    ),
  );
  await writeFigure('window', { ...shot, marks, margin: [16, 48] });
});
