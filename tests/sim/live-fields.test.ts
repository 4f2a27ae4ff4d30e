// Every number field follows a variable that changes in mid-run, or says that it cannot.
import { expect, test } from 'vitest';
import { THEMES } from '../../src/draw/theme';
import { followingCamera } from '../../src/draw/surroundings/backdrop';
import { exportSvg } from '../../src/formats/svg-export';
import { checkScene } from '../../src/scene/checks';
import { setValueAt, valueAt } from '../../src/scene/field-path';
import { createScene } from '../../src/scene/scene';
import { isSettable, isStateField, settableFields } from '../../src/scene/settable';
import { numberFields } from './number-fields';
import { box, rule, Run, STEP, variable } from './systems/support';

const [BEFORE, AFTER] = [5, 20];
const MID_RUN = { type: 'timer', seconds: BEFORE * STEP, repeat: false };

/** Each way that a sprite can face has a pose of its own, and one body cannot be in them all. */
const facingFor = (field) => /^sprite\.animations\.(idle|run)(\w+)/.exec(field)?.slice(1);
const DIRECTIONS = { Down: [0, -1], Left: [-1, 0], Right: [1, 0], Up: [0, 1] };

const ledge = (width, more = {}) => box('ledge', [100, 9.5], width, 1, { motion: 'static', ...more });
/** What a platformer must meet for each field to matter, and the steps at which its jump key goes down and up. */
const STAGES = {
  'control.shortestJump': { value: 1, objects: [ledge(9)], keys: [6, 9] },
  'control.steepestSlope': { value: 1, objects: [ledge(9, { angle: 0.6, position: [100, 9.2] })], keys: [20, 26] },
  'control.coyoteTime': { value: 0.3, objects: [ledge(0.7)], keys: [20, 26] },
  'control.jumpBuffer': { value: 0.3, objects: [ledge(9, { position: [100, 8.95] })], keys: [7, 8] },
  'control.pushForce': { value: 10, objects: [ledge(9), box('load', [100.8, 10.5], 1, 1)], keys: [26, 26] },
  'sprite.animations.jump': { value: [0, 1], objects: [], keys: [26, 26], rising: 9 },
  'sprite.animations.fall': { value: [0, 1], objects: [], keys: [26, 26], rising: -1 },
};
const jumpKeys = new WeakMap();

function putOnStage(subject, objects, field) {
  const name = field.replace(/\.\d$/, '');
  const stage = STAGES[name];
  if (!stage) return undefined;
  const { shapes } = box('subject', [0, 0], 0.6, 1);
  const start = { position: [100, 10.5], angle: 0, velocity: [0, stage.rising ?? 0], angularVelocity: 0 };
  Object.assign(subject, start, { shapes, fixedRotation: true, control: { type: 'platformer' } });
  setValueAt(subject, name.split('.'), structuredClone(stage.value));
  if (subject.sprite) subject.sprite.interval = 0.02;
  objects.push(...stage.objects);
  return stage.keys;
}

/** `how` is when the field changes. With `stay` it has its first value throughout, and with `design` its second. */
function runOf({ build, path, type }, how, byRule = false) {
  const [subject, objects, world] = build();
  const field = path.join('.');
  const keys = putOnStage(subject, objects, field);
  const from = valueAt(subject, path);
  const to = type.integer ? (from > 100 ? 2 : from + (from === type.max ? -1 : 1)) : 0.3 * from + 0.03;
  const [pose, direction] = facingFor(field) ?? [];
  if (pose) {
    Object.assign(subject, { position: [-1, 3], gravityScale: 0, velocity: DIRECTIONS[direction] });
    subject.sprite.facing = 'four';
    if (path.at(-1) === 0) subject.sprite.animations[pose + direction][1] = 3;
    if (pose === 'idle')
      objects.push(
        rule('halt', { ...MID_RUN, seconds: STEP }, [{ type: 'velocity', body: 'subject', x: '0', y: '0' }]),
      );
  }
  if (how === 'design') setValueAt(subject, path, to);
  else if (!byRule && how !== 'stay') subject.formulas = { [field]: 'k' };
  const action = byRule
    ? { type: 'set-field', object: subject.id, field, value: String(to) }
    : { type: 'set', variable: 'k', value: String(to) };
  const change = rule('change', typeof how === 'object' ? how : MID_RUN, [action]);
  const run = Run.of([...objects, variable('k', from), change], world);
  run.simulation.input({ type: 'pointer', point: [3, 3] });
  if (keys) jumpKeys.set(run, keys);
  return run.press('ArrowRight');
}

/** The jump key goes down once the field has changed. */
function play(run, each?) {
  const [down, up] = jumpKeys.get(run) ?? [BEFORE + 1];
  run.steps(down, each).press('ArrowUp');
  if (up) run.steps(up - down, each).release('ArrowUp');
  return run.steps(BEFORE + 1 + AFTER - (up ?? down), each);
}

const values = (run) => [...run.simulation.frame().values];

/** All that moves, all that the engine holds, and all that is drawn. */
function witness(run) {
  const moments = [];
  play(run, () => moments.push(values(run).join()));
  const moment = { scene: run.scene, frame: run.view };
  const camera = followingCamera({ center: [0, 2], zoom: 40, width: 640, height: 480 }, moment);
  const picture = exportSvg({ ...moment, camera, theme: THEMES.light }, '');
  return [
    moments.join(),
    Buffer.from(run.simulation.snapshot().engine.bytes).toString('latin1'),
    camera.center,
    camera.zoom,
    picture,
  ].join();
}

const books = (run) => run.read('world.energy + world.dissipated - world.work');

function imbalance(run) {
  const start = books(run);
  return Math.abs(books(play(run)) - start);
}

test('the schemas are walked to their depths', () => {
  const titles = numberFields.map(({ title }) => title);
  expect(titles).toContain('joint wheel motor maxTorque (motor.maxTorque)');
  expect(titles).toContain('body shapes polygon holes (shapes.0.holes.0.0.1)');
});

test.each(numberFields.filter(({ title }) => title !== 'variable value (value)'))('$title', (subject) => {
  const { id, path } = subject;
  const field = path.join('.');
  const [owner, objects, world] = subject.build();
  if (!isSettable(owner, field)) {
    owner.formulas = { [field]: 'k' };
    const k = variable('k', valueAt(owner, path));
    const refusals = (...more) =>
      checkScene(createScene([...objects, k, ...more], world)).filter(({ text }) => text.includes('cannot follow k'));
    expect(refusals()).toEqual([]);
    expect(refusals(rule('change', MID_RUN, [{ type: 'add', variable: 'k' }]))).toMatchObject([
      { severity: 'warning', objectId: id === 'world' ? undefined : id, path },
    ]);
    return;
  }
  expect(settableFields(owner)).toContain(field);

  const driven = runOf(subject, MID_RUN);
  const start = driven.simulation.snapshot();
  const seen = witness(driven);
  expect(seen === witness(runOf(subject, 'stay')), 'it has no effect').toBe(false);

  driven.simulation.restore(start);
  expect(witness(driven) === seen, 'a rewound run differs').toBe(true);
  const restored = runOf(subject, MID_RUN);
  restored.simulation.restore(driven.simulation.snapshot());
  expect(values(restored.steps(5))).toEqual(values(driven.steps(5)));

  const byRule = play(runOf(subject, MID_RUN, true)).steps(5);
  expect(byRule.simulation.stateHash()).toBe(driven.simulation.stateHash());

  // The books balance as well as they do for either value alone, within a part in 10⁴ of the scene's 20 J or so.
  const usual = Math.max(imbalance(runOf(subject, 'stay')), imbalance(runOf(subject, 'design')));
  expect(imbalance(runOf(subject, MID_RUN))).toBeLessThan(2 * usual + 2e-3);

  // Set before the first step, it is as if it had been typed. A design starts at its place and length, and a run goes there.
  if (isStateField(field) && owner.kind === 'body') return;
  if (/^(length|tension|limits)/.test(field) && owner.kind !== 'spring') return;
  const [set, typed] = [{ type: 'start' }, 'design'].map((how) => play(runOf(subject, how)));
  const bodies = ['bob', 'crate', 'wheel', ...(owner.kind === 'body' ? [id] : [])];
  for (const name of bodies.flatMap((body) => ['x', 'y', 'angle'].map((quantity) => `${body}.${quantity}`)))
    expect(set.simulation.quantity(name)(), name).toBeCloseTo(typed.simulation.quantity(name)(), 6);
});
