import { DOMParser } from '@xmldom/xmldom';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fitCamera, toScreen, toWorldPoint } from '../../src/draw/camera';
import { hitTest, objectBounds, sceneBounds, touchesBox } from '../../src/draw/geometry';
import { paintHighlight, paintScene } from '../../src/draw/paint';
import { packColor, Rasteriser } from '../../src/draw/rasteriser';
import { SvgPainter } from '../../src/draw/svg-painter';
import { THEMES } from '../../src/draw/theme';
import { examineData, sceneOrThrow } from '../../src/scene/file/parse';
import { createScene } from '../../src/scene/scene';
import { fileData } from '../scene/arbitrary';

const SIZE = { width: 800, height: 600 };
const design = (objects) => ({ scene: createScene(objects), frame: null });
const body = (id, shape, rest = {}) => ({ id, kind: 'body', shapes: [shape], ...rest });
const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];

function picture(moment, camera) {
  const painter = new SvgPainter();
  const context = { ...moment, painter, camera, theme: THEMES.light };
  paintScene(context);
  for (const object of Object.values(moment.scene.objects)) paintHighlight(context, object, '#000000');
  return painter.finish(camera.width, camera.height, 'test');
}

/** Beyond these sizes, the product of a few numbers is no longer a finite double. */
const within1e100 = (_, value) =>
  typeof value === 'number' ? Math.sign(value) * Math.min(1e100, Math.max(1e-100, Math.abs(value))) : value;

it('paints every kind with finite numbers, near and far', () => {
  for (const data of fc.sample(fileData(true), { seed: 3, numRuns: 12 })) {
    const moment = { scene: sceneOrThrow(examineData(JSON.parse(JSON.stringify(data, within1e100)))), frame: null };
    const fitted = fitCamera(sceneBounds(moment), SIZE.width, SIZE.height);
    for (const factor of [1e-9, 1, 30, 1e6]) {
      expect(
        picture(moment, { ...fitted, zoom: fitted.zoom * factor }).match(/.{0,40}(NaN|Infinity|undefined)/)?.[0],
      ).toBeUndefined();
    }
  }
});

it('paints the same picture of a 1 mm bead and of a star', () => {
  const [small, large] = [2 ** -10, 2 ** 30].map((size) => {
    const moment = design([
      body('ball', { type: 'circle', radius: size }),
      body('wall', { type: 'box', width: size, height: 3 * size }, { motion: 'static', position: [8 * size, 0] }),
      { id: 'coil', kind: 'spring', stiffness: 1, a: { object: 'ball' }, b: { object: 'wall' } },
      { id: 'cord', kind: 'rope', a: { object: 'ball' }, b: { point: [0, 4 * size] } },
    ]);
    return picture(moment, { center: [4 * size, 0], zoom: 50 / size, ...SIZE });
  });
  expect(small).toBe(large);
});

it('keeps the horizon of a planet level with its surface, in numbers that single precision holds', () => {
  const radius = 6.371e6;
  const moment = design([body('earth', { type: 'circle', radius }, { motion: 'static', position: [0, -radius] })]);
  const svg = picture(moment, { center: [0, 0], zoom: 100, ...SIZE });
  const points = [...svg.matchAll(/[ML](-?[\d.]+) (-?[\d.]+)/g)].map((match) => match.slice(1).map(Number));
  expect(Math.max(...points.flat().map(Math.abs))).toBeLessThan(1e4);
  expect(Math.min(...points.map(([, y]) => y))).toBeCloseTo(SIZE.height / 2, 1);
});

it('keeps a tiny body visible and pickable', () => {
  const moment = design([body('grain', { type: 'circle', radius: 1e-9 })]);
  expect(picture(moment, { center: [0, 0], zoom: 1, ...SIZE })).toContain('<circle cx="400" cy="300" r="1.5"');
  expect([5, 6].map((x) => hitTest(moment.scene.objects.grain, moment, [x, 0], 1, 4))).toEqual([true, false]);
});

describe('geometry', () => {
  const moment = design([
    body('frame', { type: 'polygon', points: square(2), holes: [square(1)] }),
    body('pill', { type: 'capsule', length: 2, radius: 1 }, { position: [10, 0], angle: Math.PI / 2 }),
  ]);
  const { frame, pill } = moment.scene.objects;

  it('picks by shape, with a tolerance in pixels', () => {
    const hits = (point, zoom) => hitTest(frame, moment, point, zoom, 4);
    expect([hits([1.5, 0], 100), hits([0, 0], 100), hits([2.03, 0], 100), hits([2.03, 0], 1000)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('bounds a turned shape, and tells a box that only meets its bounds', () => {
    expect(Object.values(objectBounds(pill, moment))).toEqual([9, -2, 11, 2].map((value) => expect.closeTo(value, 9)));
    expect([10.8, 10.6].map((x) => touchesBox(pill, moment, { minX: x, minY: x - 9, maxX: 12, maxY: 3 }))).toEqual([
      false,
      true,
    ]);
  });

  it('has y up in the world and down on the screen', () => {
    const camera = { center: [1, 1], zoom: 10, ...SIZE };
    expect(toScreen(camera, [2, 3])).toEqual([410, 280]);
    expect(toWorldPoint(camera, [410, 280])).toEqual([2, 3]);
  });
});

it('covers the true area with a small disc, blends it, and clears the rasteriser', () => {
  const data = new Uint8ClampedArray(40 * 40 * 4);
  const context = { createImageData: () => ({ data }), putImageData() {} };
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => context;
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const covered = () => data.reduce((sum, value, index) => sum + (index % 4 === 3 ? value / 255 : 0), 0);
  const sheet = new Rasteriser(40, 40);
  sheet.fill = sheet.edge = packColor('#ff0000');
  sheet.disc(10.3, 10.6, 6);
  sheet.box(28, 28, 7, 3, 0.5);
  expect(covered() / (Math.PI * 36 + 84)).toBeCloseTo(1, 1);
  sheet.fill = sheet.edge = packColor('#0000ff80');
  sheet.disc(10, 10, 3);
  expect([...data.subarray(4 * 410, 4 * 411)]).toEqual([127, 0, 127, 255]);
  sheet.flush(() => {});
  expect(covered()).toBe(0);
});

it('keeps text as text in SVG, and embeds only images', () => {
  const hostile = `</text><script>alert("&")</script>`;
  const painter = new SvgPainter();
  painter.text(`${hostile}\u0000`, 0, 0, { color: '#000000' });
  const placement = { x: 0, y: 0, width: 1, height: 1 };
  const sources = ['https://example.com/a.png', 'data:image/png;base64,AA" onload="x', 'data:image/png;base64,AAAA'];
  expect(sources.map((source) => painter.image(source, placement))).toEqual([false, false, true]);
  const svg = new DOMParser().parseFromString(painter.finish(1, 1, hostile), 'image/svg+xml');
  expect(svg.getElementsByTagName('script')).toHaveLength(0);
  expect(['title', 'text'].map((tag) => svg.getElementsByTagName(tag)[0].textContent)).toEqual([
    hostile,
    `${hostile} `,
  ]);
});
