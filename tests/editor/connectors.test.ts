import { beforeEach, describe, expect, test } from 'vitest';
import { edit, select } from '../../renderer/editor/document';
import { setTool } from '../../renderer/editor/view';
import { feedbackStore } from '../../renderer/pointer/feedback';
import { distance } from '../../src/math/vec2';
import { courseOf } from '../../src/scene/kinds/rope-course';
import { ropeLinks } from '../../src/scene/rope-links';
import { anchorPoint } from '../../src/scene/layout';
import { lookupIn } from '../../src/scene/lookup';
import { ball, box, click, drag, draw, handle, hover, near, objects, selected, start, state } from './driver';

const endPoints = ({ a, b }) => [a, b].map((end) => anchorPoint(state().scene, end));

beforeEach(() => start([box('left', [-2, 1], [1, 1], { mass: 2 }), ball('right', [2, 1], 0.5, { mass: 3 })]));

describe('ends', () => {
  test.each(['spring', 'rod', 'string', 'rope'])('a %s holds the body under the pointer, or else the world', (tool) => {
    expect(
      draw(tool, [
        [-2, 4],
        [-2.03, 1.02],
      ]),
    ).toMatchObject({ a: { point: [-2, 4] }, b: { object: 'left' } });
    expect(
      draw(tool, [
        [-1.7, 0.8],
        [2, 1],
      ]),
    ).toMatchObject({ a: { object: 'left', point: [0.3, -0.2] }, b: { object: 'right' } });
  });

  test.each(['spring', 'rod', 'string', 'rope'])('a %s that snaps to a corner from outside holds that body', (tool) => {
    for (let gap = 0; gap < 0.12; gap += 0.01) {
      const connector = draw(tool, [
        [-2.5, 4],
        [-2.5, 1.5 + gap],
      ]);
      const isAtCorner = distance(endPoints(connector)[1], [-2.5, 1.5]) < 1e-9;
      if (isAtCorner) expect(connector.b, `from ${gap} m`).toEqual({ object: 'left', point: [-0.5, 0.5] });
      start([box('left', [-2, 1])]);
    }
  });

  test('two clicks do as well as a drag, and hovering shows what would be held', () => {
    setTool('rod');
    hover([2, 1]);
    expect(feedbackStore.getState().marks).toContainEqual({ type: 'outline', id: 'right' });
    click([2, 1]);
    click([2, 4]);
    expect(selected()).toMatchObject({ a: { object: 'right' }, b: { point: [2, 4] } });
    expect(state().history).toHaveLength(1);
  });

  test('they hold a rope at any point, and cloth at the nearest node', () => {
    const rope = draw('rope', [
      [-4, 5],
      [0, 5],
    ]);
    const point = courseOf(lookupIn(state().scene), rope).pointAt(0.337);
    expect(draw('spring', [point, [-2, 1]]).a).toEqual({ object: rope.id, at: 0.337 });
    const cloth = draw('cloth', [
      [1, 5],
      [3, 3],
    ]);
    expect(
      draw('string', [
        [2.97, 3.03],
        [2, 1],
      ]).a,
    ).toEqual({ object: cloth.id, at: [1, 1] });
  });

  test('an end follows its body, and can be dragged to another', () => {
    const { id } = draw('spring', [
      [-2, 4],
      [-2, 1],
    ]);
    setTool('select');
    drag([
      [-2.3, 0.7],
      [-3.3, 1.7],
    ]);
    expect(endPoints(objects()[id])).toEqual([
      [-2, 4],
      [-3, 2],
    ]);
    select([id]);
    drag([handle('end b'), [2, 1]]);
    expect(objects()[id].b).toEqual({ object: 'right' });
  });

  test.each([0.01, 2, 5000])('a spring suits a load of %d kg: it sinks by a fifth', (mass) => {
    start([ball('weight', [0, 1], 0.3, { mass })]);
    expect(
      (mass * 9.81) /
        draw('spring', [
          [0, 3],
          [0, 1],
        ]).stiffness,
    ).toBeCloseTo(2 / 5, 1);
  });

  test('a rope between fixed points has slack, and Alt frees its far end', () => {
    expect(
      draw('rope', [
        [-2, 5],
        [2, 5],
      ]).length,
    ).toBeGreaterThan(4);
    expect(
      draw(
        'rope',
        [
          [4, 5],
          [5, 3],
        ],
        { alt: true },
      ).b,
    ).toEqual({ point: [5, 3], free: true });
  });
});

describe('lengths', () => {
  test('a rod’s typed length moves its bob, and moving the bob changes that length', () => {
    const { id } = draw('rod', [
      [-1, 5],
      [2, 1],
    ]);
    edit('Length', (draft) => void (draft.objects[id].length = 2.5));
    expect(objects().right.position).toEqual([0.5, 3]);
    setTool('select');
    drag([
      [0.5, 3],
      [-1, 4],
    ]);
    expect(objects()[id].length).toBe(1);
  });

  test('a rope keeps its slack when its ends are drawn apart', () => {
    draw('rope', [
      [-2, 5],
      [0, 5],
    ]);
    setTool('select');
    drag([handle('end b'), [2, 5]]);
    expect(selected().length).toBeCloseTo(4.2);
  });
});

describe('a rope that is led round a wheel', () => {
  beforeEach(() =>
    start([
      ball('wheel', [0, 4], 0.5, { motion: 'static' }),
      box('left', [-0.5, 1], [0.4, 0.4]),
      box('right', [0.5, 1], [0.4, 0.4]),
    ]),
  );
  const round = [
    [-0.5, 1],
    [-1, 5],
    [1, 5],
    [1.5, 2],
    [0.5, 1],
  ];

  test.each([[round], [round.toReversed()]])('lies on it', (course) => {
    const rope = draw('rope', course);
    const { nodes } = ropeLinks(state().scene, rope);
    const gaps = nodes.map((node) => distance(node, [0, 4]) - 0.5 - rope.thickness / 2);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...nodes.map(([, y]) => y))).toBeCloseTo(4.52, 1);
    expect([rope.a.object, rope.b.object].sort()).toEqual(['left', 'right']);
  });

  test('gives a loose wheel an axle, unless the wheel hangs in the rope', () => {
    start([ball('fixed', [0, 4]), ball('moving', [4, 2])]);
    draw('rope', round);
    draw('rope', [
      [3.5, 5],
      [3, 1],
      [5, 1],
      [4.5, 5],
    ]);
    expect(selected().via).toBeDefined();
    expect(state().scene.order).toEqual(['fixed', 'moving', 'hinge1', 'rope1', 'rope2']);
  });

  test('comes off it when led back, and ignores a wheel that it is dragged across', () => {
    expect(
      draw('rope', [
        [-0.5, 1],
        [-1, 5],
        [1, 5],
        [-2, 5],
      ]).via,
    ).toBeUndefined();
    expect(
      draw('rope', [
        [-3, 4],
        [3, 4],
      ]).via,
    ).toBeUndefined();
  });
});

describe('pinned joints', () => {
  beforeEach(() => start([box('chassis', [0, 2], [3, 1]), ball('tyre', [1, 1.6], 0.5)]));

  test.each([
    ['hinge', 'hinge'],
    ['weld', 'weld'],
    ['wheel', 'wheel'],
    ['sliderJoint', 'slider'],
  ])('%s goes through the top two bodies', (tool, type) => {
    expect(draw(tool, [[1.03, 1.62]])).toMatchObject({
      type,
      a: { object: 'chassis', point: [1, -0.4] },
      b: { object: 'tyre' },
    });
    expect(draw(tool, [[-1, 2.2]])).toMatchObject({ a: { point: [-1, 2.2] }, b: { object: 'chassis' } });
  });

  test('on nothing, it says what to do', () => {
    setTool('hinge');
    expect(() => click([4, 4])).toThrow('no body here');
  });

  test('a drag gives a slider its axis', () => {
    expect(
      draw('sliderJoint', [
        [-1, 2],
        [0, 3.02],
      ]).axis,
    ).toEqual(near([Math.SQRT1_2, Math.SQRT1_2]));
  });

  test('a hinge stays whole when either body is moved, on the canvas or in the inspector', () => {
    const { id } = draw('hinge', [[1, 1.6]]);
    setTool('select');
    drag(
      [
        [1.2, 1.3],
        [0.2, 1.3],
      ],
      { mod: true },
    );
    expect(endPoints(objects()[id])).toEqual([near([0, 1.6]), near([0, 1.6])]);
    edit('Angle', (draft) => void (draft.objects.chassis.angle = 0.3));
    expect(endPoints(objects()[id])).toEqual([near([0, 1.6]), near([0, 1.6])]);
  });
});

describe('machines', () => {
  test('a pulley hangs above the two loads, or runs over what was clicked', () => {
    expect(
      draw('pulley', [
        [-2, 1],
        [2, 1],
      ]),
    ).toMatchObject({
      a: { object: 'left' },
      b: { object: 'right' },
      over: [
        [-2, 3],
        [2, 3],
      ],
    });
    for (const point of [
      [-2, 1],
      [-1, 4],
      [1, 5],
      [2, 1],
    ])
      click(point);
    expect(selected().over).toEqual([
      [-1, 4],
      [1, 5],
    ]);
  });

  test.each([
    ['clicked', (course) => course.forEach((point) => click(point))],
    ['dragged across', (course) => drag(course)],
  ])('a loose wheel that is %s carries the cord, and gets an axle', (_, gesture) => {
    start([ball('wheel', [0, 5]), box('left', [-0.5, 2], [0.5, 0.5]), ball('right', [0.5, 3], 0.25)]);
    setTool('pulley');
    gesture([
      [-0.5, 2],
      [0, 5],
      [0.5, 3],
    ]);
    expect(selected()).toMatchObject({
      b: { object: 'right' },
      via: [{ object: 'wheel', turn: 'clockwise' }],
    });
    expect(objects().hinge1.b).toEqual({ object: 'wheel' });
    expect(state().history).toHaveLength(1);
  });

  test('a gear joint takes its ratio from the radii, and gives loose wheels axles', () => {
    start([ball('small', [0, 2], 0.5), ball('large', [1.5, 2], 1)]);
    expect(
      draw('gearJoint', [
        [0, 2],
        [1.5, 2],
      ]),
    ).toMatchObject({ ratio: 2, jointA: 'hinge1', jointB: 'hinge2' });
    expect(endPoints(objects().hinge2)).toEqual([
      [1.5, 2],
      [1.5, 2],
    ]);
    expect(
      draw(
        'gearJoint',
        [
          [1.5, 2.5],
          [0, 2.3],
        ],
        { alt: true },
      ),
    ).toMatchObject({ ratio: -0.5, jointA: 'hinge2' });
  });
});

describe('paths', () => {
  beforeEach(() =>
    start([
      box('cart', [0, 1]),
      {
        id: 'way',
        kind: 'path',
        points: [
          [-2, 3],
          [2, 3],
        ],
      },
    ]),
  );

  test('a body that is sent along one goes to its start, goes with the path, and is dragged along it', () => {
    expect(
      draw('follow', [
        [0, 1],
        [1, 3],
      ]),
    ).toMatchObject({ motion: 'kinematic', position: [-2, 3], follow: { path: 'way', speed: 1, mode: 'pingpong' } });
    setTool('select');
    drag([
      [1, 3],
      [1, 4],
    ]);
    expect(objects().cart.position).toEqual([-2, 4]);
    drag([
      [-2.3, 3.7],
      [0.7, 2.7],
    ]);
    expect(objects().cart).toMatchObject({ position: [1, 4], follow: { offset: 0.75 } });
  });

  test('a body on a rail can be dragged only along it', () => {
    expect(
      draw('rail', [
        [1, 3],
        [0, 1],
      ]),
    ).toMatchObject({ a: { object: 'way' }, b: { object: 'cart' } });
    setTool('select');
    drag([
      [0.3, 3.35],
      [1.3, 5.35],
    ]);
    expect(objects().cart.position).toEqual(near([1, 3]));
  });
});

describe('cloth', () => {
  test('hangs from its top edge, and a click pins or frees a node', () => {
    const { columns, rows, pins } = draw('cloth', [
      [-1, 5],
      [1, 3],
    ]);
    expect(pins).toEqual(
      expect.arrayContaining([
        [0, 0],
        [columns - 1, 0],
      ]),
    );
    click([1, 3]);
    click([-1, 5]);
    expect(selected().pins).toEqual([...pins.slice(1), [columns - 1, rows - 1]]);
    setTool('select');
    click([1, 3]);
    expect(selected().pins).toEqual(pins.slice(1));
  });

  test('one that is drawn from a body hangs on it, and moves with it', () => {
    start([box('yard', [0, 4], [3, 0.4])]);
    expect(
      draw('cloth', [
        [-1, 4],
        [1, 2],
      ]).pins,
    ).toEqual([]);
    setTool('select');
    drag([
      [1.3, 4.1],
      [2.3, 5.1],
    ]);
    expect(objects().cloth1.position).toEqual([0, 5]);
  });

  test('a node over a body that can move is pinned to it', () => {
    const { rows } = draw('cloth', [
      [2, 3],
      [4, 1],
    ]);
    click([2, 1]);
    expect(selected().bodyPins).toEqual([{ node: [0, rows - 1], object: 'right' }]);
  });
});
