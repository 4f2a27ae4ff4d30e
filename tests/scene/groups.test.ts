import { produce } from 'immer';
import { expect, test } from 'vitest';
import { outlineRows } from '../../renderer/panels/outline/rows';
import { deleteObjects, duplicateObjects, extractObjects } from '../../src/scene/edit';
import { deleteEmptyGroups, groupObjects, moveToGroup, ungroupObjects } from '../../src/scene/edit/group';
import { parseScene, serializeScene } from '../../src/scene/file';
import { collapseGroups, expandGroups } from '../../src/scene/groups';
import { MAX_GROUP_DEPTH } from '../../src/scene/kinds/group';
import { createScene } from '../../src/scene/scene';

const change = (scene, recipe) => produce(scene, (draft) => void recipe(draft));
const flat = createScene(['a', 'b', 'c', 'd'].map((id) => ({ id, kind: 'body' })));
/** group2 holds c and group1, which holds a and b. */
const nested = change(flat, (draft) => {
  groupObjects(draft, ['a', 'b']);
  groupObjects(draft, ['a', 'b', 'c']);
});

test('grouping a whole group nests it, and ungrouping takes one level off', () => {
  expect(expandGroups(nested, ['group2'])).toEqual(['a', 'b', 'c']);
  expect(collapseGroups(nested, ['a', 'b', 'd'])).toEqual(['d', 'group1']);
  const once = change(nested, (draft) => ungroupObjects(draft, ['a', 'b', 'c']));
  expect([once.objects.a.group, once.objects.c.group, once.objects.group2]).toEqual(['group1', undefined, undefined]);
  expect(change(once, (draft) => ungroupObjects(draft, ['a', 'b']))).toEqual(flat);
  expect(parseScene(serializeScene(nested))).toEqual(nested);
});

test('a copy of a whole group is a group of its own, and a copy of one member leaves the group behind', () => {
  const doubled = change(nested, (draft) => duplicateObjects(draft, ['a', 'b']));
  expect(expandGroups(doubled, ['group1'])).toEqual(['a', 'b']);
  expect(expandGroups(doubled, ['group3'])).toEqual(['a1', 'b1']);
  expect(extractObjects(nested, ['a']).objects).toEqual({ a: flat.objects.a });
});

test('a group goes with its last member', () => {
  const emptied = change(nested, (draft) => {
    deleteObjects(draft, ['a', 'b', 'c']);
    deleteEmptyGroups(draft, ['group1', 'group2']);
  });
  expect(emptied.order).toEqual(['d']);
});

test('a ring of groups, or too deep a nest, is refused in an edit and in a file', () => {
  expect(() => change(nested, (draft) => moveToGroup(draft, ['group2'], 'group1'))).toThrow('inside itself');
  const file = (objects) => JSON.stringify({ format: 'plumb', version: 1, objects });
  expect(() => parseScene(file([{ id: 'g', kind: 'group', group: 'g' }]))).toThrow('inside itself');
  const nest = (depth) =>
    Array.from({ length: depth }, (_, i) => ({ id: `g${i}`, kind: 'group', group: i > 0 ? `g${i - 1}` : undefined }));
  expect(parseScene(file(nest(MAX_GROUP_DEPTH))).order).toHaveLength(MAX_GROUP_DEPTH);
  expect(() => parseScene(file(nest(MAX_GROUP_DEPTH + 1)))).toThrow('nested at most');
});

test('the outline lists front to back, and a search opens the groups around what it finds', () => {
  const listed = (...options) => outlineRows(nested, ...options).map(({ id, depth }) => `${depth} ${id}`);
  expect(listed(new Set())).toEqual(['0 d', '0 group2']);
  expect(listed(new Set(['group2']))).toEqual(['0 d', '0 group2', '1 c', '1 group1']);
  expect(listed(new Set(), ({ id }) => id === 'b')).toEqual(['0 group2', '1 group1', '2 b']);
  expect(listed(new Set(), () => false)).toEqual([]);
});
