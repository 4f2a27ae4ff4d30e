import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentScene, documentStore, loadDocument, undo } from '../../renderer/editor/document';
import { fieldBindings, typeAt, valueOf } from '../../renderer/fields/binding';
import { replaceBlock } from '../../renderer/fields/controls/BlockControl';
import { asVariant, initialValue } from '../../renderer/fields/initial';
import { changeOwners, setValue } from '../../renderer/fields/write';
import { subjectOf } from '../../renderer/kinds';
import { convertShape, SHAPE_TYPES } from '../../renderer/kinds/body/inspector/shapes';
import { valueAt } from '../../src/scene/field-path';
import { parseScene, serializeScene } from '../../src/scene/file';
import { examineData, sceneOrThrow } from '../../src/scene/file/parse';
import { bodyMass } from '../../src/scene/mass';
import { createObject, createScene } from '../../src/scene/scene';
import { shapeSchema } from '../../src/scene/shape';
import { fileData } from '../scene/arbitrary';

/** Whatever a switch or a type menu of the inspector can do at this place and beneath it. */
function switches(subject, path = []) {
  const { scene, owners } = subject;
  const type = typeAt(owners[0], path);
  const variants = type.type === 'variants' ? [...type.variants.keys()] : [];
  const convert = (name) => (owner) => replaceBlock(owner, path, asVariant(scene, type, valueAt(owner, path), name));
  const blocks = fieldBindings(subject, path).filter((binding) => ['block', 'variants'].includes(binding.type.type));
  return [
    ...variants.map((name) => () => changeOwners(subject, 'Type', convert(name))),
    ...blocks.flatMap((binding) => {
      if (valueOf(binding) === undefined)
        return () => setValue(binding, initialValue(scene, binding.type, binding.field));
      return [
        ...(binding.field.optional ? [() => setValue(binding, undefined)] : []),
        ...switches(subject, binding.path),
      ];
    }),
  ];
}

test('every switch and type menu gives a scene that reopens, or is refused and changes nothing', () => {
  let [made, refused] = [0, 0];
  for (const data of [
    ...fc.sample(fileData(), { seed: 1, numRuns: 2 }),
    ...fc.sample(fileData(true), { seed: 2, numRuns: 1 }),
  ]) {
    const scene = sceneOrThrow(examineData(data));
    loadDocument(scene);
    for (const act of [[], ...scene.order.map((id) => [id])].flatMap((ids) => switches(subjectOf(scene, ids)))) {
      if (act() === undefined) {
        made++;
        expect(parseScene(serializeScene(currentScene())).order).toEqual(scene.order);
        undo();
      } else refused++;
      expect(documentStore.getState().position).toBe(0);
    }
    expect(currentScene()).toEqual(scene);
  }
  expect(made).toBeGreaterThan(5 * refused);
});

test('unlike objects offer only the fields that mean the same in all', () => {
  const ends = { a: {}, b: { point: [1, 0] } };
  const scene = createScene([
    { id: 'coil', kind: 'spring', stiffness: 1, ...ends },
    { id: 'rod', kind: 'joint', type: 'rod', ...ends },
  ]);
  const keys = fieldBindings(subjectOf(scene, ['coil', 'rod'])).map(({ field }) => field.key);
  expect(keys).toContain('breakForce');
  expect(keys).not.toContain('stiffness');
});

test('a shape keeps its place and material as any other type, and a box its area as a polygon', () => {
  const box = shapeSchema.parse({ type: 'box', width: 3, height: 2, offset: [1, 2], friction: 0.1 });
  for (const from of SHAPE_TYPES) {
    for (const type of SHAPE_TYPES) {
      expect(convertShape(convertShape(box, from), type)).toMatchObject({ type, offset: [1, 2], friction: 0.1 });
    }
  }
  expect(bodyMass(createObject({ id: 'a', kind: 'body', shapes: [convertShape(box, 'polygon')] })).mass).toBeCloseTo(6);
});
