import { describe, expect, test } from 'vitest';
import { edit, select, undo } from '../../renderer/editor/document';
import {
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  selectMechanisms,
} from '../../renderer/editor/selection-edits';
import { viewStore } from '../../renderer/editor/view';
import { changeOwners } from '../../renderer/fields/write';
import { spriteBox } from '../../src/scene/kinds/body/art';
import { pulleyLength } from '../../src/math/pulley';
import { Random } from '../../src/math/random';
import { add, cross, distance, lerp, rotate, subtract, toWorld } from '../../src/math/vec2';
import { editScene } from '../../src/scene/edit/draft';
import { parsePath, setValueAt } from '../../src/scene/field-path';
import { nearestOnPath } from '../../src/scene/kinds/path';
import { anchorPoint } from '../../src/scene/layout';
import { linkDrag } from '../../src/scene/mechanism/dragging';
import { createScene, objectsOfKind } from '../../src/scene/scene';
import { randomMachine } from '../scene/random-machines';
import {
  ball,
  box,
  degrees,
  doubleClick,
  drag,
  handle,
  hover,
  near,
  objects,
  press,
  release,
  start,
  state,
} from './driver';
import { car, chain, CRANK_ROCKER, fourBar, joint, sliderCrank } from './linkages';

const at = (id, end = 'b') => anchorPoint(state().scene, objects()[id][end]);

/** Types a value into the inspector, and gives the refusal if there is one. */
function typed(id, field, value) {
  const subject = { change: (draft, apply) => apply(draft.objects[id]) };
  return changeOwners(subject, field, (owner) => setValueAt(owner, parsePath(field), value));
}

/** Each joint holds what it held, by its own definition, and still has the same spots. */
function expectWhole(scene, original, keepsSpots = true) {
  const angle = (of, { object }) => of.objects[object]?.angle ?? 0;
  const turn = (of, { a, b }) => angle(of, b) - angle(of, a);
  const gap = (of, { a, b }) => subtract(anchorPoint(of, b), anchorPoint(of, a));
  const travel = (of, each) => rotate(gap(of, each), -angle(of, each.a) - Math.atan2(each.axis[1], each.axis[0]));
  const span = (of, each) => Math.hypot(...gap(of, each));
  for (const each of objectsOfKind(scene, 'joint')) {
    const { id, type, a, b, limits } = each;
    const same = (measure) => expect(measure(scene) - measure(original), id).toBeCloseTo(0, 8);
    const within = (value) => expect(Math.max(0, limits.min - value, value - limits.max), id).toBeCloseTo(0, 8);
    if (keepsSpots) expect([a, b], id).toEqual([original.objects[id].a, original.objects[id].b]);
    if (type === 'hinge' || type === 'weld') expect(span(scene, each), id).toBeLessThan(1e-9);
    if (type === 'hinge' && limits) within(turn(scene, each) - turn(original, each));
    if (type === 'weld' || type === 'slider') same((of) => turn(of, each));
    if (type === 'slider' || type === 'wheel') same((of) => travel(of, each)[1]);
    if (type === 'slider' && limits) within(travel(scene, each)[0]);
    if (type === 'rod') same((of) => span(of, each));
    if (type === 'string') expect(each.length ?? span(scene, each), id).toBeCloseTo(span(original, each), 8);
    if (type === 'string') expect(span(scene, each) - span(original, each), id).toBeLessThan(1e-9);
    if (type === 'pulley') same((of) => pulleyLength(each, anchorPoint(of, a), anchorPoint(of, b)));
    if (type === 'gear')
      same((of) => turn(of, of.objects[each.jointA]) + each.ratio * travel(of, of.objects[each.jointB])[0]);
    if (type === 'rail') {
      const point = anchorPoint(scene, b);
      expect(distance(point, nearestOnPath(scene.objects[a.object], point)), id).toBeLessThan(1e-8);
    }
  }
}

const posed = (scene, pulling) => editScene(scene, (draft) => pulling.write(draft))[0];

test.each([1, 2, 3])('any link of random machine %d, pulled anywhere, leaves every joint whole', (seed) => {
  const random = new Random(seed);
  const [machine] = editScene(randomMachine(seed), (draft) => {
    draft.objects.tow = createScene([joint('tow', 'rod', { object: 'bead' }, { object: 'load' })]).objects.tow;
    draft.order.push('tow');
  });
  for (const id of [
    'crank',
    'arm',
    'sign',
    'sled',
    'tyre',
    'pinion',
    'rack',
    'bob',
    'tassel',
    'light',
    'bead',
    'load',
  ]) {
    const grip = toWorld(machine.objects[id], [0.2, 0.1]);
    const pulling = linkDrag(machine, id, grip);
    for (let count = 0; count < 6; count++) {
      const target = add(grip, [random.between(-3, 3), random.between(-3, 3)]);
      const miss = distance(pulling.point, target);
      pulling.pullTo(target);
      expect(distance(pulling.point, target), id).toBeLessThanOrEqual(miss);
      expectWhole(posed(machine, pulling), machine);
    }
    expect(posed(machine, pulling).objects[id], id).not.toEqual(machine.objects[id]);
  }
});

describe('a drag', () => {
  test('winds a crank round and round, and the rocker stays on its side', () => {
    start(fourBar(CRANK_ROCKER));
    const original = state().scene;
    press([0, 2.7]);
    for (let turned = 30; turned <= 720; turned += 30) {
      hover(add([0, 2], rotate([0, 1.5], degrees(turned))));
      expect(objects().link0.angle).toBeCloseTo(degrees(90 + turned), 4);
      expectWhole(state().scene, original);
      expect(cross(subtract([4, 2], at('pin1')), subtract(at('pin2'), at('pin1')))).toBeGreaterThan(0);
    }
    release([0, 3.5]);
    expect(at('pin2')).toEqual(near([4, 5], 4));
    undo();
    expect(objects().link1).toEqual(original.objects.link1);
  });

  test('takes a rocker to the end of its swing, where crank and coupler are in line', () => {
    start(fourBar(CRANK_ROCKER));
    drag([
      [4, 4],
      [7, 2.5],
    ]);
    expect(distance(at('pin2'), [0, 2])).toBeCloseTo(1 + Math.sqrt(20), 5);
  });

  test('moves a piston along its guide, and no further than the crank lets it', () => {
    start(sliderCrank());
    const original = state().scene;
    drag([
      [3.1, 2.2],
      [3.6, 4],
    ]);
    expect(objects().piston.position).toEqual(near([Math.sqrt(8) + 0.5, 2], 6));
    drag([
      [3.6, 2.2],
      [7, 2.2],
    ]);
    expect(objects().piston.position).toEqual(near([4, 2], 6));
    expectWhole(state().scene, original);
  });

  test('swings a pendulum toward the pointer', () => {
    start([ball('bob', [0, 1]), joint('rod', 'rod', { point: [0, 4] }, { object: 'bob' })]);
    drag([
      [0, 1],
      [4, 1],
    ]);
    expect(objects().bob).toMatchObject({ position: near([2.4, 2.2], 4), angle: 0 });
  });

  test('stops a flipper at its limit, which stays where it was', () => {
    start(
      chain(
        [
          [0, 2],
          [2, 2],
        ],
        { 0: { limits: { min: 0, max: 0.5 } } },
      ),
    );
    drag([
      [1.5, 2],
      [0, 4],
    ]);
    expect([objects().link0.angle, objects().pin0.referenceAngle]).toEqual(near([0.5, 0]));
    drag([toWorld(objects().link0, [0.5, 0]), [1, 0]]);
    expect(objects().link0.angle).toBeCloseTo(0, 9);
  });

  test('moves a car whole, by its chassis or after a wheel', () => {
    start(car());
    const original = state().scene;
    drag([
      [1.8, 2.1],
      [2.8, 4.1],
    ]);
    expect([objects().chassis, objects().wheel1]).toMatchObject([
      { position: [1, 4], angle: 0 },
      { position: [2, 3.5], angle: 0 },
    ]);
    drag([
      [2.3, 3.4],
      [5, 3],
    ]);
    expect(objects().chassis.angle).toBe(0);
    expect(distance(objects().wheel1.position, [5, 3])).toBeCloseTo(Math.hypot(0.3, 0.1), 6);
    expectWhole(state().scene, original);
  });

  test('leaves a locked link where it is, and takes along what hangs on a static body', () => {
    const [first, ...rest] = chain([
      [0, 2],
      [2, 2],
      [4, 2],
    ]);
    start([{ ...first, locked: true }, ...rest]);
    drag([
      [3.5, 2],
      [2, 5],
    ]);
    expect([objects().link0.position, objects().link1.position]).toEqual([[1, 2], near([2, 3], 4)]);
    start([{ ...first, motion: 'static' }, rest[0], rest[2]]);
    drag([
      [0.5, 2],
      [0.5, 4],
    ]);
    expect(objects().link1).toMatchObject({ position: [3, 4], angle: 0 });
  });

  test('moves a mechanism that is selected whole with its pivots, and with Ctrl a part alone', () => {
    start(fourBar(CRANK_ROCKER));
    select(['link1']);
    selectMechanisms();
    drag([
      [2, 4],
      [3, 4],
    ]);
    expect([at('pin0', 'a'), at('pin3', 'a')]).toEqual([
      [1, 2],
      [5, 2],
    ]);
    select(['link0']);
    drag(
      [
        [1, 2.5],
        [0, 2.5],
      ],
      { mod: true },
    );
    expect([at('pin0', 'a'), objects().link1.position]).toEqual([near([0, 2]), [3, 4]]);
  });

  test('follows with a chain of 300 links, which straightens toward what it cannot reach', () => {
    const scene = createScene(chain(Array.from({ length: 301 }, (_, index) => [0.08 * index, index % 2 ? 0.06 : 0])));
    const pulling = linkDrag(scene, 'link299', [24, 0]);
    const sweep = (to) => {
      const from = pulling.point;
      for (let step = 1; step <= 10; step++) pulling.pullTo(lerp(from, to, step / 10));
    };
    sweep([20, 8]);
    expect(pulling.point).toEqual(near([20, 8], 6));
    sweep([32, 24]);
    expect(pulling.point).toEqual(near([24, 18], 2));
    expectWhole(posed(scene, pulling), scene);
  });
});

describe('typing', () => {
  test('a link’s length keeps its hinges at its ends, and the crank where it is', () => {
    start(sliderCrank());
    const original = state().scene;
    expect(typed('link1', 'shapes.0.length', 4)).toBeUndefined();
    expect([objects().pin1.b.point, objects().wrist.b.point]).toEqual([near([-2, 0]), near([2, 0])]);
    expect([at('pin1'), objects().piston.position]).toEqual([near([0, 3]), near([Math.sqrt(15), 2])]);
    expectWhole(state().scene, original, false);
  });

  test('a length that cannot be joined up is refused', () => {
    start(fourBar(CRANK_ROCKER));
    expect(typed('link1', 'shapes.0.length', 9)).toContain('link1 cannot be joined');
    expect(state().history).toEqual([]);
  });

  test('an angle or a position goes as near as the joints let it', () => {
    start(sliderCrank());
    const original = state().scene;
    typed('link0', 'angle', Math.PI);
    expect([objects().link0.angle, objects().piston.position]).toEqual([Math.PI, near([2, 2])]);
    // From a dead centre.
    typed('piston', 'position.0', 3.5);
    expect(objects().piston.position).toEqual([3.5, 2]);
    typed('piston', 'position.0', 9);
    expect(objects().piston.position).toEqual(near([4, 2], 6));
    expectWhole(state().scene, original);
  });

  test('a position that the joints give no way to moves the whole mechanism', () => {
    start(sliderCrank());
    typed('piston', 'position.1', 3);
    expect([objects().piston.position[1], at('pin0', 'a'), at('guide', 'a')[1]]).toEqual([3, [0, 3], 3]);
    select(['piston']);
    nudgeSelection([0, 1]);
    expect(at('pin0', 'a')).toEqual([0, 4]);
  });

  test('a rod’s length poses the linkage that it is in', () => {
    start([
      ball('a', [0, 0]),
      ball('b', [0, -1]),
      joint('upper', 'rod', { point: [0, 1] }, { object: 'a' }),
      joint('lower', 'rod', { object: 'a' }, { object: 'b' }),
    ]);
    typed('upper', 'length', 3);
    expect([objects().a.position, objects().b.position]).toEqual([near([0, -2]), near([0, -3])]);
  });

  test('a variable poses the links whose length and angle it gives', () => {
    const [piston, crank, rod, ...joints] = sliderCrank();
    const tied = [
      { ...crank, formulas: { angle: 'turn*pi/2' } },
      { ...rod, formulas: { 'shapes.0.length': 'reach' } },
    ];
    start([
      { id: 'turn', kind: 'variable', value: 1 },
      { id: 'reach', kind: 'variable', value: 3 },
      piston,
      ...tied,
      ...joints,
    ]);
    edit('Value', (draft) => void (draft.objects.reach.value = 5));
    edit('Value', (draft) => void (draft.objects.turn.value = 0));
    expect([objects().piston.position, objects().link0.formulas]).toEqual([near([6, 2]), tied[0].formulas]);
  });
});

test('a link’s handles turn it about its pivot, and stretch it with its pins in its ends', () => {
  start(sliderCrank());
  const original = state().scene;
  select(['link0']);
  drag([handle('rotate'), [0, 5]]);
  expect([objects().link0.angle, objects().piston.position]).toEqual([0, near([4, 2])]);
  select(['link1']);
  drag([handle('resize 1,0'), add(handle('resize 1,0'), [1, 0])]);
  expect([objects().wrist.b.point, objects().piston.position]).toEqual([near([2, 0]), near([5, 2])]);
  expectWhole(state().scene, original, false);
});

test('the handle turns a link that points left past half a turn, and not to its other limit', () => {
  // prettier-ignore
  start(chain([[0, 4], [-2, 4]], { 0: { limits: { min: -0.8, max: 0.8 } } }));
  select(['link0']);
  const arm = subtract(handle('rotate'), [-1, 4]);
  drag([handle('rotate'), add([-1, 4], rotate(arm, 0.4))], { mod: true });
  expect(objects().link0.angle).toBeCloseTo(Math.PI + 0.4, 9);
});

test('a copy of a wheel and its axle is a second axle', () => {
  start(car());
  select(['wheel0', 'axle0']);
  drag(
    [
      [-1, 1.2],
      [0, 1.2],
    ],
    { alt: true },
  );
  expect([objects().axle2.a, objects().axle2.b]).toEqual([
    { object: 'chassis', point: [0, -0.5] },
    { object: 'wheel2' },
  ]);
});

test('a copy of a platform starts where it is drawn, on a path of its own', () => {
  start([
    {
      id: 'way',
      kind: 'path',
      points: [
        [0, 2],
        [4, 2],
      ],
    },
    box('lift', [0, 2], [2, 1], { motion: 'kinematic', follow: { path: 'way' } }),
  ]);
  select(['lift']);
  duplicateSelection(1);
  expect(objects().lift1).toMatchObject({ position: [1, 3], follow: { path: 'way1', offset: 0 } });
  expect(objects().way1.points[0]).toEqual([1, 3]);
});

test('a group with a locked member is neither moved nor deleted', () => {
  start([
    { id: 'pair', kind: 'group' },
    ball('free', [0, 2], 0.5, { group: 'pair' }),
    ball('held', [2, 2], 0.5, { group: 'pair', locked: true }),
  ]);
  drag([
    [0, 2],
    [0, 4],
  ]);
  nudgeSelection([1, 0]);
  expect(deleteSelection).toThrow('held is locked');
  expect(state().history).toEqual([]);
});

test('a sprite stays as it is when a corner of its body is dragged', () => {
  start([{ id: 'art', kind: 'image' }, box('crate', [0, 2], [2, 2], { sprite: { image: 'art' } })]);
  doubleClick([0.3, 2.3]);
  expect(viewStore.getState().pointsOf).toBe('crate');
  drag([
    [1, 3],
    [3, 4],
  ]);
  expect(objects().crate.shapes[0].points).toContainEqual([3, 2]);
  expect(spriteBox(objects().crate, objects().crate.sprite)).toEqual({ center: [0, 0], size: [2, 2] });
});
