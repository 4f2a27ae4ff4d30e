import { beforeEach, describe, expect, test } from 'vitest';
import { undo } from '../../renderer/editor/document';
import { setTool, viewStore } from '../../renderer/editor/view';
import { feedbackStore } from '../../renderer/pointer/feedback';
import { tools } from '../../renderer/pointer/tools';
import { selfCrosses } from '../../src/math/polygon';
import { toWorld } from '../../src/math/vec2';
import { bodyMass } from '../../src/scene/mass';
import {
  ball,
  click,
  degrees,
  doubleClick,
  draw,
  floor,
  hover,
  key,
  near,
  objects,
  press,
  release,
  selected,
  start,
  state,
  type,
} from './driver';

beforeEach(() => start([floor]));

test('no two tools share an id or a key', () => {
  const keys = tools.flatMap((tool) => tool.key ?? []);
  expect(new Set(keys).size).toBe(keys.length);
  expect(new Set(tools.map(({ id }) => id)).size).toBe(tools.length);
});

describe('bodies', () => {
  test('a drag gives round numbers and one undo step', () => {
    expect(
      draw('circle', [
        [1.02, 2.97],
        [1.71, 3],
      ]),
    ).toMatchObject({ position: [1, 3], shapes: [{ radius: 0.7 }] });
    expect(
      draw('box', [
        [-1.01, 1.08],
        [-2.32, 1.71],
      ]),
    ).toMatchObject({ position: [-1.65, 1.4], shapes: [{ width: 1.3, height: 0.6 }] });
    expect(state().history).toHaveLength(2);
  });

  test('Shift makes a square, Alt draws from the middle and Ctrl suspends snapping', () => {
    expect(
      draw(
        'box',
        [
          [1, 1],
          [3, 2],
        ],
        { shift: true },
      ).shapes,
    ).toMatchObject([{ width: 2, height: 2 }]);
    expect(
      draw(
        'box',
        [
          [-3, 4],
          [-2, 4.5],
        ],
        { alt: true },
      ),
    ).toMatchObject({ position: [-3, 4], shapes: [{ width: 2, height: 1 }] });
    expect(
      draw(
        'circle',
        [
          [5.03, 1.04],
          [5.36, 1.04],
        ],
        { mod: true },
      ),
    ).toMatchObject({ position: near([5.03, 1.04]), shapes: [{ radius: expect.closeTo(0.33) }] });
  });

  test.each(['circle', 'box', 'ramp', 'capsule', 'pointMass', 'cloth'])('a plain click makes a %s', (tool) => {
    const made = draw(tool, [[1, 3]]);
    expect(made.kind === 'body' ? bodyMass(made).mass : made.mass).toBeGreaterThan(0.1);
  });

  test('a capsule runs from end to end', () => {
    expect(
      draw('capsule', [
        [0, 1],
        [3, 5],
      ]),
    ).toMatchObject({ position: [1.5, 3], angle: expect.closeTo(Math.atan2(4, 3)), shapes: [{ length: 5 }] });
  });

  test('the preview shows its dimensions, and Escape leaves nothing behind', () => {
    setTool('box');
    press([1, 1]);
    hover([3, 2]);
    expect(feedbackStore.getState().dimensions.map(({ value }) => value)).toEqual([2, 1, 0]);
    expect(state().scene.order).toHaveLength(2);
    key('Escape');
    release([3, 2]);
    expect(state()).toMatchObject({ scene: { order: ['floor'] }, history: [], editing: false });
  });
});

describe('typed dimensions', () => {
  const slope = (ramp) => Math.atan2(ramp.shapes[0].points[2][1], Math.abs(ramp.shapes[0].points[2][0]));

  test('a ramp takes an angle while it is dragged', () => {
    setTool('ramp');
    press([-4, 2]);
    hover([-1, 0]);
    type('20\n');
    release([-1, 0]);
    expect(slope(selected())).toBeCloseTo(degrees(20), 14);
    expect(selected()).toMatchObject({ motion: 'static', position: [-1, 0] });
    expect(state().history).toHaveLength(1);
  });

  test('or just after, in the same undo step', () => {
    draw('ramp', [
      [0, 0],
      [3, 2],
    ]);
    hover([-3, 4]);
    type('20°\t5\n');
    expect(selected().shapes[0].points[2]).toEqual(near([5 * Math.cos(degrees(20)), 5 * Math.sin(degrees(20))]));
    undo();
    expect(state().scene.order).toEqual(['floor']);
  });

  test('a decimal comma, a formula and a degree sign are understood', () => {
    draw('box', [
      [1, 1],
      [2, 2],
    ]);
    type('1,5\t1/4\n');
    expect(selected().shapes).toMatchObject([{ width: 1.5, height: 0.25 }]);
    draw('box', [
      [-3, 1],
      [-2, 2],
    ]);
    type('20°\n');
    expect(selected()).toMatchObject({ angle: degrees(20), shapes: [{ width: 1 }] });
  });

  test('a value that cannot be is marked and not used, and Escape takes back what was typed', () => {
    const drawn = draw('ramp', [
      [0, 0],
      [3, 2],
    ]);
    type('95');
    expect(feedbackStore.getState().dimensions[0]).toMatchObject({ text: '95', refused: true });
    expect(selected()).toEqual(drawn);
    key('Backspace');
    expect(slope(selected())).toBeCloseTo(degrees(9));
    key('Escape');
    expect(selected()).toEqual(drawn);
    expect(state().history).toHaveLength(1);
  });

  test('a letter after drawing is a shortcut again, and ends the chance to type', () => {
    draw('circle', [[1, 3]]);
    expect([key('b'), key('2')]).toEqual([false, false]);
  });

  test('a rod’s length and angle put its bob there', () => {
    start([ball('bob', [1, 1.5], 0.2)]);
    draw('rod', [
      [0, 3],
      [1, 1.5],
    ]);
    type('1\t5\n');
    expect(objects().bob.position).toEqual(near([Math.sin(degrees(5)), 3 - Math.cos(degrees(5))]));
    expect(selected()).toMatchObject({ a: { point: [0, 3] }, b: { object: 'bob' } });
  });
});

describe('polygons, chains and paths', () => {
  const corners = [
    [0, 1],
    [2, 1],
    [2, 2],
    [1, 2],
    [1, 3],
    [0, 3],
  ];
  const clickAll = (tool, points) => {
    setTool(tool);
    for (const point of points) click(point);
  };

  test('a concave polygon closes on its first corner, with its origin at its centroid', () => {
    clickAll('polygon', [...corners, [0.03, 1.02]]);
    const body = selected();
    expect(body.position).toEqual(near([5 / 6, 11 / 6]));
    expect(body.shapes[0].points.map((point) => toWorld(body, point))).toEqual(corners.map((corner) => near(corner)));
    expect(state().history).toHaveLength(1);
  });

  test('one that crosses itself is repaired, and one with no area is refused with the reason', () => {
    clickAll('polygon', [
      [0, 1],
      [2, 3],
      [2, 1],
      [0, 3],
    ]);
    key('Enter');
    expect(selected().shapes.some(({ points }) => selfCrosses(points))).toBe(false);
    expect(bodyMass(selected()).mass).toBeCloseTo(2);
    clickAll('polygon', [
      [3, 1],
      [4, 1],
      [5, 1],
    ]);
    expect(() => key('Enter')).toThrow('no area');
    expect(feedbackStore.getState().busy).toBe(false);
  });

  test('Backspace takes back a point, an edge can be typed, and a double click ends a path', () => {
    clickAll('path', [
      [0, 1],
      [1, 1],
      [5, 5],
    ]);
    key('Backspace');
    type('2\t90\n');
    doubleClick([4, 3]);
    expect(selected()).toMatchObject({
      points: [
        [0, 1],
        [1, 1],
        [1, 3],
        [4, 3],
      ],
      closed: false,
    });
  });

  test('a chain is static, and closes on its first point', () => {
    clickAll('chain', [
      [0, 1],
      [2, 1],
      [1, 3],
      [0, 1],
    ]);
    expect(selected()).toMatchObject({ motion: 'static', shapes: [{ type: 'chain', closed: true }] });
  });

  test('a change of tool abandons the points so far', () => {
    clickAll('path', [
      [0, 1],
      [1, 1],
    ]);
    setTool('select');
    expect([state().history, feedbackStore.getState().busy]).toEqual([[], false]);
  });
});

describe('snapping', () => {
  test.each([
    ['a centre', [2.29, 3.19], [2.33, 3.17]],
    ['a corner', [-1.52, 2.45], [-1.55, 2.43]],
    ['the middle of an edge', [-2.02, 2.47], [-2.05, 2.43]],
    ['an edge', [-2.31, 2.47], [-2.3, 2.43]],
    ['the line through a centre', [2.35, 5.02], [2.33, 5]],
    ['the grid', [4.04, 4.97], [4, 5]],
  ])('to %s', (_, pointer, snapped) => {
    start([
      ball('round', [2.33, 3.17]),
      { id: 'square', kind: 'body', position: [-2.05, 1.93], shapes: [{ type: 'box', width: 1, height: 1 }] },
    ]);
    setTool('circle');
    hover(pointer);
    expect(viewStore.getState().pointer).toEqual(snapped);
    expect(feedbackStore.getState().marks.length > 0).toBe(snapped[0] !== 4);
  });
});

test('a scene can be built by keyboard alone', () => {
  setTool('box');
  const keys = (...names) =>
    names.forEach((name) => key(name.replace('Far', 'Arrow'), { shift: name.startsWith('Far') }));
  keys('Enter', 'FarRight', 'ArrowUp', 'ArrowUp', 'Enter');
  expect(selected()).toMatchObject({ position: [0.5, 2.1], shapes: [{ width: 1, height: 0.2 }] });
  setTool('spring');
  keys('Enter', 'FarUp', 'FarUp', 'Enter');
  expect(selected()).toMatchObject({ a: { object: 'box1' }, b: { point: [1, 4.2] } });
  setTool('polygon');
  keys('FarRight', 'Enter', 'FarRight', 'Enter', 'FarUp', 'Enter', 'Enter');
  expect(bodyMass(selected()).mass).toBeCloseTo(0.5);
  setTool('circle');
  keys('FarRight', 'Enter');
  type('.3\n');
  expect(selected()).toMatchObject({ position: [4, 5.2], shapes: [{ radius: 0.3 }] });
});
