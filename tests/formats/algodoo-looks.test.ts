import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { recogniseFile } from '../../src/formats/open';
import { objectsOfKind } from '../../src/scene/scene';
import { bricks, pngUrl } from '../e2e/support/png';
import { near } from './support';

function imported(...boxes) {
  const script = boxes.map((fields) => `Scene.addBox { size := [4, 2]; ${fields} };`).join('\n');
  const zip = zipSync({
    'scene.phn': strToU8(script),
    'textures/Wall.png': bricks,
    'textures/torn.png': strToU8('no'),
  });
  const { scene, report } = recogniseFile(zip).read();
  return { scene, bodies: objectsOfKind(scene, 'body'), lines: report.map(({ text }) => text).join('\n') };
}

test('a texture lies where its matrix puts it, tinted by the colour', () => {
  const { scene, bodies, lines } = imported(
    'texture := "wall.png"; color := [1, 1, 1, 1]; textureClamped := [true, true]; textureMatrix := [0.25, 0, 0.5, 0, 0.5, 0.5, 0, 0, 1];',
    // u runs along y and v against x: a quarter turn.
    'texture := "wall.png"; color := [1, 0, 0, 1]; textureMatrix := [0, 2, 0, -1, 0, 0, 0, 0, 1];',
    'texture := "torn.png";',
  );
  expect(objectsOfKind(scene, 'image').map(({ data }) => data)).toEqual([pngUrl(bricks)]);
  expect(bodies[0].texture).toMatchObject(near({ fit: 'once', size: [4, 2], offset: [0, 0], angle: 0, tinted: false }));
  expect(bodies[1].texture).toMatchObject(
    near({ fit: 'tiled', size: [0.5, 1], offset: [-0.5, 0.25], angle: Math.PI / 2, tinted: true }),
  );
  expect(lines).toMatch(/Left out: textures .*\(1\): torn.png/);
});

test('the text of a box is a label, without its markup and with no formula', () => {
  const [{ label }] = imported('text := "<markup><b>Go</b> {t}</markup>"; textColor := [1, 0, 0, 1];').bodies;
  expect(label).toMatchObject({ text: 'Go ｛t｝', color: '#ff0000' });
});
