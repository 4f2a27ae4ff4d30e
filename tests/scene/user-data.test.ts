import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recoveryText } from '../../renderer/desktop/recoveryText';
import { edit, loadDocument, redo, select, undo } from '../../renderer/editor/document';
import { insertScene, selectionAsText } from '../../renderer/editor/insert';
import { asVariant } from '../../renderer/fields/initial';
import { convertShape } from '../../renderer/kinds/body/inspector/shapes';
import { exportBox2d } from '../../src/formats/box2d/write';
import { loadScene } from '../../src/library';
import { kindType } from '../../src/scene/describe';
import {
  addObject,
  deleteObjects,
  duplicateObjects,
  removeValue,
  renameObject,
  reorderObjects,
} from '../../src/scene/edit';
import { withOverrides } from '../../src/scene/edit/override';
import { parseScene, serializeScene } from '../../src/scene/file';
import { hasComments } from '../../src/scene/file/comments';
import { glueBodies } from '../../src/scene/operations/glue';
import { cutBodies } from '../../src/scene/operations/knife';
import { takeApart } from '../../src/scene/operations/take-apart';
import { moveObjects } from '../../src/scene/operations/transform';
import { drag, handle, start, state } from '../editor/driver';
import { everydayScene, idOf } from './arbitrary';

const NUMBERS = ['9007199254740993', '12345678901234567890', '1.0', '0.10', '1E3', '-0.0', '0.1234567890123456789'];

const FILE = `{"format": "plumb", "author": [${NUMBERS}], "world": {"air": {"mine": 2.50}}, "objects": [ // typed
  {"id": "a", "kind": "body", "hp": 12345678901234567890, "custom": {"uid": 9007199254740993, "text": "1.0"},
   "position": [0, 1.0], "unknownFields": "also mine", "shapes": [
    {"type": "circle", "radius": 0.30, "tag": "first", "width": "wide"},
    {"type": "box", "width": 1, "height": 1, "tag": "second", "custom": {"deep": [{"n": 7.0}]}}]},
  {"id": "s", "kind": "spring", "stiffness": 5, "a": {"point": [3, 3], "end": "high"}, "b": {"object": "a", "end": "low"}},
  {"id": "j", "kind": "joint", "type": "rod", "a": {"point": [-3, 3]}, "b": {"object": "a"}, "part": 42}]}`;

const saved = () => serializeScene(state().design);
const savedObject = (id) => JSON.parse(saved()).objects.find((object) => object.id === id);
const count = (text, part) => text.split(part).length - 1;

function open() {
  start();
  loadDocument(parseScene(FILE));
}

describe("users' numbers", () => {
  test('are saved digit for digit, while those of known fields are numbers', async () => {
    const scene = parseScene(FILE);
    const text = serializeScene(scene);
    for (const written of [text, await recoveryText(scene, async () => {})]) {
      const all = written.replace(/\s/g, '');
      expect(all).toContain(`"author":[${NUMBERS}]`);
      for (const part of ['"mine":2.50', '"uid":9007199254740993', '"n":7.0', '"position":[0,1]', '"radius":0.3,']) {
        expect(all).toContain(part);
      }
      expect(serializeScene(parseScene(written))).toBe(text);
    }
    expect(JSON.parse(text).objects[0].unknownFields).toBe('also mine');
  });

  test('reach a program as plain numbers', () => {
    const [body] = loadScene(FILE).objects;
    expect(body.custom).toEqual({ uid: 2 ** 53, text: '1.0' });
    expect(JSON.stringify(body)).not.toMatch(/digits|second/);
    expect(JSON.stringify(exportBox2d(parseScene(FILE)))).not.toMatch(/digits/);
  });
});

describe("users' data stays with its owner", () => {
  test('when the shape before it is removed, and that is undone and redone', () => {
    open();
    const before = saved();
    edit('Remove', (draft) => removeValue(draft.objects.a, ['shapes', 0]));
    expect(savedObject('a').shapes).toMatchObject([{ type: 'box', tag: 'second' }]);
    const after = saved();
    undo();
    expect(saved()).toBe(before);
    redo();
    expect(saved()).toBe(after);
  });

  test('in a duplicate, and through a rename and the clipboard', () => {
    open();
    edit('Duplicate', (draft) => void duplicateObjects(draft, ['a']));
    edit('Rename', (draft) => renameObject(draft, 'a', 'b'));
    select(['b', 's']);
    const copied = selectionAsText();
    edit('Cut', (draft) => void deleteObjects(draft, ['b']));
    expect(count(saved(), '9007199254740993')).toBe(2);
    insertScene('Paste', parseScene(copied));
    expect(count(saved(), '"hp": 12345678901234567890')).toBe(2);
    expect(count(saved(), '"uid": 9007199254740993')).toBe(2);
    expect(savedObject('s')).toMatchObject({ a: { end: 'high' }, b: { end: 'low' } });
  });

  test("when a spring's end is dragged off its body", () => {
    open();
    select(['s']);
    drag([handle('end b'), [2, 0]]);
    expect(savedObject('s').b).toEqual({ point: [2, 0], end: 'low' });
  });

  test('when ends change places', () => {
    open();
    edit('Swap', ({ objects: { s, j } }) => {
      [s.a, s.b] = [{ point: [1, 1] }, s.a];
      j.a = { point: [-2, 3] };
    });
    expect(savedObject('s')).toMatchObject({ b: { end: 'high' } });
    expect(savedObject('s').a).toEqual({ point: [1, 1] });
  });

  test('in each piece of a shape that is cut', () => {
    open();
    edit('Cut', (draft) => cutBodies(draft, ['a'], [0.4, -1], [0.4, 3]));
    expect(count(saved(), '"tag": "second"')).toBe(2);
    expect(count(saved(), '"n": 7.0')).toBe(2);
  });

  test('when its body is glued to another, saved, and taken apart', () => {
    open();
    const before = savedObject('a');
    edit('Add', (draft) => {
      const base = addObject(draft, { kind: 'body', shapes: [{ type: 'circle', radius: 1 }] }, 'base');
      reorderObjects(draft, [base], 'back');
    });
    edit('Glue', (draft) => glueBodies(draft, ['base1', 'a']));
    loadDocument(parseScene(saved()));
    edit('Take apart', (draft) => takeApart(draft, ['base1']));
    expect(savedObject('a')).toMatchObject(before);
    for (const part of ['"hp": 12345678901234567890', '"uid": 9007199254740993', '"n": 7.0']) {
      expect(count(saved(), part)).toBe(1);
    }
  });

  test('through a change of type, unless the new type has a field of that name', () => {
    open();
    const { a, j } = state().scene.objects;
    edit('Type', (draft) => {
      draft.objects.a.shapes[0] = convertShape(a.shapes[0], 'box');
      draft.objects.j = asVariant(state().scene, kindType('joint'), j, 'string');
    });
    expect(savedObject('a').shapes[0]).toMatchObject({ type: 'box', tag: 'first', width: expect.closeTo(0.6, 1) });
    expect(savedObject('j')).toMatchObject({ type: 'string', part: 42 });
  });

  test('when a field is set from outside', () => {
    const text = serializeScene(withOverrides(parseScene(FILE), [['a.shapes.1.width', 2]]));
    expect(JSON.parse(text).objects[0].shapes[1]).toMatchObject({ width: 2, tag: 'second' });
  });
});

test('every block of every kind keeps its own through a move, a rename, a duplicate and the clipboard', () => {
  /** Marks each block with its place in its object. Custom data and a body's variables are no blocks. */
  function mark(value, place) {
    if (typeof value !== 'object' || value === null) return;
    for (const key of Object.keys(value))
      if (key !== 'custom' && key !== 'variables') mark(value[key], `${place}.${key}`);
    if (!Array.isArray(value)) value.mine = place;
  }
  const marksIn = (object) => JSON.stringify(object).match(/"mine":"[^"]*"/g);

  for (const scene of fc.sample(everydayScene, { seed: 5, numRuns: 4 })) {
    const file = JSON.parse(serializeScene(scene));
    for (const object of file.objects) mark(object, object.kind);
    loadDocument(parseScene(JSON.stringify(file)));
    const ids = () => state().scene.order;
    edit('Move', (draft) => moveObjects(draft, [idOf('body')], [1, 2]));
    edit('Rename', (draft) => renameObject(draft, idOf('body'), 'renamed'));
    edit('Duplicate', (draft) => moveObjects(draft, [...duplicateObjects(draft, ids()).values()], [3, 0]));
    select(ids());
    insertScene('Paste', parseScene(selectionAsText()), [5, 5]);
    const { objects } = JSON.parse(saved());
    expect(objects.length).toBeGreaterThan(3 * file.objects.length);
    for (const object of objects)
      expect(marksIn(object)).toEqual(marksIn(file.objects.find(({ kind }) => kind === object.kind)));
  }
});

test.each([
  ['{"a": 1} // mine', true],
  ['/* mine */ {"a": 1,}', true],
  ['{"a": "http://example.org/*", "b": "\\"//"}', false],
])('comments in %s: %s', (text, expected) => {
  expect(hasComments(Buffer.from(text))).toBe(expected);
  expect(hasComments(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toBe(expected);
});
