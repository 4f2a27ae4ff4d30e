import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { spriteBox } from '../../src/scene/kinds/body/art';
import { exportBox2d } from '../../src/formats/box2d/write';
import { recogniseFile } from '../../src/formats/open';
import { createScene } from '../../src/scene/scene';
import { bricks, pngUrl } from '../e2e/support/png';
import { near } from './support';

const wide = { file: 'art/wide.png', data: 'data:image/png;base64,iVBORw0KGgoA', width: 200, height: 100 };
const square = { file: 'square.bmp', data: 'data:image/bmp;base64,Qk0A', width: 8, height: 8 };
const disc = (name, radius = 0.5) => ({ name, fixture: [{ circle: { center: { x: 1, y: 0 }, radius } }] });

function imported(body, image) {
  const bytes = Buffer.from(JSON.stringify({ gravity: 0, body, image }));
  const { scene, report } = recogniseFile(bytes, [wide, square]).read();
  const all = scene.order.map((id) => scene.objects[id]);
  const ofKind = (wanted) => all.filter(({ kind }) => kind === wanted);
  return { scene, bodies: ofKind('body'), images: ofKind('image'), lines: report.map(({ text }) => text) };
}

test('an image is a sprite as tall as its scale, where the file puts it, and a picture is stored once', () => {
  const placing = { center: { x: 3, y: 4 }, scale: 2, aspectScale: 1.5, angle: 0.5, flip: true, opacity: 0.25 };
  const { bodies, images, lines } = imported(
    [disc('a'), disc('b')],
    [0, 1].map((body) => ({ body, file: wide.file, ...placing })),
  );
  expect(lines).toEqual([]);
  expect(images.map(({ data }) => data)).toEqual([wide.data]);
  for (const body of bodies) {
    expect(body.sprite).toMatchObject({
      image: images[0].id,
      angle: 0.5,
      flipped: true,
      opacity: 0.25,
      showShapes: false,
    });
    expect(spriteBox(body, body.sprite)).toEqual(near({ center: [3, 4], size: [6, 2] }));
  }
});

test('a small image does not hide a large body', () => {
  expect(imported([disc('hill', 20)], [{ body: 0, file: square.file, scale: 1 }]).bodies[0].sprite.showShapes).toBe(
    true,
  );
});

test('several images of a body become one sprite, in their order and with their tints', () => {
  const { bodies, images } = imported(
    [disc('a')],
    [
      { body: 0, file: wide.file, scale: 1, angle: Math.PI / 2, renderOrder: 5, colorTint: [255, 0, 51, 255] },
      { body: 0, file: square.file, scale: 1, center: { x: 3, y: 0 } },
    ],
  );
  expect(spriteBox(bodies[0], bodies[0].sprite)).toEqual(near({ center: [1.5, 0], size: [4, 2] }));
  const svg = new DOMParser().parseFromString(atob(images[0].data.split(',')[1]), 'image/svg+xml');
  const values = (tag, name) => Array.from(svg.getElementsByTagName(tag), (one) => one.getAttribute(name));
  expect(values('use', 'href').map((link) => svg.getElementById(link.slice(1)).getAttribute('href'))).toEqual([
    square.data,
    wide.data,
  ]);
  expect(values('feColorMatrix', 'values')).toEqual(['1 0 0 0 0 0 0 0 0 0 0 0 0.2 0 0 0 0 0 1 0']);
});

test('bodies are painted in the order of their images, and an export gives each image back to its own', () => {
  const image = [
    { file: wide.file, scale: 9, renderOrder: -1, body: -1 },
    { file: square.file, scale: 2, renderOrder: 1, body: 1 },
    { file: square.file, scale: 1, renderOrder: 2, body: 0 },
  ];
  const { scene, bodies } = imported([disc('front'), disc('back')], image);
  expect(bodies.map(({ id, name = id }) => name)).toEqual(['wide scenery', 'back', 'front']);
  const exported = JSON.parse(exportBox2d(scene).text);
  expect(exported.body).toHaveLength(2);
  expect(exported.image.map(({ body, scale }) => [exported.body[body]?.name, scale])).toEqual([
    [undefined, 9],
    ['back', 2],
    ['front', 1],
  ]);
});

test('a sprite is written with its file, and comes back where it was', () => {
  const data = pngUrl(bricks);
  const sprite = { image: '砖', size: [3, 2], offset: [0.5, 1], angle: 0.5, flipped: true, opacity: 0.5 };
  const shapes = [{ type: 'circle', radius: 1, offset: [1, 0] }];
  const objects = ['a', 'b'].map((id) => ({ id, kind: 'body', position: [4, 5], angle: 1, shapes, sprite }));
  const { text, files, report } = exportBox2d(createScene([{ id: '砖', kind: 'image', data }, ...objects]));
  expect(report).toEqual([]);
  expect(files.map(({ bytes }) => Buffer.from(bytes))).toEqual([bricks]);
  const picture = { file: `images/${files[0].name}`, data, width: 160, height: 160 };
  const back = recogniseFile(Buffer.from(text), [picture]).read().scene.objects.b;
  expect(back.sprite).toMatchObject({ angle: 0.5, flipped: true, opacity: 0.5 });
  expect(spriteBox(back, back.sprite)).toEqual(near({ center: [1.5, 1], size: [3, 2] }));
});
