import { expect, test } from 'vitest';
import { currentScene, edit, redo, showLevel, undo } from '../../renderer/editor/document';
import { addObject, deleteObjects, renameObject } from '../../src/scene/edit';
import { addLevel, deleteLevel, duplicateLevel, moveLevel, renameLevel, setShared } from '../../src/scene/edit/levels';
import { parseScene, serializeScene } from '../../src/scene/file';
import { everyLevel, levelCalled, levelOf, openLevel } from '../../src/scene/levels';
import { createScene } from '../../src/scene/scene';
import { ball, floor, objects, start, state } from './driver';

const saved = () => serializeScene(currentScene());
const second = () => openLevel(currentScene(), 'level2').objects;

function twoLevels() {
  start([
    floor,
    ball('bird', [0, 1], 0.5, { mass: 2, formulas: { mass: 'm' } }),
    { id: 'm', kind: 'variable', value: 2 },
    { id: 'tick', kind: 'rule', when: { type: 'timer' }, do: [{ type: 'flash' }] },
    { id: 'hit', kind: 'rule', when: { type: 'contact', body: 'bird' } },
  ]);
  edit('', (draft) => void duplicateLevel(draft));
}

test('variables and general rules are kept once, and the file is the same whichever level is open', () => {
  twoLevels();
  const text = saved();
  expect(JSON.parse(text).levels[1].objects.map((each) => each.id ?? `=${each}`)).toEqual([
    'floor',
    'bird',
    '=m',
    '=tick',
    'hit',
  ]);
  showLevel('level2');
  expect(saved()).toBe(text);
  expect(serializeScene(parseScene(text))).toBe(text);
  expect(levelOf(parseScene(text))).toBe('level1');
});

test('undo and redo go to the level of each edit', () => {
  twoLevels();
  const texts = [saved()];
  for (const [level, x] of [
    ['level2', 5],
    ['level1', 7],
  ] as const) {
    showLevel(level);
    edit('', (draft) => void (draft.objects.bird.position[0] = x));
    texts.push(saved());
  }
  undo();
  undo();
  expect([levelOf(currentScene()), saved()]).toEqual(['level2', texts[0]]);
  undo();
  expect(currentScene().levels).toBeUndefined();
  for (const text of texts) {
    redo();
    expect(saved()).toBe(text);
  }
});

test('the other levels follow a shared object that is changed, renamed or deleted', () => {
  twoLevels();
  edit('', (draft) => void (draft.objects.m.value = 5));
  expect(second().bird.mass).toBe(5);
  edit('', (draft) => renameObject(draft, 'm', 'weight'));
  expect(second().bird.formulas).toEqual({ mass: 'weight' });
  edit('', (draft) => setShared(draft, ['hit'], true));
  expect(second().bird).toBe(objects().bird);
  edit('', (draft) => void deleteObjects(draft, ['bird']));
  expect(Object.keys(second()).sort()).toEqual(['floor', 'tick', 'weight']);
  expect(() => parseScene(saved())).not.toThrow();
});

test('a new variable is shared, and never takes the place of another level’s object', () => {
  twoLevels();
  showLevel('level2');
  edit('', (draft) => void addObject(draft, { kind: 'body' }, 'x'));
  showLevel('level1');
  edit('', (draft) => void addObject(draft, { kind: 'variable' }, 'x'));
  expect([second().x1.kind, second().x2.kind]).toEqual(['variable', 'body']);
});

test('a shared rule cannot come to name what one level has', () => {
  twoLevels();
  const { position } = state();
  expect(() => edit('', (draft) => void (draft.objects.tick.do = [{ type: 'remove', body: 'bird' }]))).toThrow(
    /tick is in every level.*bird/,
  );
  expect(state().position).toBe(position);
});

test('levels are named, reordered and deleted', () => {
  twoLevels();
  edit('', (draft) => void addLevel(draft, createScene([floor])));
  edit('', (draft) => renameLevel(draft, 'level3', 'Cave'));
  edit('', (draft) => moveLevel(draft, 'level3', 0));
  const reopened = parseScene(saved());
  expect(everyLevel(reopened).map(({ order }) => order.length)).toEqual([3, 5, 5]);
  expect([levelCalled(reopened, 'Cave'), levelCalled(reopened, 3)].map(levelOf)).toEqual(['level3', 'level2']);
  expect(() => levelCalled(reopened, 'Moon')).toThrow('no level Moon');
  edit('', (draft) => deleteLevel(draft, 'level3'));
  edit('', (draft) => deleteLevel(draft, 'level2'));
  expect(currentScene().levels).toBeUndefined();
});

test.each([
  [{}, 'levels must be a list'],
  [[{ id: 'a' }, { id: 'a' }], 'Two levels'],
  [[{ id: 'a' }, { id: 'b', objects: ['nobody'] }], 'nobody'],
  [[{ id: 'a' }, { id: 'b', objects: 3 }], 'objects'],
  [
    [{ id: 'a' }, { id: 'b', objects: [{ id: 's', kind: 'spring', stiffness: 1, a: { object: 'gone' }, b: {} }] }],
    'In the level b',
  ],
])('a malformed list of levels is refused with the reason (%#)', (levels, reason) => {
  expect(() => parseScene(JSON.stringify({ format: 'plumb', version: 1, levels }))).toThrow(reason);
});
