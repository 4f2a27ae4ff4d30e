import { absolute, ball, box, dt, floor, hingeAt, joint, relative, rope, weightless } from '../run';
import { atMost, ELASTIC, FIXED, holds, max, SMOOTH, times } from './parts';

/** A long thin floor whose top is at y = 0. */
const sheet = (thickness) => box('sheet', [0, -thickness / 2], 400, thickness, FIXED);

const staysAbove = (run, seconds, bodies) =>
  atMost(
    'depth of a centre (m)',
    run.greatest(seconds, () => max(...bodies.map(({ id }) => -run.read(`${id}.y`)))),
    0,
  );

const sensor = (position, width, height) => [
  box('sensor', position, width, height, { ...FIXED, sensor: true }),
  { id: 'entries', kind: 'rule', when: { type: 'enter', body: 'ball', other: 'sensor' } },
];

export const fastLaws = {
  'a flipper that a motor starts at once strikes its ball'(start, draw) {
    const [speed, thickness, radius] = [draw.scale(15, 200), draw.scale(0.01, 0.1), draw.scale(0.02, 0.1)];
    const [reach, gap] = [draw.between(0.4, 0.8), draw.between(0.01, 0.1)];
    const flipper = box('flipper', [0.6, 0], 1.2, thickness, { mass: 0.2, ...SMOOTH });
    const run = start(
      [
        flipper,
        hingeAt('shaft', [0, 0], null, flipper, { limits: { min: 0, max: 1 }, motor: { speed, maxTorque: 1e6 } }),
        ball('ball', [reach, thickness / 2 + gap + radius], radius, { mass: 0.05, ...SMOOTH }),
      ],
      weightless,
    ).advance(0.2);
    // It leaves no slower than the point that meets it.
    return [atMost('shortfall of the speed', 1 - run.read('ball.speed') / (speed * reach), 0.01)];
  },

  'a spinning bat sends an elastic ball off at 2·ω·r'(start, draw) {
    const [spin, reach] = [draw.inTurn(15, 100, 500) * draw.between(0.7, 1.4), draw.between(0.5, 0.9)];
    const [thickness, radius, behind] = [draw.scale(0.005, 0.04), draw.scale(0.01, 0.05), draw.between(0.2, 0.7)];
    const bat = box('bat', [0, 0], 2, thickness, {
      motion: 'kinematic',
      angle: -behind,
      angularVelocity: spin,
      ...ELASTIC,
    });
    const run = start([bat, ball('ball', [reach, thickness / 2 + radius], radius, ELASTIC)], weightless);
    return [relative('speed (m/s)', 2 * spin * reach, run.advance(behind / spin + 2 * dt).read('ball.speed'), 0.01)];
  },

  'a thin plunger that a spring fires stays behind its ball'(start, draw) {
    const [stiffness, stroke, radius] = [draw.scale(1e4, 3e5), draw.between(0.2, 0.6), draw.scale(0.005, 0.03)];
    const run = start(
      [
        box('plunger', [0, 0], 0.005, 0.3, { mass: 1 }),
        joint('barrel', 'slider', [0, 0], 'plunger', { spring: { stiffness, rest: stroke } }),
        ball('ball', [radius + draw.between(0.01, 0.1), 0], radius, { mass: 0.01 }),
      ],
      weightless,
    );
    const lead = run.greatest(0.3, () => run.read('plunger.x') - run.read('ball.x'));
    // The ball is carried along until the spring is slack, and takes 1% of the mass.
    return [
      atMost('lead of the plunger (m)', lead, 0),
      relative('speed (m/s)', stroke * Math.sqrt(stiffness / 1.01), run.read('ball.vx'), 0.01),
    ];
  },

  'a whip of hinged links does not cut through a sheet'(start, draw) {
    const [count, spin, height] = [draw.whole(4, 12), draw.scale(20, 150), draw.between(0.2, 0.6)];
    const link = 1.2 / count;
    const links = times(count, (place) => {
      const x = (place + 0.5) * link;
      return box(`link${place}`, [x, height], link, 0.015, {
        mass: 0.7 ** place,
        velocity: [0, -spin * x],
        angularVelocity: -spin,
      });
    });
    const hinges = links.map((next, place) => hingeAt(`hinge${place}`, [place * link, height], links[place - 1], next));
    return [staysAbove(start([sheet(draw.scale(0.002, 0.02)), ...links, ...hinges]), 1, links)];
  },

  'a ball slung on a rope does not pass through a sheet'(start, draw) {
    const [speed, length] = [draw.scale(20, 120), draw.between(0.8, 2)];
    const slung = ball('ball', [0, 1.5 * length], draw.scale(0.01, 0.05), { mass: 1, velocity: [speed, 0] });
    const sling = rope('sling', [0, length / 2], 'ball', { mass: 0.05, segments: 12 });
    return [staysAbove(start([sheet(draw.scale(0.002, 0.02)), slung, sling]), 0.5, [slung])];
  },

  'a ball at rest that is struck hard does not pass through a sheet'(start, draw) {
    const [speed, radius, restitution] = [draw.scale(50, 500), draw.scale(0.005, 0.03), draw.inTurn(1, 0.5, 0)];
    const struck = times(draw.whole(1, 12), (place) =>
      ball(`struck${place}`, [0, 3 * radius * (place + 1)], radius, { mass: 1, restitution }),
    );
    const striker = ball('striker', [0, 2], radius, { mass: draw.scale(1, 20), restitution, velocity: [0, -speed] });
    const run = start([sheet(draw.scale(0.002, 0.02)), ...struck, striker], weightless);
    return [staysAbove(run, 0.3, [...struck, striker])];
  },

  'a stick that spins fast does not saw through a sheet'(start, draw) {
    const fields = {
      angularVelocity: draw.scale(60, 800),
      velocity: [0, -draw.scale(1, 30)],
      restitution: draw.inTurn(0, 0.5, 1),
    };
    const stick = box('stick', [0, 0.7], draw.between(0.3, 1), draw.scale(0.005, 0.03), fields);
    return [staysAbove(start([sheet(draw.scale(0.002, 0.02)), stick]), 1, [stick])];
  },

  'a photogate trips in the step in which the ball reaches it'(start, draw) {
    const [speed, radius, step] = [draw.scale(0.5, 80), draw.scale(0.01, 0.1), draw.whole(5, 30)];
    const reached = speed * dt * (step - draw.between(0.1, 0.9));
    const run = start(
      [...sensor([reached + radius + 0.005, 0], 0.01, 1), ball('ball', [0, 0], radius, { velocity: [speed, 0] })],
      weightless,
    );
    run.advance(1, () => run.read('entries.count') > 0);
    return [absolute('time (s)', step * dt, run.time, 1e-9)];
  },

  'a sensor behind a thin deck never sees what the deck stops'(start, draw) {
    const [thickness, radius] = [draw.scale(0.005, 0.1), draw.scale(0.03, 0.3)];
    const entries = times(6, () => {
      const fields = { velocity: [0, -draw.scale(3, 60)], restitution: draw.inTurn(0, 1, 0.5) };
      const objects = [
        sheet(thickness),
        ...sensor([0, -thickness - 0.5], 4, 1),
        ball('ball', [0, draw.between(1, 3)], radius, fields),
      ];
      return start(objects).advance(1).read('entries.count');
    });
    return [atMost('entries', max(...entries), 0)];
  },

  'a sensor sees a fast ball just after a bounce, and not where it would have gone without one'(start, draw) {
    const [speed, radius, beyond] = [draw.scale(25, 150), draw.scale(0.01, 0.03), draw.between(0.15, 0.35)];
    const entriesAt = (side) =>
      times(4, () => {
        const from = draw.between(2, 4);
        const shot = ball('ball', [-from, radius + from], radius, { velocity: [speed, -speed], ...ELASTIC });
        const objects = [floor(ELASTIC), ...sensor([beyond, radius + side * beyond], 0.04, 0.04), shot];
        return start(objects, weightless).advance(0.3).read('entries.count');
      });
    return [
      holds(
        'each is seen once',
        entriesAt(1).every((count) => count === 1),
      ),
      atMost('entries under the floor', max(...entriesAt(-1)), 0),
    ];
  },
};
