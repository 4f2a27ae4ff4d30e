import { List } from '../../src/math/table';
import { toLocal } from '../../src/math/vec2';
import { createScene } from '../../src/scene/scene';
import { BODY_BLOCK } from '../../src/sim/blocks';
import { FrameView } from '../../src/sim/frame';
import { Simulation } from '../../src/sim/simulation';

export const g = 9.81;
export const dt = 1 / 60;
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const weightless = { gravity: [0, 0] };

export const body = (id, position, shape, fields = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: shape ? [shape] : [],
  ...fields,
});
export const ball = (id, position, radius, fields) => body(id, position, { type: 'circle', radius }, fields);
export const box = (id, position, width, height, fields) => body(id, position, { type: 'box', width, height }, fields);
/** Its top is at y = 0. */
export const floor = (fields, width = 200) => box('floor', [0, -0.5], width, 1, { motion: 'static', ...fields });
const anchor = (end) => (typeof end === 'string' ? { object: end } : Array.isArray(end) ? { point: end } : end);
export const joint = (id, type, a, b, fields) => ({ id, kind: 'joint', type, a: anchor(a), b: anchor(b), ...fields });
export const spring = (id, a, b, fields) => ({ id, kind: 'spring', a: anchor(a), b: anchor(b), ...fields });
export const rope = (id, a, b, fields) => ({ id, kind: 'rope', a: anchor(a), b: anchor(b), ...fields });

/** A hinge at a world point, between two bodies as they start; `null` is the world. */
export function hingeAt(id, point, a, b, fields) {
  const end = (on) => (on ? { object: on.id, point: toLocal({ angle: 0, ...on }, point) } : { point });
  return joint(id, 'hinge', end(a), end(b), fields);
}

/** Steps any engine that has `step` and `quantity`, so that a case can be put to other engines too. */
export class Run {
  time = 0;
  #steps = 0;
  #readers = new Map();

  constructor(simulation, timeStep) {
    this.simulation = simulation;
    this.timeStep = timeStep;
  }

  read(name) {
    if (!this.#readers.has(name)) this.#readers.set(name, this.simulation.quantity(name));
    return this.#readers.get(name)();
  }

  point(id) {
    return [this.read(`${id}.x`), this.read(`${id}.y`)];
  }

  /** Calls `each` after every step, and stops early if it returns true. */
  advance(seconds, each) {
    for (let left = Math.round(seconds / this.timeStep); left > 0; left--) {
      this.simulation.step();
      if (this.simulation.problem) throw new Error(this.simulation.problem.text);
      this.time = ++this.#steps * this.timeStep;
      if (each?.(this) === true) break;
    }
    return this;
  }

  /** The greatest value that `measure` takes at the steps of the coming seconds. */
  greatest(seconds, measure) {
    let greatest = -Infinity;
    this.advance(seconds, () => void (greatest = Math.max(greatest, measure(this))));
    return greatest;
  }

  /** The mean time between upward crossings of zero. */
  period(seconds, measure) {
    const crossings = [];
    let last = measure(this);
    this.advance(seconds, () => {
      const now = measure(this);
      if (last < 0 && now >= 0) crossings.push(this.time - (this.timeStep * now) / (now - last));
      last = now;
    });
    return (crossings.at(-1) - crossings[0]) / (crossings.length - 1);
  }

  /** The x, y pairs of a rope's or cloth's nodes, which have `width` values each in a frame. */
  nodes(id, width) {
    const { values, offsets } = this.simulation.frame();
    const place = this.simulation.scene.order.indexOf(id);
    const block = values.subarray(offsets[place], offsets[place + 1]);
    return Array.from({ length: block.length / width }, (_, node) => [block[node * width], block[node * width + 1]]);
  }
}

/** What a body touched in the last step, with the coefficients that the solver used. */
export function touching({ assembly }, bodyId) {
  const { contacts } = assembly.engine;
  const body = assembly.objects.get(bodyId).index;
  const found = new List();
  contacts.listOf(body, found);
  return Array.from(found.items.subarray(0, found.count)).flatMap((contact) => {
    const { isTouching, other, friction, staticFriction, restitution } = contacts.viewFrom(body, contact);
    return isTouching ? { id: assembly.idOfBody(other), friction, staticFriction, restitution } : [];
  });
}

export function isAsleep({ simulation }, id) {
  const view = new FrameView(simulation.scene, simulation.frame());
  return view.select(id) && view.latest(BODY_BLOCK.asleep) === 1;
}

export function start(objects, world = {}) {
  const scene = createScene(objects, world);
  return new Run(new Simulation(scene), scene.world.timeStep);
}

/** A result that must come within `tolerance` of the formula's, as a fraction of it. */
export const relative = (label, exact, measured, tolerance) => ({
  label,
  exact,
  measured,
  allowed: Math.abs(exact) * tolerance,
});
export const absolute = (label, exact, measured, allowed) => ({ label, exact, measured, allowed });
