import { Random } from '../../../src/math/random';
import { applyFormulas } from '../../../src/scene/formula/apply';
import { createScene } from '../../../src/scene/scene';
import { EMITTER_BLOCK, PARTICLE } from '../../../src/sim/blocks';
import { FrameView } from '../../../src/sim/frame';
import { Simulation } from '../../../src/sim/simulation';

export const G = 9.81;
export const STEP = 1 / 60;
export const WEIGHTLESS = { gravity: [0, 0] };

export const ball = (id, position, radius, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'circle', radius }],
  ...more,
});
export const box = (id, position, width, height, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'box', width, height }],
  ...more,
});
export const floor = (more = {}) => box('floor', [0, -0.5], 200, 1, { motion: 'static', ...more });
export const field = (type, more) => ({ id: 'field', kind: 'field', type, ...more });
export const point = (id, position, velocity, mass = 1) => ({ id, kind: 'body', position, velocity, mass });
export const variable = (id, value = 0, more = {}) => ({ id, kind: 'variable', value, ...more });
export const rule = (id, when, actions, more = {}) => ({ id, kind: 'rule', when, do: actions, ...more });
export const count = (name, value = '1') => ({ type: 'add', variable: name, value });

/** Calls `check` with a source of random numbers, once for each of some seeds. */
export function overSeeds(seeds, check) {
  for (let seed = 1; seed <= seeds; seed++) {
    const random = new Random(seed);
    check((least, greatest) => random.between(least, greatest), seed);
  }
}

export class Run {
  constructor(readonly simulation) {}

  static of(objects, world = {}) {
    return new Run(new Simulation(applyFormulas(createScene(objects, world))));
  }

  get scene() {
    return this.simulation.scene;
  }

  get view() {
    return new FrameView(this.scene, this.simulation.frame());
  }

  read(formula) {
    return this.simulation.formula(formula)();
  }

  /** Fails if the run stops. `each` is called after every step. */
  steps(count, each?) {
    for (let step = 0; step < count; step++) {
      this.simulation.step();
      if (this.simulation.problem) throw new Error(this.simulation.problem.text);
      each?.();
    }
    return this;
  }

  seconds(time, each?) {
    return this.steps(Math.round(time / this.scene.world.timeStep), each);
  }

  press(...codes) {
    for (const code of codes) this.simulation.input({ type: 'key', code, down: true });
    return this;
  }

  release(...codes) {
    for (const code of codes) this.simulation.input({ type: 'key', code, down: false });
    return this;
  }

  type(text) {
    for (const letter of text) this.simulation.input({ type: 'key', code: letter, text: letter, down: true });
    return this.release(...text);
  }
}

export const relativeError = (value, expected) => Math.abs(value / expected - 1);

/** Of the emitter called `jet`. */
export function particlesOf(run) {
  const { view } = run;
  view.select('jet');
  return Array.from({ length: (view.size - EMITTER_BLOCK.size) / PARTICLE.size }, (_, index) =>
    Object.fromEntries(
      ['x', 'y', 'vx', 'vy', 'age'].map((key) => [
        key,
        view.latest(EMITTER_BLOCK.size + index * PARTICLE.size + PARTICLE[key]),
      ]),
    ),
  );
}
