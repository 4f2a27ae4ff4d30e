import { expect } from '../e2e/support';
import { writeFigure } from './support/figure';
import { BLUE, box, disc, STATIC } from './support/scenes';
import { CANVAS_ONLY, picture } from './support/studio';

const CENTRE = 'main.centre';

picture('lesson-friction', async ({ start }) => {
  const studio = await start([940, 740], CANVAS_ONLY);
  await studio.openExample('friction-on-a-slope');
  await studio.look([-1.05, 0.45], 250);
  await studio.instruments.runTo(1, 100);
  await studio.instruments.expectOnCanvas('Normal from Plank 18.44 N', 'Friction from Plank 6.71 N');
  await writeFigure('lesson-friction', await studio.shoot(CENTRE));
});

picture('lesson-pendulum', async ({ start }) => {
  const studio = await start([940, 640], CANVAS_ONLY);
  await studio.openExample('measuring-g');
  await studio.instruments.runTo(20);
  await expect(studio.instruments.figure('Swing', 'Period')).toHaveText('3.266 s');
  await writeFigure('lesson-pendulum', await studio.shoot(CENTRE));
});

picture('lesson-collisions', async ({ start }) => {
  const studio = await start([940, 680], CANVAS_ONLY);
  await studio.openExample('collisions');
  await studio.instruments.runTo(2);
  await studio.instruments.expectMeter('Kinetic energy', '0.180 J');
  await writeFigure('lesson-collisions', await studio.shoot(CENTRE));
});

picture('instruments', async ({ start }) => {
  const studio = await start([940, 540], CANVAS_ONLY);
  const pivot = { point: [0, 3] };
  await studio.openScene({
    world: { arrowScales: { force: 20 } },
    objects: [
      box('floor', [-0.8, -0.1], 6.4, 0.2, STATIC),
      disc('bob', [2.4, 3], 0.2, { mass: 1, color: BLUE, showForces: true }),
      { id: 'rod', kind: 'joint', type: 'rod', a: pivot, b: { object: 'bob' } },
      { id: 'swing', kind: 'protractor', vertex: pivot, a: { point: [1.4, 3] }, b: { object: 'bob' } },
      { id: 'drop', kind: 'ruler', a: { point: [-1, 0] }, b: { point: [-1, 3] } },
      { id: 'tension', kind: 'meter', name: 'Tension', formula: 'rod.force', position: [2.4, 3.3], textSize: 0.13 },
      { id: 'energy', kind: 'energyBars', position: [-4, 3.3], textSize: 0.13 },
      {
        id: 'remark',
        kind: 'note',
        text: 'The bob is {bob.y} m above the floor.',
        position: [2.4, 2.6],
        lineLength: 16,
        textSize: 0.13,
      },
    ],
  });
  await studio.look([0, 1.35], 98);
  await studio.instruments.runTo(0.65);
  await writeFigure('instruments', await studio.shoot('.canvas-area'));
});

picture('compare', async ({ start }) => {
  const studio = await start([1060, 620], { ...CANVAS_ONLY, dockHeight: 240 });
  const { instruments } = studio;
  await studio.openExample('five-integrators', 'phase');
  await studio.look([-0.6, 0.5], 115);
  await instruments.runTo(2);
  await writeFigure('compare', await studio.shoot(CENTRE));
});

picture('sweep', async ({ start }) => {
  const studio = await start([940, 680], CANVAS_ONLY);
  const { instruments, page } = studio;
  await studio.openExample('collisions');
  await instruments.button('Sweep').click();
  await instruments.type('Field to vary', 'bounce');
  await instruments.type('What to measure', 'world.kinetic');
  await instruments.type('Run for', 2);
  await instruments.button('Run the sweep').click();
  await expect(page.getByRole('region', { name: 'Results of the sweep' })).toBeVisible();
  await expect(instruments.button('Run the sweep')).toBeVisible();
  await writeFigure('sweep', await studio.shoot('.dock-content', '.dock-bar'));
});
