// The contract that every kind keeps in a run. The scenes come from the schemas, so a new kind is covered by itself.
import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { KIND_NAMES } from '../../src/scene/kinds';
import { FrameView } from '../../src/sim/frame';
import { quantitiesOf } from '../../src/sim/measure/quantities';
import { Simulation } from '../../src/sim/simulation';
import { everydayScene, idOf } from '../scene/arbitrary';

const STEPS = 4;

function stepped(simulation) {
  for (let step = 0; step < STEPS; step++) simulation.step();
  return simulation;
}

/** Its quantities, and its values in a frame. A body's copies are left out, as an edit renumbers them. */
function stateOf(simulation, id) {
  const view = new FrameView(simulation.scene, simulation.frame());
  const length = view.select(id) ? (simulation.assembly.objects.get(id).frameSize?.() ?? view.size) : 0;
  const frame = Array.from({ length }, (_, offset) => view.latest(offset));
  const names = quantitiesOf(simulation.scene, id).map(({ name }) => name);
  return { frame, ...Object.fromEntries(names.map((name) => [name, simulation.quantity(`${id}.${name}`)()])) };
}

/** What the solver works out is not carried over an edit: the next step finds it again. */
const FROM_SOLVER = [
  'force',
  'forceB',
  'gaugeForce',
  'maxForce',
  'normalForce',
  'frictionForce',
  'moment',
  'clockwise',
  'anticlockwise',
  'ax',
  'ay',
  'acceleration',
  'gravitational',
  'stretch',
  'length',
];

function carried(state) {
  // A scale's mass is its force in other units.
  const fromSolver = 'force' in state ? [...FROM_SOLVER, 'mass'] : FROM_SOLVER;
  const tidy = (key, value) =>
    fromSolver.includes(key) ? undefined : typeof value === 'number' ? Number(value.toFixed(9)) : value;
  return JSON.parse(JSON.stringify(state, tidy));
}

/** Movers, merging and games would act on every other object too. They have their own tests, in systems/replay.test.ts. */
const calm = (scene) =>
  produce(scene, ({ objects, world }) => {
    for (const mover of ['follow', 'drive', 'control']) delete objects[idOf('body')][mover];
    delete world.attraction;
    // A random route for a pulley's cord would be refused.
    for (const route of ['via', 'woundA', 'woundB']) delete objects[idOf('joint')][route];
    // Crowds of nodes, shapes and copies, piled up and tied to contradictory joints, take minutes to assemble and to step.
    for (const kind of ['body', 'softBody'])
      objects[idOf(kind)].shapes = [{ type: 'box', width: 0.6, height: 0.4, offset: [0, 0], angle: 0 }];
    world.substeps = 2;
    objects[idOf('emitter')].burst.count = 2;
    Object.assign(objects[idOf('cloth')], { columns: 3, rows: 3 });
    objects[idOf('rope')].segments = 4;
    objects[idOf('rule')].do = [{ type: 'add', variable: idOf('variable'), value: '1' }];
  });

const runs = fc.sample(everydayScene.map(calm), { seed: 1, numRuns: 8 }).map((scene) => {
  const original = stepped(new Simulation(scene));
  const [rewound, edited] = [new Simulation(scene), original.continueAs(scene)];
  rewound.restore(structuredClone(original.snapshot()));
  return { original, rewound, edited };
});

describe.each(KIND_NAMES)('%s', (kind) => {
  const id = idOf(kind);

  test('comes back from a snapshot as it was (save, load)', () => {
    for (const { original, rewound } of runs) expect(stateOf(rewound, id)).toEqual(stateOf(original, id));
  });

  test('goes on after an edit from where it was (carryFrom)', () => {
    // Before the first step, an edit makes a new start.
    const underWay = runs.filter(({ original }) => original.steps > 0);
    expect(underWay.length).toBeGreaterThan(runs.length / 2);
    for (const { original, edited } of underWay)
      expect(carried(stateOf(edited, id))).toEqual(carried(stateOf(original, id)));
  });
});
