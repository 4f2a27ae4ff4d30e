import { expect, test } from 'vitest';
import { paintScene } from '../../../src/draw/paint';
import { SvgPainter } from '../../../src/draw/svg-painter';
import { THEMES } from '../../../src/draw/theme';
import { Random } from '../../../src/math/random';
import { createScene } from '../../../src/scene/scene';
import { FrameView } from '../../../src/sim/frame';
import { Simulation } from '../../../src/sim/simulation';

const BODIES = ['a', 'b', 'c', 'd'];
const KEYS = ['ArrowLeft', 'ArrowUp', 'Space', 'Enter'];

/** Every system, mixed with no regard for sense. Scenes of any two seeds have the same ids. */
function jumble(seed) {
  const random = new Random(seed);
  const pick = (...options) => options[Math.floor(random.next() * options.length)];
  const maybe = (chance, fields) => (random.next() < chance ? fields : {});
  const point = () => [random.between(-4, 4), random.between(0.5, 5)];
  const [body, edge] = [() => pick(...BODIES), () => pick('open', 'bounce', 'stop', 'wrap', 'remove', 'respawn')];
  const target = () => pick({ body: body() }, { tag: 'x' }, { role: 'it' }, { role: 'other' });
  const bodies = BODIES.map((id) => ({
    id,
    kind: 'body',
    motion: pick('dynamic', 'dynamic', 'kinematic', 'kinematic', 'static'),
    position: point(),
    velocity: [random.between(-9, 9), random.between(-9, 9)],
    shapes: pick([], [{ type: 'circle', radius: 0.4 }], [{ type: 'box', width: 1, height: 0.5, offset: [0.3, 0] }]),
    ...maybe(0.4, {
      drive: { type: pick('velocity', 'acceleration', 'circle', 'formula', 'glide'), face: pick(true, false) },
    }),
    ...maybe(0.2, { follow: { path: 'way', mode: pick('once', 'loop', 'pingpong', 'wait'), face: true } }),
    ...maybe(0.3, { control: { type: pick('eight-way', 'four-way', 'platformer', 'thrust', 'pointer') } }),
    ...maybe(0.2, { speedLimit: { min: 1, max: 3 } }),
    ...maybe(0.3, { trail: { style: pick('line', 'dots'), duration: pick(0.1, 1) } }),
    ...maybe(0.3, { sprite: { image: pick('sheet', 'gone'), facing: pick('none', 'mirror', 'four') } }),
    ...maybe(0.2, { atEdges: edge() }),
    ...maybe(0.15, { template: true }),
    ...maybe(0.2, { sensor: true }),
    ...maybe(0.5, { tag: 'x' }),
  }));
  const action = () =>
    pick(
      { type: pick('impulse', 'launch', 'remove', 'respawn', 'glide', 'progress'), ...target() },
      { type: pick('remove', 'respawn'), ...target() },
      { type: 'spawn', body: body(), x: 'random(-4, 4)' },
      { type: 'burst', emitter: 'jet', count: '2', at: pick('it', 'other') },
      { type: 'set-field', object: body(), field: pick('position.0', 'mass', 'friction', 'angle'), value: '1 + n' },
      { type: pick('add', 'set'), variable: 'n' },
      { type: pick('message', 'flash', 'flash', 'win', 'restart') },
    );
  const when = () =>
    pick(
      { type: 'timer', seconds: 0.15 },
      { type: pick('contact', 'enter', 'leave', 'edge', 'click', 'key', 'start') },
      { type: 'formula', formula: 'a.y < 1' },
    );
  const objects = [
    ...bodies,
    ...['r1', 'r2', 'r3'].map((id) => ({ id, kind: 'rule', when: when(), do: [action(), action()], cooldown: 0.05 })),
    {
      id: 'jet',
      kind: 'emitter',
      position: point(),
      rate: 12,
      lifetime: 0.4,
      cap: 4,
      velocity: [5, 2],
      ...maybe(0.6, { copies: body() }),
      ...maybe(0.4, { rides: body() }),
    },
    {
      id: 'wind',
      kind: 'field',
      type: pick('uniform', 'central', 'vortex', 'drag', 'buoyancy', 'formula'),
      position: point(),
      ...maybe(0.5, { region: { type: pick('box', 'circle') } }),
    },
    { id: 'way', kind: 'path', points: [point(), point(), point()], closed: pick(true, false) },
    { id: 'n', kind: 'variable', onScreen: true },
    { id: 'sheet', kind: 'image', columns: 2 },
  ];
  const world = {
    substeps: 2,
    ...maybe(0.7, { edges: { left: edge(), right: edge(), bottom: edge(), top: edge() } }),
    ...maybe(0.3, { attraction: { G: 1, softening: 0.1, merge: pick(true, false) } }),
    ...maybe(0.3, { camera: { follow: body() } }),
  };
  return createScene(objects, world);
}

function play(simulation, steps) {
  for (let taken = 0; taken < steps; taken++) {
    const phase = simulation.steps % 23;
    if (phase < 8) simulation.input({ type: 'key', code: KEYS[phase % 4], down: phase < 4 });
    if (phase === 9) simulation.input({ type: 'click', point: [1, 2] });
    simulation.step();
  }
  const frame = simulation.frame();
  const painter = new SvgPainter();
  const camera = { center: [0, 3], zoom: 40, width: 600, height: 400 };
  paintScene({
    scene: simulation.scene,
    frame: new FrameView(simulation.scene, frame),
    painter,
    camera,
    theme: THEMES.light,
  });
  expect(simulation.problem?.text ?? '').toMatch(/^$|restarts the scene/);
  expect(JSON.stringify(painter)).not.toContain('NaN');
  return Buffer.from(frame.values.buffer).toString('base64');
}

const SEEDS = Number(process.env.SEEDS ?? 40);

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'jumble %d runs, replays from a snapshot, and takes any edit',
  (seed) => {
    const simulation = new Simulation(jumble(seed));
    play(simulation, 40);
    const replay = new Simulation(simulation.scene);
    replay.restore(structuredClone(simulation.snapshot()));
    expect(play(replay, 40) === play(simulation, 40)).toBe(true);
    play(simulation.continueAs(jumble(seed + 1)), 20);
  },
);
