import { afterEach, expect, test } from 'vitest';
import { currentScene, edit, undo } from '../../renderer/editor/document';
import { useEditedAlone, withoutFollowing } from '../../renderer/editor/side-effects/links';
import {
  addObject,
  deleteObjects,
  duplicateObjects,
  extractObjects,
  pasteObjects,
  renameObject,
} from '../../src/scene/edit';
import { parseScene, serializeScene } from '../../src/scene/file';
import { applyOverrides, linkObjects, overridesOf, resetOverrides, unlink } from '../../src/scene/links/edits';
import { idsByKey } from '../../src/scene/links/instances';
import { mirrorObjects, moveObjects, rotateObjects } from '../../src/scene/operations/transform';
import { objectsOfKind } from '../../src/scene/scene';
import { ball, box, near, objects, start, state } from './driver';

const groups = () => objectsOfKind(currentScene(), 'group');
const each = (key) => groups().map((group) => objects()[idsByKey(group).get(key)]);
const change = (recipe) => edit('', (draft) => void recipe(draft));
const membersOf = (place) => [...idsByKey(groups()[place]).values()];
const overrides = (place) => overridesOf(currentScene(), groups()[place]);
const settle = (act, place) =>
  withoutFollowing(() => change((draft) => act(draft, groups()[place].id, overrides(place))));

/** The first stands at the origin, the second is turned a quarter at x = 10, and the third is mirrored at x = 20. */
function three() {
  const spring = {
    id: 'neck',
    kind: 'spring',
    stiffness: 10,
    a: { object: 'torso', point: [0.5, 0] },
    b: { object: 'head' },
  };
  start([box('torso', [0, 0]), ball('head', [2, 0]), spring]);
  change((draft) => linkObjects(draft, ['torso', 'head'], 'doll'));
  for (const x of [10, 20])
    change((draft) => moveObjects(draft, duplicateObjects(draft, membersOf(0)).values(), [x, 0]));
  change((draft) => rotateObjects(draft, membersOf(1), [10, 0], Math.PI / 2));
  change((draft) => mirrorObjects(draft, membersOf(2), 'x', [20, 0]));
}

afterEach(() => useEditedAlone.setState(undefined, true));

test('each instance keeps its place, angle and mirroring, and follows a change in one undo step', () => {
  three();
  expect(each('head').map(({ position }) => position)).toEqual(
    [
      [2, 0],
      [10, 2],
      [18, 0],
    ].map((at) => near(at)),
  );
  expect([0, 1, 2].flatMap(overrides)).toEqual([]);
  const [text, { position }] = [serializeScene(currentScene()), state()];
  change((draft) => {
    moveObjects(draft, [each('head')[2].id], [-1, 1]);
    draft.objects[each('head')[2].id].shapes[0].radius = 0.25;
    draft.objects[each('neck')[2].id].a.point = [-0.3, 0.2];
  });
  expect(each('head').map((head) => head.position)).toEqual(
    [
      [3, 1],
      [9, 3],
      [17, 1],
    ].map((at) => near(at)),
  );
  expect(each('head').map(({ shapes }) => shapes[0].radius)).toEqual([0.25, 0.25, 0.25]);
  expect(each('neck').map(({ a }) => a)).toEqual(
    each('torso').map(({ id }, place) => ({ object: id, point: [place < 2 ? 0.3 : -0.3, 0.2] })),
  );
  expect(state().position).toBe(position + 1);
  undo();
  expect(serializeScene(currentScene())).toBe(text);
});

test('members that are added or deleted are so in all, but deleting an instance leaves the rest', () => {
  three();
  change((draft) => addObject(draft, { kind: 'body', position: [1, 1], group: groups()[0].id }, 'hat'));
  change((draft) =>
    addObject(draft, { kind: 'joint', type: 'rod', a: { object: 'hat1' }, b: { object: 'head' } }, 'pin'),
  );
  expect(each('hat1').map(({ position }) => position)).toEqual(
    [
      [1, 1],
      [9, 1],
      [19, 1],
    ].map((at) => near(at)),
  );
  expect(each('pin1').map(({ b }) => b.object)).toEqual(each('head').map(({ id }) => id));
  change((draft) => renameObject(draft, 'head', 'skull'));
  change((draft) => deleteObjects(draft, ['skull']));
  expect(objectsOfKind(currentScene(), 'body', 'joint', 'spring')).toHaveLength(6);
  change((draft) => deleteObjects(draft, membersOf(0)));
  expect(each('torso').filter(Boolean)).toHaveLength(2);
});

test('overrides stay, and can be reset or applied to all', () => {
  three();
  const override = () => {
    useEditedAlone.setState(groups()[1].id, true);
    change((draft) => (draft.objects[each('torso')[1].id].mass = 5));
    change((draft) => deleteObjects(draft, [each('head')[1].id]));
    useEditedAlone.setState(undefined, true);
  };
  override();
  change((draft) => (draft.objects.torso.mass = 2));
  expect(each('torso').map(({ mass }) => mass)).toEqual([2, 5, 2]);
  expect(overrides(1).map(({ type }) => type)).toEqual(['field', 'missing', 'missing']);
  settle(resetOverrides, 1);
  expect([each('torso')[1].mass, each('head')[1].position, each('neck')[1].b.object]).toEqual([
    2,
    near([10, 2]),
    each('head')[1].id,
  ]);
  override();
  settle(applyOverrides, 1);
  expect([...each('torso').map(({ mass }) => mass), ...each('head').filter(Boolean)]).toEqual([5, 5, 5]);
  expect([0, 1, 2].flatMap(overrides)).toEqual([]);
});

test('links outlast the clipboard and the file, an outdated paste shows its differences, and unlinking ends them', () => {
  three();
  const copied = parseScene(serializeScene(extractObjects(currentScene(), membersOf(2))));
  change((draft) => (draft.objects.torso.mass = 2));
  change((draft) => pasteObjects(draft, copied));
  expect(overrides(3).map(({ field }) => field)).toEqual(['mass']);
  const heads = each('head').map(({ id }) => id);
  change((draft) => unlink(draft, groups()[1].id));
  change((draft) => (draft.objects.head.mass = 7));
  expect(heads.map((id) => objects()[id].mass)).toEqual([7, undefined, 7, 7]);
});

test.each(['hinge', 'weld', 'slider', 'rod', 'string'])('a %s to the world goes with a copy and a part', (type) => {
  start([box('blade', [0, 0]), { id: 'pin', kind: 'joint', type, a: { point: [0, 1] }, b: { object: 'blade' } }]);
  expect(extractObjects(currentScene(), ['blade']).order).toEqual(['blade', 'pin']);
  change((draft) => linkObjects(draft, ['blade'], 'spinner'));
  expect(membersOf(0)).toEqual(['blade', 'pin']);
  change((draft) => moveObjects(draft, duplicateObjects(draft, ['blade']).values(), [3, 0]));
  expect(objectsOfKind(currentScene(), 'joint').map(({ a }) => a.point[0])).toEqual([0, 3]);
});
