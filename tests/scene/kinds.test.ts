// The contract that every kind keeps.
import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { exportBox2d } from '../../src/formats/box2d/write';
import { distance } from '../../src/math/vec2';
import { checkScene } from '../../src/scene/checks';
import { kindType, worldType } from '../../src/scene/describe';
import { deleteObjects, duplicateObjects, pasteObjects, renameObject } from '../../src/scene/edit';
import { cloneData } from '../../src/scene/field-path';
import { examineData, sceneOrThrow } from '../../src/scene/file/parse';
import { readValue } from '../../src/scene/file/read-value';
import { KIND_NAMES, KINDS } from '../../src/scene/kinds';
import { anchorOn, anchorPoint } from '../../src/scene/layout';
import { lookupIn } from '../../src/scene/lookup';
import { namedIds } from '../../src/scene/references';
import { everydayScene, fileData, idOf, objectData } from './arbitrary';

function* allFields(type) {
  for (const field of type.fields ?? []) {
    yield field;
    yield* allFields(field.value);
  }
  const inner = [type.item, ...(type.variants?.values() ?? []), ...(type.type === 'either' ? type.options : [])];
  for (const innerType of inner) if (innerType) yield* allFields(innerType);
}

const scenes = fc.sample(fileData(true), { seed: 1, numRuns: 8 }).map((data) => sceneOrThrow(examineData(data)));
const everyday = fc.sample(everydayScene, { seed: 1, numRuns: 8 });
const fatal = (scene) => checkScene(scene).filter(({ severity }) => severity === 'fatal');

test.each([...KIND_NAMES, 'world'])('%s labels its fields and refers only to kinds that exist', (kind) => {
  for (const { key, label, value, reference } of allFields(kind === 'world' ? worldType : kindType(kind))) {
    const isTag = value.type === 'choice' && value.options.length === 1;
    expect(isTag || label !== key || key.length === 1, `${key} needs a label`).toBe(true);
    expect(KIND_NAMES).toEqual(expect.arrayContaining([...(reference?.kinds ?? [])]));
  }
});

test.each(KIND_NAMES)('%s, if it is placed on another body, goes along with that body', (kind) => {
  const isRider = [...allFields(kindType(kind))].some(
    ({ geometry, frame }) => geometry === 'point' && typeof frame === 'function',
  );
  const missing = isRider ? ['goesWith', 'supports', 'reattach'].filter((hook) => !KINDS[kind][hook]) : [];
  expect(missing, 'spread riding(schema) into its record').toEqual([]);
});

describe.each(KIND_NAMES)('%s', (kind) => {
  const id = idOf(kind);

  test('is read exactly as zod reads it, whole or with one value spoilt', () => {
    const spoilers = fc.constantFrom(undefined, null, -1, 0, 0.5, 1e300, Infinity, '', 'auto', true, [], [0, 0], {});
    const property = fc.property(objectData(kind), fc.infiniteStream(fc.nat()), spoilers, (data, picks, spoiler) => {
      const spoilt = cloneData(data);
      const pickKey = (container) => Object.keys(container)[picks.next().value % Object.keys(container).length];
      let [container, key] = [spoilt, pickKey(spoilt)];
      while (
        Object.keys(Object(container[key])).length > 0 &&
        typeof container[key] === 'object' &&
        picks.next().value % 3
      ) {
        [container, key] = [container[key], pickKey(container[key])];
      }
      container[key] = spoiler;
      for (const candidate of [data, spoilt]) {
        const ours = readValue(kindType(kind), candidate, id);
        const theirs = KINDS[kind].schema.safeParse(candidate);
        expect(ours.ok && ours.strays.length === 0).toBe(theirs.success);
        if (theirs.success) expect(ours.value).toEqual(theirs.data);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test('leaves no broken reference when deleted', () => {
    for (const scene of scenes) {
      const after = produce(scene, (draft) => void deleteObjects(draft, [id]));
      expect(after.order).not.toContain(id);
      expect(Object.keys(after.objects).sort()).toEqual(after.order.toSorted());
      expect(fatal(after)).toEqual([]);
    }
  });

  test('is named by its new id everywhere when renamed', () => {
    for (const scene of scenes) {
      const after = produce(scene, (draft) => renameObject(draft, id, 'renamed'));
      const expected = JSON.stringify(scene, (_, value) =>
        typeof value === 'string' ? value.replaceAll(new RegExp(`${id}\\b(?! is at)`, 'g'), 'renamed') : value,
      ).replace(`"${id}":`, '"renamed":');
      expect(JSON.parse(JSON.stringify(after))).toEqual(JSON.parse(expected));
    }
  });

  test('names only other copies when copied with everything else', () => {
    for (const scene of scenes) {
      let copies;
      const after = produce(scene, (draft) => void (copies = duplicateObjects(draft, scene.order)));
      const named = namedIds(scene, scene.objects[id]);
      expect(namedIds(after, after.objects[copies.get(id)])).toEqual(named.map((old) => copies.get(old)));
      expect(after.objects[id]).toBe(scene.objects[id]);
    }
  });
});

test('a whole scene pastes into itself', () => {
  for (const scene of scenes) expect(fatal(produce(scene, (draft) => void pasteObjects(draft, scene)))).toEqual([]);
});

test.each(KIND_NAMES.filter((kind) => KINDS[kind].anchors))(
  'an end dropped on a %s is valid, and stays put',
  (kind) => {
    for (const scene of everyday) {
      const target = scene.objects[idOf(kind)];
      const anchor = anchorOn(scene, target, [0.3, -0.2]);
      expect(lookupIn(scene).anchorMismatch(anchor, { id: 'spring', end: 'a' })).toBeUndefined();
      const point = anchorPoint(scene, anchor);
      expect(distance(anchorPoint(scene, anchorOn(scene, target, point)), point)).toBeLessThan(1e-9);
    }
  },
);

test.each(KIND_NAMES)('a %s is written to Box2D, or else reported as left out', (kind) => {
  const id = idOf(kind);
  for (const scene of everyday) {
    const { text, report } = exportBox2d(produce(scene, (draft) => void delete draft.objects[id].name));
    const leftOut = report.filter(({ template }) => /^Left out(, as|: connectors)/.test(template));
    expect(text.includes(`"${id}`)).toBe(!leftOut.some(({ values }) => values.names.split(', ').includes(id)));
  }
});
