import { absolute, ball, body, box, floor, g, joint, relative, spring } from '../run';
import {
  abs,
  atan,
  atMost,
  cos,
  FIXED,
  hypot,
  largest,
  min,
  roughness,
  sin,
  slope,
  SMOOTH,
  sqrt,
  times,
} from './parts';

/** What counts as not having moved, in m. */
const CREEP = 1e-3;

export const frictionLaws = {
  'a block holds just under the angle of friction, and slides just over it'(start, draw) {
    const [surface, width] = [roughness(draw), draw.scale(0.03, 2)];
    const height = width * draw.between(0.2, 1);
    const after = (angle) => {
      const { ramp, place, lying } = slope(angle, surface);
      const run = start([ramp, box('block', place(0, height / 2), width, height, lying)]).advance(2);
      return { slid: run.read('block.x') - place(0, height / 2)[0], speed: run.read('block.speed') };
    };
    const [under, over] = [0.995, 1.007].map((share) => atan(share * surface.staticFriction));
    return [
      atMost('creep (m)', abs(after(under).slid), CREEP),
      absolute('speed (m/s)', 2 * g * (sin(over) - surface.friction * cos(over)), after(over).speed, 0.02),
    ];
  },

  'a crate holds at 99% of μs·N, and goes at 101%'(start, draw) {
    const [surface, size, mass] = [roughness(draw), draw.scale(0.05, 2), draw.scale(0.01, 1000)];
    const limit = surface.staticFriction * mass * g;
    const pushed = (share) =>
      start([
        floor(surface),
        box('crate', [0, size / 2], size, size, { mass, force: [share * limit, 0], ...surface }),
      ]).advance(2);
    const held = pushed(0.99);
    return [
      atMost('creep (m)', abs(held.read('crate.x')), CREEP),
      relative('friction (N)', 0.99 * limit, held.read('crate.frictionForce'), 2e-3),
      absolute('speed (m/s)', 2 * ((1.01 * limit) / mass - surface.friction * g), pushed(1.01).read('crate.vx'), 0.02),
    ];
  },

  'a block rides on a pulled slab up to μs·g, and is then left behind'(start, draw) {
    const [surface, slab, rider] = [roughness(draw), draw.scale(1, 30), draw.scale(0.2, 3)];
    const riderSpeed = (share) =>
      start([
        floor(SMOOTH),
        box('slab', [0, 0.15], 20, 0.3, {
          mass: slab,
          force: [share * surface.staticFriction * (slab + rider) * g, 0],
          ...surface,
        }),
        box('rider', [5, 0.4], 0.6, 0.2, { mass: rider, ...surface }),
      ])
        .advance(1)
        .read('rider.vx');
    return [
      relative('at 98% (m/s)', 0.98 * surface.staticFriction * g, riderSpeed(0.98), 0.01),
      relative('at 102% (m/s)', surface.friction * g, riderSpeed(1.02), 0.01),
    ];
  },

  'the lowest block of a stack holds against μs times the whole weight'(start, draw) {
    const [surface, count, share, width] = [
      roughness(draw),
      draw.whole(2, 14),
      draw.between(0.85, 0.98),
      draw.scale(0.2, 2),
    ];
    const force = [share * surface.staticFriction * count * g, 0];
    const blocks = times(count, (level) =>
      box(`block${level}`, [0, ((level + 0.5) * width) / 5], width, width / 5, {
        mass: 1,
        ...surface,
        ...(level === 0 && { force }),
      }),
    );
    return [atMost('creep (m)', largest(start([floor(surface), ...blocks]).advance(2), blocks, 'x'), CREEP)];
  },

  'a wall of bricks stays on a slope under the angle of friction'(start, draw) {
    const [surface, base, length] = [roughness(draw, 0.3, 0.55), draw.whole(4, 15), draw.between(0.2, 0.6)];
    const { ramp, place, lying } = slope(atan(draw.between(0.75, 0.9) * surface.staticFriction), surface);
    const bricks = times(base, (row) =>
      times(base - row, (column) =>
        box(
          `brick${row}_${column}`,
          place(1.04 * length * (column + row / 2), ((row + 0.5) * length) / 4),
          length,
          length / 4,
          lying,
        ),
      ),
    );
    return [atMost('speed (m/s)', largest(start([ramp, ...bricks]).advance(2), bricks, 'speed'), 0.02)];
  },

  'a block on a table holds a hanging weight of under μs times its own'(start, draw) {
    const [surface, mass, share] = [roughness(draw), draw.scale(0.2, 50), draw.between(0.9, 0.985)];
    const run = start([
      box('table', [-3, -0.2], 5, 0.2, { ...FIXED, ...surface }),
      box('block', [-4, 0], 0.5, 0.2, { mass, ...surface }),
      body('weight', [0, -1.5], null, { mass: share * surface.staticFriction * mass }),
      joint('cord', 'pulley', 'block', 'weight', {
        over: [
          [0, 0],
          [0, 0],
        ],
      }),
    ]).advance(2);
    return [absolute('place (m)', -4, run.read('block.x'), CREEP)];
  },

  'under a push that grows as k·t, a block starts at μ·m·g/k'(start, draw) {
    const [friction, mass, starts] = [draw.between(0.2, 0.9), draw.scale(0.3, 20), draw.between(1, 5)];
    const rate = (friction * mass * g) / starts;
    const push = { id: 'push', kind: 'field', type: 'formula', gives: 'force', x: `${rate} * t`, y: '0' };
    const run = start([floor({ friction }), box('block', [0, 0.1], 1, 0.2, { mass, friction }), push]).advance(
      starts + 2,
    );
    return [relative('speed (m/s)', (rate * (run.time - starts) ** 2) / (2 * mass), run.read('block.vx'), 0.01)];
  },

  'a block towed by a spring sticks and slips'(start, draw) {
    const [staticFriction, stiffness, speed] = [
      draw.between(0.4, 0.8),
      draw.between(30, 80),
      draw.between(0.015, 0.06),
    ];
    const surface = { staticFriction, friction: staticFriction * draw.between(0.65, 0.85) };
    const run = start([
      floor(surface),
      box('block', [0, 0.05], 0.5, 0.1, { mass: 1, ...surface }),
      body('hand', [1, 0.05], null, { motion: 'kinematic', velocity: [speed, 0] }),
      spring('tow', 'block', 'hand', { stiffness }),
    ]).advance((staticFriction * g) / (stiffness * speed));
    // While it slips, the pull swings about the kinetic friction.
    const swing = hypot((staticFriction - surface.friction) * g, speed * sqrt(stiffness));
    return [
      relative('least pull (N)', surface.friction * g - swing, -run.greatest(1, () => -run.read('tow.force')), 0.02),
    ];
  },

  'each swing of a block on a spring is 2·μk·m·g/k shorter, until static friction holds it'(start, draw) {
    const [friction, stiffness, swings] = [draw.between(0.05, 0.2), draw.between(25, 90), draw.whole(3, 9)];
    const surface = { friction, staticFriction: friction * draw.inTurn(1, 2, 2.8) };
    const loss = (2 * friction * g) / stiffness;
    // Clear of the limit at the last turn, and at the one before.
    const last = (surface.staticFriction * g) / stiffness - loss * draw.between(0.1, 0.45);
    const run = start([
      floor(surface),
      box('block', [last + swings * loss, 0.05], 0.4, 0.1, { mass: 1, ...surface }),
      spring('spring', [-3, 0.05], 'block', { stiffness, length: 3 }),
    ]).advance(7);
    return [absolute('resting place (m)', last * (-1) ** swings, run.read('block.x'), 1e-3)];
  },

  'a block slides v²/2μg however bouncy it is, and its energy becomes heat'(start, draw) {
    const [friction, speed, mass] = [draw.between(0.25, 0.7), draw.between(2, 7), draw.scale(0.1, 50)];
    const fields = { friction, mass, restitution: draw.inTurn(0, 0.6, 0.95), velocity: [speed, 0] };
    const run = start([floor({ friction }), box('block', [0, 0.1], 0.4, 0.2, fields)]).advance(3);
    return [
      relative('distance (m)', speed ** 2 / (2 * friction * g), run.read('block.x'), 3e-3),
      relative('heat (J)', (mass * speed ** 2) / 2, run.read('world.dissipated'), 1e-3),
    ];
  },

  'a block that is pulled along makes μ·m·g·d of heat from F·d of work'(start, draw) {
    const [friction, mass, excess] = [draw.between(0.1, 0.8), draw.scale(0.1, 50), draw.between(1.3, 3)];
    const drag = friction * mass * g;
    const run = start([
      floor({ friction }),
      box('block', [0, 0.1], 0.6, 0.2, { friction, mass, force: [excess * drag, 0] }),
    ]).advance(2);
    const distance = ((excess - 1) * friction * g * run.time ** 2) / 2;
    return [
      relative('heat (J)', drag * distance, run.read('world.dissipated'), 3e-3),
      relative('work (J)', excess * drag * distance, run.read('world.work'), 3e-3),
    ];
  },

  'a block that is struck on a rough floor slides as far as its share of the blow gives'(start, draw) {
    const [friction, restitution, mass] = [draw.between(0.15, 0.35), draw.inTurn(0, 0.5, 0.9), draw.between(1, 3)];
    const [speed, gap] = [draw.between(2.5, 4), draw.between(0.1, 0.5)];
    const surface = { friction, restitution };
    const run = start([
      floor({ friction }),
      box('striker', [-0.5 - gap, 0.1], 0.5, 0.2, { mass: 1, velocity: [speed, 0], ...surface }),
      box('struck', [0, 0.1], 0.5, 0.2, { mass, ...surface }),
    ]).advance(3);
    const leaves = ((1 + restitution) * sqrt(speed ** 2 - 2 * friction * g * gap)) / (1 + mass);
    return [relative('distance (m)', leaves ** 2 / (2 * friction * g), run.read('struck.x'), 5e-3)];
  },

  'a skidding wheel ends up rolling at (v − k·r·ω)/(1 + k)'(start, draw) {
    const [shape, radius, speed] = [draw.inTurn(0.4, 0.5, 1), draw.scale(0.02, 0.5), draw.between(1, 6)];
    const [friction, backspin] = [draw.between(0.25, 0.8), draw.inTurn(0, 0.6, 2.5) * speed];
    const fields = {
      friction,
      mass: 3,
      inertia: 3 * shape * radius ** 2,
      velocity: [speed, 0],
      angularVelocity: backspin / radius,
    };
    const run = start([floor({ friction }), ball('wheel', [0, radius], radius, fields)]).advance(5);
    return [
      relative('speed (m/s)', (speed - shape * backspin) / (1 + shape), run.read('wheel.vx'), 2e-3),
      relative('heat (J)', (1.5 * shape * (speed + backspin) ** 2) / (1 + shape), run.read('world.dissipated'), 3e-3),
    ];
  },

  'a bouncing disc grips the floor if friction allows, and otherwise slips throughout'(start, draw) {
    const surface = {
      friction: draw.inTurn(1, 0.04, 0.7) * draw.between(0.8, 1.2),
      restitution: draw.between(0.6, 0.95),
    };
    const [radius, height, speed] = [draw.scale(0.01, 0.2), draw.between(0.5, 2), draw.between(2.5, 4)];
    const backspin = draw.inTurn(0, 0, 4) * speed;
    const disc = ball('disc', [0, height + radius], radius, {
      ...surface,
      velocity: [speed, 0],
      angularVelocity: backspin / radius,
    });
    const run = start([floor(surface), disc]).advance(1.5 * sqrt((2 * height) / g));
    const lost = min((speed + backspin) / 3, surface.friction * (1 + surface.restitution) * sqrt(2 * g * height));
    return [relative('speed along the floor (m/s)', speed - lost, run.read('disc.vx'), 5e-3)];
  },
};
