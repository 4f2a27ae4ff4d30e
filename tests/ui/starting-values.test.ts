import { produce } from 'immer';
import { expect, test, vi } from 'vitest';
import { currentScene, loadDocument, undo } from '../../renderer/editor/document';
import { fieldBinding } from '../../renderer/fields/binding';
import { setValue } from '../../renderer/fields/write';
import { editorKindOf, subjectOf } from '../../renderer/kinds';
import { newAction } from '../../renderer/kinds/rule/ruleEdits';
import { worldEditing } from '../../renderer/kinds/world';
import { openDialog } from '../../renderer/ui/Dialog';
import { toast, useToasts } from '../../renderer/ui/toast';
import { ProblemSearch } from '../../src/scene/problem-search';
import { createScene } from '../../src/scene/scene';

const ball = (id, more) => ({ id, kind: 'body', shapes: [{ type: 'circle', radius: 0.2 }], ...more });
const hero = ball('hero', { control: { type: 'platformer' } });
const coin = ball('coin', { motion: 'static', sensor: true });
const inWorld = (world, ...objects) => {
  const scene = createScene(objects);
  return { ...scene, world: { ...scene.world, ...world } };
};

test.each([
  [{ type: 'contact', body: 'hero', other: 'coin' }, { role: 'other' }],
  [{ type: 'enter', body: 'hero', otherTag: 'coin' }, { role: 'other' }],
  [{ type: 'contact', body: 'coin', other: 'hero' }, {}],
  [{ type: 'start' }, { body: 'coin' }],
])('a new removal spares the player: %j', (when, target) => {
  expect.assertions(1);
  produce(createScene([coin, hero, { id: 'rule', kind: 'rule', when }]), (draft) => {
    expect(newAction(draft, draft.objects.rule, 'remove')).toEqual({ type: 'remove', ...target });
  });
});

test('the camera starts on the player, or else on a dynamic body', () => {
  const followed = (...objects) => {
    const scene = createScene(objects);
    return worldEditing.suited(scene.world, 'camera', scene).follow;
  };
  expect(followed(hero, ball('crate'), coin)).toBe('hero');
  expect(followed(ball('crate'), ball('model', { template: true }), coin)).toBe('crate');
});

test('only a body that falls starts as a platformer', () => {
  const control = (scene) => editorKindOf(scene.objects.a).suited(scene.objects.a, 'control', scene)?.type;
  expect(control(inWorld({}, ball('a')))).toBe('platformer');
  expect(control(inWorld({ gravity: [0, 0] }, ball('a')))).toBeUndefined();
  expect(control(inWorld({}, ball('a', { motion: 'kinematic' })))).toBeUndefined();
});

test('choosing copies spaces them out in one undo step, and keeps a rate that leaves room', () => {
  const choose = (more) => {
    const scene = inWorld({ gravity: [0, 0] }, ball('a'), { id: 'jet', kind: 'emitter', velocity: [4, 0], ...more });
    loadDocument(scene);
    expect(setValue(fieldBinding(subjectOf(scene, ['jet']), ['copies']), 'a')).toBeUndefined();
    const { jet } = currentScene().objects;
    undo();
    expect(currentScene()).toEqual(scene);
    return jet;
  };
  const { rate, lifetime } = choose({ rate: 120, lifetime: 1.5 });
  expect(4 / rate).toBeGreaterThan(0.4);
  expect(4 / rate).toBeLessThan(1);
  expect(lifetime).toBe(10);
  expect(choose({ rate: 2, lifetime: 6 })).toMatchObject({ rate: 2, lifetime: 6 });
});

test('air is a problem while nothing has any drag', () => {
  const air = { linear: 0, quadratic: 0, wind: [3, 0] };
  const problems = (scene) => [...new ProblemSearch().find(scene)].filter(Boolean).map(({ text }) => text);
  expect(problems(inWorld({ air }, ball('a')))).toEqual([expect.stringContaining('no drag')]);
  expect(problems(inWorld({ air: { ...air, quadratic: 1 } }, ball('a')))).toEqual([]);
  expect(problems(inWorld({ air }, ball('a', { air: { linear: 1 } })))).toEqual([]);
});

test('an error goes behind a later dialog, and leaves by itself unless it is lasting', () => {
  vi.useFakeTimers();
  toast('passing', { tone: 'error' });
  const close = openDialog(() => null);
  expect(useToasts.getState().behind).toBe(true);
  toast('lasting', { tone: 'error', lasting: true });
  expect(useToasts.getState().behind).toBe(false);
  vi.runAllTimers();
  expect(useToasts.getState().shown.map(({ text }) => text)).toEqual(['lasting']);
  close();
  vi.useRealTimers();
});
