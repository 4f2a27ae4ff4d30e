import { absolute, ball, body, box, dt, floor, g, hingeAt, joint, relative, spring, weightless } from '../run';
import { abs, atMost, cos, holds, hypot, integrate, on, PI, sin, sqrt, times } from './parts';

const driven = (id, x, y) => body(id, [0, 0], null, { motion: 'kinematic', drive: { type: 'formula', x, y } });

export const mechanismLaws = {
  'a tackle of advantage n lifts at (n·m − M)·g/(M + n²·m)'(start, draw) {
    const [ratio, load] = [draw.whole(2, 6), draw.scale(1, 300)];
    const effort = (load / ratio) * draw.between(1.1, 2);
    const run = start([
      body('effort', [0, -6], null, { mass: effort }),
      body('load', [1, -6], null, { mass: load }),
      joint('tackle', 'pulley', 'effort', 'load', {
        over: [
          [0, 0],
          [1, 0],
        ],
        ratio,
      }),
    ]).advance(1);
    return [
      relative('speed (m/s)', ((ratio * effort - load) * g) / (load + ratio ** 2 * effort), run.read('load.vy'), 1e-3),
    ];
  },

  'a free slider-crank keeps ω²·(I + m·(dx/dθ)²) through its dead centres'(start, draw) {
    const [throwOf, spin, piston] = [
      draw.between(0.04, 0.3),
      draw.inTurn(12, 70, 300) * draw.between(0.8, 1.2),
      draw.between(0.3, 1.5),
    ];
    const [rod, inertia] = [throwOf * draw.between(2.5, 4.5), 2 * throwOf ** 2];
    const run = start([
      body('crank', [0, 0], null, { mass: 4, inertia, angularVelocity: spin }),
      joint('bearing', 'hinge', [0, 0], 'crank'),
      body('piston', [throwOf + rod, 0], null, { mass: piston }),
      joint('bore', 'slider', [0, 0], 'piston'),
      joint('rod', 'rod', on('crank', [throwOf, 0]), 'piston'),
    ]);
    const error = run.greatest(3, () => {
      const [across, along] = [sin, cos].map((part) => throwOf * part(run.read('crank.angle')));
      const lever = across * (1 + along / sqrt(rod ** 2 - across ** 2));
      return abs((run.read('crank.omega') / spin) * sqrt(1 + (piston * lever ** 2) / inertia) - 1);
    });
    return [atMost('error of the spin', error, 3e-3)];
  },

  'coupled wheels turn as one through their dead centres'(start, draw) {
    const [count, spin, crank] = [draw.whole(2, 4), draw.between(2, 12), draw.between(0.15, 0.4)];
    const [phase, motor] = draw.inTurn([draw.between(0.3, 2.8), false], [draw.between(0.3, 2.8), true], [0, true]);
    const pin = (wheel) => on(`wheel${wheel}`, [crank * cos(phase), crank * sin(phase)]);
    const run = start(
      times(count, (wheel) => [
        ball(`wheel${wheel}`, [1.4 * wheel, 0], 0.6, { mass: 20, angularVelocity: spin }),
        joint(
          `axle${wheel}`,
          'hinge',
          [1.4 * wheel, 0],
          `wheel${wheel}`,
          motor && wheel === 0 ? { motor: { speed: spin } } : {},
        ),
        ...(wheel > 0 ? [joint(`rod${wheel}`, 'rod', pin(wheel - 1), pin(wheel))] : []),
      ]),
    );
    return [
      atMost(
        'error of the spin',
        run.greatest(6, () => abs(run.read(`wheel${count - 1}.omega`) / spin - 1)),
        5e-3,
      ),
    ];
  },

  "a pendulum on a shaken pivot stays upright, as Kapitza's equation has it"(start, draw) {
    const [length, tilt] = [draw.scale(0.2, 1.2), draw.between(0.1, 0.25)];
    const shake = length * draw.between(0.09, 0.14);
    // Upright is stable from a factor of √2 up.
    const rate = (draw.between(1.9, 2.8) * sqrt(g * length)) / shake;
    const run = start([
      driven('pivot', '0', `${shake} * (1 - cos(${rate} * t))`),
      body('bob', [length * sin(tilt), length * cos(tilt)], null, { mass: 1 }),
      joint('arm', 'rod', 'pivot', 'bob'),
    ]);
    const rates = ([angle, spin], t) => [spin, ((g + shake * rate ** 2 * cos(rate * t)) * sin(angle)) / length];
    let state = [tilt, 0];
    const error = run.greatest(2, () => {
      state = integrate(rates, state, run.time - dt, dt, 100);
      return abs(run.read('bob.x') / length - sin(state[0]));
    });
    return [atMost('error, of the tilt', error / sin(tilt), 0.05)];
  },

  'an oscillator on a shaken base resonates to A·√(1 + 4ζ²)/2ζ'(start, draw) {
    const [rate, ratio, shake] = [
      2 * PI * draw.inTurn(1.5, 4, 9) * draw.between(0.8, 1.2),
      draw.between(0.05, 0.12),
      draw.scale(0.002, 0.02),
    ];
    const run = start(
      [
        driven('base', `${shake} * sin(${rate} * t)`, '0'),
        body('mass', [1, 0], null, { mass: 1 }),
        spring('mount', 'base', 'mass', { stiffness: rate ** 2, damping: 2 * ratio * rate }),
      ],
      weightless,
    ).advance(9 / (ratio * rate));
    const amplitude = hypot(run.read('mass.x') - 1, run.read('mass.vx') / rate);
    return [relative('amplitude (m)', (shake * hypot(1, 2 * ratio)) / (2 * ratio), amplitude, 5e-3)];
  },

  'two coupled oscillators beat as the sum of their modes'(start, draw) {
    const [outer, inner, pulled] = [draw.between(15, 90), draw.between(1, 10), draw.between(0.03, 0.3)];
    const run = start(
      [
        body('left', [pulled, 0], null, { mass: 1 }),
        body('right', [1, 0], null, { mass: 1 }),
        spring('first', [-1, 0], 'left', { stiffness: outer, length: 1 }),
        spring('middle', 'left', 'right', { stiffness: inner, length: 1 }),
        spring('last', 'right', [2, 0], { stiffness: outer, length: 1 }),
      ],
      weightless,
    );
    const exact = (t) => (cos(sqrt(outer) * t) + cos(sqrt(outer + 2 * inner) * t)) / 2;
    return [
      atMost(
        'error, of the pull',
        run.greatest(20, () => abs(run.read('left.x') / pulled - exact(run.time))),
        2e-3,
      ),
    ];
  },

  'each of hundreds of oscillators moves as one alone does'(start, draw) {
    const [count, stiffness] = [draw.whole(200, 700), draw.between(400, 1500)];
    const objects = times(count, (row) => [
      body(`mass${row}`, [0.1, row], null, { mass: 1 }),
      spring(`spring${row}`, [-1, row], `mass${row}`, { stiffness, length: 1 }),
    ]);
    const run = start(objects, weightless);
    return [
      atMost(
        'error, of the pull',
        run.greatest(3, () => abs(run.read('mass0.x') / 0.1 - cos(sqrt(stiffness) * run.time))),
        3e-3,
      ),
    ];
  },

  'in a lift, things weigh m·(g + a)'(start, draw) {
    const [rising, mass] = [draw.inTurn(1, -1) * draw.between(1, 6), draw.scale(0.5, 100)];
    const drive = { type: 'acceleration', acceleration: [0, rising] };
    const run = start([
      box('lift', [0, -0.1], 4, 0.2, { motion: 'kinematic', drive }),
      box('crate', [-1, 0.3], 0.6, 0.6, { mass }),
      body('lamp', [1, 1.2], null, { mass }),
      joint('cord', 'string', on('lift', [1, 2.3]), 'lamp'),
    ]).advance(2);
    return [
      relative('cord (N)', mass * (g + rising), run.read('cord.force'), 5e-3),
      relative('floor (N)', mass * (g + rising), run.read('crate.normalForce'), 5e-3),
      relative('acceleration (m/s²)', rising, run.read('crate.ay'), 5e-3),
    ];
  },

  'a rod under a heaving support pulls m·(g + A·ω²·cos ωt) at every step'(start, draw) {
    const [heave, rate] = [draw.between(0.05, 0.3), draw.between(2, 8)];
    const run = start([
      driven('support', '0', `${heave} * (1 - cos(${rate} * t))`),
      body('bob', [0, -1.5], null, { mass: 1 }),
      joint('rod', 'rod', 'support', 'bob'),
    ]).advance(2 * dt);
    const error = run.greatest(3, () => abs((run.read('rod.force') - g) / (heave * rate ** 2) - cos(rate * run.time)));
    return [atMost('error, of the swing', error, 0.02)];
  },

  'a ball whirled from a circling hand pulls m·ω²·R'(start, draw) {
    const [radius, length, rate] = [draw.between(0.1, 0.4), draw.between(0.5, 1.5), draw.between(3, 10)];
    const run = start(
      [
        body('hand', [radius, 0], null, { motion: 'kinematic', drive: { type: 'circle', radius, angularSpeed: rate } }),
        body('ball', [radius + length, 0], null, { mass: 1, velocity: [0, rate * (radius + length)] }),
        joint('rod', 'rod', 'hand', 'ball'),
      ],
      weightless,
    ).advance(2 * dt);
    return [
      atMost(
        'error of the pull',
        run.greatest(3, () => abs(run.read('rod.force') / (rate ** 2 * (radius + length)) - 1)),
        0.01,
      ),
    ];
  },

  'a motor at its limit does τ·θ of work, and makes no heat'(start, draw) {
    const [maxTorque, inertia] = [draw.scale(0.5, 10), draw.scale(0.3, 3)];
    const run = start([
      ball('flywheel', [0, 0], 0.5, { mass: 5, inertia }),
      joint('shaft', 'hinge', [0, 0], 'flywheel', { motor: { speed: 500, maxTorque } }),
    ]).advance(2);
    const turned = (2 * maxTorque) / inertia;
    return [
      relative('angle (rad)', turned, run.read('flywheel.angle'), 2e-3),
      relative('work (J)', maxTorque * turned, run.read('world.work'), 2e-3),
      absolute('heat (J)', 0, run.read('world.dissipated'), 2e-3 * maxTorque * turned),
    ];
  },

  'a motor that turns a bar steadily gives m·g·(L/2)·cos θ'(start, draw) {
    const [length, mass, speed] = [draw.between(0.4, 2), draw.scale(0.3, 30), draw.between(0.8, 3)];
    const bar = box('bar', [length / 2, 0], length, 0.04, { mass });
    const run = start([bar, hingeAt('shaft', [0, 0], null, bar, { motor: { speed } })]).advance(3 * dt);
    const level = (mass * g * length) / 2;
    return [
      atMost(
        'error of the torque',
        run.greatest(4, () => abs(abs(run.read('shaft.torque')) / level - abs(cos(run.read('bar.angle'))))),
        5e-3,
      ),
    ];
  },

  'a cart with τ on each wheel gains speed at 2τ/r/(M + 3m)'(start, draw) {
    const [mass, radius, gain] = [draw.scale(5, 2000), draw.between(0.15, 0.4), draw.between(0.5, 2.5)];
    const wheelMass = mass * draw.scale(0.005, 0.2);
    const motor = { speed: -2000, maxTorque: (gain * radius * (mass + 3 * wheelMass)) / 2 };
    const cart = box('cart', [0, radius + 0.1], 2, 0.1, { mass });
    const wheels = [-0.7, 0.7].map((x, end) =>
      ball(`wheel${end}`, [x, radius], radius, { mass: wheelMass, friction: 1 }),
    );
    const axles = wheels.map((wheel) => hingeAt(`${wheel.id}_axle`, wheel.position, cart, wheel, { motor }));
    return [
      relative(
        'speed (m/s)',
        2 * gain,
        start([floor({ friction: 1 }), cart, ...wheels, ...axles])
          .advance(2)
          .read('cart.vx'),
        3e-3,
      ),
    ];
  },

  'a pendulum from level breaks a link rated just under 3·m·g, and no other'(start, draw) {
    const [type, length, mass] = [draw.inTurn('string', 'hinge', 'rod'), draw.between(0.6, 2.5), draw.scale(0.1, 100)];
    const falls = (share) => {
      const end = on('bob', [type === 'hinge' ? -length : 0, 0]);
      const link = joint('link', type, [0, 0], end, { breakForce: 3 * share * mass * g });
      return (
        start([ball('bob', [length, 0], 0.02, { mass }), link])
          .advance(2.5)
          .read('bob.y') <
        -1.2 * length
      );
    };
    return [holds('it holds at 102%', !falls(1.02)), holds('it breaks at 98%', falls(0.98))];
  },
};
