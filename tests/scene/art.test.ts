import { expect, test } from 'vitest';
import { THEMES } from '../../src/draw/theme';
import { exportSvg } from '../../src/formats/svg-export';
import { contoursOf, silhouette } from '../../src/math/silhouette';
import { regionsArea } from '../../src/math/regions';
import { toWorld } from '../../src/math/vec2';
import { LocalPlayback } from '../../src/playback/local-playback';
import { checkScene } from '../../src/scene/checks';
import { editScene } from '../../src/scene/edit/draft';
import { spriteBox, textureBox } from '../../src/scene/kinds/body/art';
import { glueBodies } from '../../src/scene/operations/glue';
import { cutBodies } from '../../src/scene/operations/knife';
import { takeApart } from '../../src/scene/operations/take-apart';
import { createScene, objectsOfKind } from '../../src/scene/scene';

const SIDE = 200;

/** `opacity` takes shares of the picture's size, from its centre. */
function traced(opacity, tolerance = 0.004) {
  const alpha = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [((at % SIDE) + 0.5) / SIDE - 0.5, 0.5 - (Math.floor(at / SIDE) + 0.5) / SIDE];
    return 255 * Math.min(1, Math.max(0, Number(opacity(x, y, at))));
  });
  return silhouette(contoursOf({ alpha, width: SIDE, height: SIDE }), tolerance);
}

test('an outline keeps holes and islands, drops specks, and follows the tolerance', () => {
  const figure = (x, y) => {
    const r = Math.hypot(x, y);
    return (r < 0.3 && r > 0.15) || (x > 0.35 && y > 0.35) || Math.hypot(x + 0.4, y) < 0.005;
  };
  const regions = traced(figure);
  expect(regions.map((region) => region.length).sort()).toEqual([1, 2]);
  expect(regionsArea(regions) / (Math.PI * (0.3 ** 2 - 0.15 ** 2) + 0.15 ** 2)).toBeCloseTo(1, 1);
  expect(regions.find((region) => region.length === 1)[0].every(([x, y]) => x > 0.34 && y > 0.34)).toBe(true);
  expect(traced(figure, 0.02).flat(2).length).toBeLessThan(regions.flat(2).length);
});

test('a soft edge is cut in its middle, however faint the picture', () => {
  for (const strength of [1, 0.2]) {
    const [[ring]] = traced((x, y) => strength * Math.min(1, (0.4 - Math.hypot(x, y)) / 0.2));
    for (const point of ring) expect(Math.hypot(...point)).toBeCloseTo(0.3, 2);
  }
});

test('an opaque picture is its rectangle, a clear one nothing, and a thin line or noise still something small', () => {
  expect(regionsArea(traced(() => 1))).toBe(1);
  expect(traced(() => 0)).toEqual([]);
  expect(regionsArea(traced((x, y) => Math.abs(y) < 0.01 && Math.abs(x) < 0.4, 5)) / 0.016).toBeGreaterThan(0.8);
  const noise = traced((x, y, at) => Math.sin(at * at) > 0, 1e-6).flat(2);
  expect(noise.length).toBeGreaterThan(2);
  expect(noise.length).toBeLessThan(2000);
});

const image = { id: 'art', kind: 'image', data: 'data:image/png;base64,iVBORw0KGgoAAAA=' };
const crate = (id, x, more) => ({
  id,
  kind: 'body',
  position: [x, 1],
  angle: 0.3 * x,
  shapes: [{ type: 'box', width: 2, height: 1 }],
  ...more,
});
const LOOKS = {
  tiled: { texture: { image: 'art', size: [0.3, 0.2], offset: [0.1, 0.05], angle: 0.4 } },
  stretched: { texture: { image: 'art', fit: 'stretched', scale: 1.2 } },
  sprite: { sprite: { image: 'art', offset: [0.1, 0], angle: 0.2 } },
};

/** A corner of the picture that a shape shows, in the world. */
function cornerOn(body, index = 0) {
  const shape = body.shapes[index];
  const texture = shape.texture ?? body.texture;
  const { center, size } = texture
    ? textureBox(texture, shape.texture ? shape : body.shapes)
    : spriteBox(body, body.sprite);
  const corner = toWorld({ position: center, angle: (texture ?? body.sprite).angle }, [size[0] / 2, size[1] / 2]);
  return toWorld(body, corner).map((along) => along.toFixed(6));
}

test.each(Object.keys(LOOKS))('a %s picture stays in place through gluing, taking apart and cutting', (look) => {
  const scene = createScene([image, crate('a', 1, LOOKS[look]), crate('b', 2.5, LOOKS[look])]);
  const corners = ['a', 'b'].map((id) => cornerOn(scene.objects[id]));
  const after = (from, change) => editScene(from, (draft) => void change(draft))[0];

  const glued = after(scene, (draft) => glueBodies(draft, ['a', 'b']));
  expect([0, 1].map((index) => cornerOn(glued.objects.a, index))).toEqual(corners);
  const apart = after(glued, (draft) => takeApart(draft, ['a']));
  expect(objectsOfKind(apart, 'body').map((body) => cornerOn(body))).toEqual(corners);
  expect(objectsOfKind(apart, 'body').map(({ shapes }) => shapes[0].texture ?? shapes[0].color)).toEqual([
    undefined,
    undefined,
  ]);

  for (const whole of [scene, glued]) {
    const cut = after(whole, (draft) => cutBodies(draft, ['a'], [0.6, -3], [0.7, 5]));
    const pieces = objectsOfKind(cut, 'body').filter(({ id }) => id !== 'b');
    expect(pieces).toHaveLength(2);
    for (const piece of pieces)
      expect(piece.shapes.map((_, index) => cornerOn(piece, index))).toContainEqual(corners[0]);
    expect(checkScene(cut)).toEqual([]);
  }
});

const camera = { center: [0, 0], zoom: 100, width: 800, height: 600 };
const svgOf = (moment, view = camera) => exportSvg({ frame: null, ...moment, camera: view, theme: THEMES.light }, '');

test('a label shows its formulas, as text, on each copy', () => {
  const scene = createScene([
    { id: 'score', kind: 'variable', value: 7 },
    crate('a', 0, { label: { text: '<b>{score + 1}' } }),
    { id: 'more', kind: 'rule', when: { type: 'start' }, do: [{ type: 'spawn', body: 'a', x: '3', y: '0' }] },
  ]);
  const playback = new LocalPlayback(scene);
  playback.advance(0.1);
  expect(svgOf(playback.still()).match(/>&lt;b&gt;8</g)).toHaveLength(2);
});

test('a layer passes at its share of the speed of the view', () => {
  const layers = [{ image: 'art', parallax: 0.25, center: [0, 0], repeat: 'none' }];
  const scene = createScene([image], { background: { layers } });
  expect(svgOf({ scene }, { ...camera, center: [4, 2] })).toContain('translate(300 350)');
});

test('a game hides the marks in its run, and not in its design', () => {
  const objects = [
    crate('ground', 0, { motion: 'static', position: [0, -2] }),
    { id: 'ball', kind: 'body', shapes: [{ type: 'circle', radius: 0.5 }] },
    crate('region', 2, { motion: 'static', sensor: true }),
    { id: 'pin', kind: 'joint', type: 'hinge', a: { point: [0, 0] }, b: { object: 'ball' } },
    {
      id: 'track',
      kind: 'path',
      points: [
        [-3, 2],
        [-1, 2],
      ],
    },
    { id: 'spout', kind: 'emitter' },
  ];
  const [plain, game] = [{}, { hideInPlay: {} }].map((world) => createScene(objects, world));
  expect(svgOf({ scene: game })).toBe(svgOf({ scene: plain }));
  // The ground, and the fill and the edge of each of the two bodies.
  expect(svgOf(new LocalPlayback(game).still()).match(/<path|<circle/g)).toHaveLength(5);
});

test.each([
  { kind: 'rope', thickness: 0.01 },
  { kind: 'spring', stiffness: 10 },
])('a game that hides its joints shows a $kind without its pins', (connector) => {
  const objects = [{ id: 'line', a: { point: [-1, 1] }, b: { point: [1, 1] }, ...connector }];
  const marks = (joints) =>
    svgOf(new LocalPlayback(createScene(objects, { hideInPlay: { joints } })).still()).match(/<path|<circle/g).length;
  // Besides the ground, a rope is an edge and a core, and a spring one line.
  expect(marks(true)).toBe(connector.kind === 'rope' ? 3 : 2);
  expect(marks(false)).toBeGreaterThan(marks(true));
});

test('a label shows its body’s own variable, which is no mistake', () => {
  const still = new LocalPlayback(
    createScene([crate('pig', 0, { variables: { health: 7 }, label: { text: 'Health {health}' } })]),
  ).still();
  expect(svgOf(still)).toContain('Health 7');
  expect([...(still.readings?.mistakes.keys() ?? [])]).toEqual([]);
});
