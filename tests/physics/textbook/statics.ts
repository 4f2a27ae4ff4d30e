import { absolute, ball, body, box, floor, g, hingeAt, joint, relative, spring } from '../run';
import {
  abs,
  atan,
  atMost,
  cos,
  FIXED,
  holds,
  hypot,
  largest,
  on,
  sin,
  slope,
  SMOOTH,
  sqrt,
  sum,
  tan,
  times,
} from './parts';

function stack(start, count, width, height) {
  const layers = times(count, (level) => box(`layer${level}`, [0, (level + 0.5) * height], width, height));
  const run = start([floor(), ...layers]).advance(3);
  return [relative('height (m)', count * height, run.read(`layer${count - 1}.y`) + height / 2, 5e-3)];
}

function heavyOnLight(start, ratio, size, drop) {
  const run = start([
    floor(),
    box('light', [0, size / 2], size, size, { mass: 1 }),
    box('heavy', [0, 1.5 * size + drop], size, size, { mass: ratio }),
  ]).advance(2);
  return [
    relative('height of the light one (m)', size, run.read('heavy.y') - size / 2, 0.02),
    relative('load on it (N)', ratio * g, run.read('heavy.normalForce'), 0.01),
  ];
}

/** The kth book from the top can reach 1/2k of a length beyond what it lies on. */
function booksStand(start, draw, count, share) {
  const length = draw.between(0.15, 0.4);
  const thickness = length * draw.between(0.08, 0.15);
  let edge = 0;
  const books = times(count, (level) => {
    edge += (share * length) / (2 * (count - level));
    return box(`book${level}`, [edge - length / 2, (level + 0.5) * thickness], length, thickness);
  });
  const run = start([box('table', [-1, -0.5], 2, 1, FIXED), ...books]).advance(4);
  return run.read(`book${count - 1}.y`) > (count - 1) * thickness;
}

export const staticLaws = {
  'a stack of blocks keeps its height'(start, draw) {
    const height = draw.scale(0.005, 0.8);
    return stack(start, draw.whole(12, 32), height * draw.scale(1, 6), height);
  },

  'a stack of coins keeps its height': (start, draw) =>
    stack(start, draw.whole(30, 60), draw.between(0.016, 0.04), draw.between(1e-3, 3e-3)),

  'a stack of sheets of 0.1 mm keeps its height': (start, draw) =>
    stack(start, draw.whole(10, 60), draw.between(0.05, 0.3), 1e-4),

  'a pyramid keeps its height'(start, draw) {
    const [base, size, pitch] = [draw.whole(8, 22), draw.scale(0.01, 1), draw.between(1, 1.1)];
    const cubes = times(base, (row) =>
      times(base - row, (place) =>
        box(`cube${row}_${place}`, [size * pitch * (place + row / 2), size * (row + 0.5)], size, size),
      ),
    );
    const run = start([floor(), ...cubes]).advance(2);
    return [relative('height (m)', base * size, run.read(`cube${base - 1}_0.y`) + size / 2, 5e-3)];
  },

  'marbles packed in a jar keep their rows √3·r apart'(start, draw) {
    const [across, rows, radius] = [draw.whole(6, 17), draw.whole(6, 22), draw.scale(0.004, 0.15)];
    const heightOf = (row) => radius * (1 + sqrt(3) * row);
    const marbles = times(rows, (row) =>
      times(across - (row % 2), (place) =>
        ball(`marble${row}_${place}`, [radius * (2 * place + 1 + (row % 2)), heightOf(row)], radius),
      ),
    );
    const sides = [-0.5, 2 * radius * across + 0.5].map((x, side) => box(`side${side}`, [x, 5], 1, 10, FIXED));
    const run = start([floor(), ...sides, ...marbles]).advance(2);
    const top = times(across - 1, (place) => run.read(`marble${rows - 1}_${place}.y`));
    return [relative('top row (m)', heightOf(rows - 1), sum(top) / top.length, 0.01)];
  },

  'a box bears a million times its mass': (start, draw) => heavyOnLight(start, 1e6, draw.scale(0.01, 1), 0),

  'a box bears a far heavier one that is dropped on it': (start, draw) =>
    heavyOnLight(start, draw.scale(100, 1e6), draw.scale(0.05, 0.5), draw.between(0.1, 1)),

  'books stand short of the harmonic overhang, and fall beyond it': (start, draw) => [
    holds('a few stand', booksStand(start, draw, draw.whole(2, 5), draw.between(0.95, 0.99))),
    holds('many stand', booksStand(start, draw, draw.whole(8, 22), draw.between(0.85, 0.93))),
    holds('they fall', !booksStand(start, draw, draw.whole(2, 8), draw.between(1.02, 1.06))),
  ],

  'a rough block tips when the slope passes its width over its height'(start, draw) {
    const height = draw.scale(0.05, 2);
    const width = height * draw.between(0.15, 0.6);
    const tiltAt = (share) => {
      const angle = atan((share * width) / height);
      const { ramp, place, lying } = slope(angle, { friction: 1.2 });
      return abs(
        start([ramp, box('block', place(0, height / 2), width, height, lying)])
          .advance(4)
          .read('block.angle') + angle,
      );
    };
    return [atMost('tilt at 98% (rad)', tiltAt(0.98), 1e-3), holds('it tips at 102%', tiltAt(1.02) > 0.1)];
  },

  'a ladder on a smooth wall stands if μs > 1/(2·tan θ)'(start, draw) {
    const [angle, length, kineticShare] = [draw.between(0.8, 1.25), draw.between(1, 6), draw.inTurn(1, 0.7, 0.5)];
    const slipAt = (share) => {
      const staticFriction = share / (2 * tan(angle));
      const surface = { staticFriction, friction: kineticShare * staticFriction };
      const radius = length / 500;
      const centre = [cos(angle), sin(angle)].map((part) => radius + (part * length) / 2);
      const ladder = body(
        'ladder',
        centre,
        { type: 'capsule', length, radius },
        { angle: -angle, mass: 8, ...surface },
      );
      const run = start([floor(surface), box('wall', [-0.5, 5], 1, 10, { ...FIXED, ...SMOOTH }), ladder]).advance(4);
      return run.read('ladder.angle') + angle;
    };
    return [atMost('slip at 103% (rad)', slipAt(1.03), 2e-3), holds('it slips at 97%', slipAt(0.97) > 2e-3)];
  },

  "a Warren truss's members bear what the method of sections gives"(start, draw) {
    const [bays, bay, rise, mass] = [
      draw.whole(3, 12),
      draw.between(0.5, 3),
      draw.between(0.5, 2),
      draw.scale(10, 1e4),
    ];
    const loaded = draw.whole(1, bays - 1);
    // Even nodes make the bottom chord, and odd ones the top.
    const parts = times(2 * bays + 1, (node) => [
      body(
        `node${node}`,
        [(node * bay) / 2, rise * (node % 2)],
        null,
        node === 2 * loaded ? { mass } : { mass: 1, gravityScale: 0 },
      ),
      ...(node > 0 ? [joint(`web${node}`, 'rod', `node${node - 1}`, `node${node}`)] : []),
      ...(node > 1 ? [joint(`chord${node - 1}`, 'rod', `node${node - 2}`, `node${node}`)] : []),
    ]);
    const supports = [
      joint('pin', 'hinge', [0, 0], 'node0'),
      joint('prop', 'rod', [bays * bay, -1], `node${2 * bays}`),
    ];
    const run = start([...parts, ...supports]).advance(1);
    const left = mass * g * (1 - loaded / bays);
    const chordOpposite = (node) => (left * node * bay) / 2 / rise;
    return [
      relative('prop (N)', left - mass * g, run.read('prop.force'), 2e-3),
      relative('end post (N)', (-left * hypot(bay / 2, rise)) / rise, run.read('web1.force'), 2e-3),
      relative('top chord (N)', -chordOpposite(2 * loaded), run.read(`chord${2 * loaded}.force`), 2e-3),
      relative('bottom chord (N)', chordOpposite(2 * loaded - 1), run.read(`chord${2 * loaded - 1}.force`), 2e-3),
    ];
  },

  'equal hangers share a beam as W/n + M·x/Σx²'(start, draw) {
    const [type, count] = [draw.inTurn('rod', 'string', 'spring'), draw.whole(2, 6)];
    const [span, mass] = [draw.between(1, 6), draw.scale(1, 200)];
    const offset = span * draw.between(-0.12, 0.12);
    const places = times(count, (place) => span * (place / (count - 1) - 0.5));
    const hangers = places.map((x, place) => {
      const ends = [[x, 1], on('beam', [x, 0])];
      return type === 'spring'
        ? spring(`hanger${place}`, ...ends, { stiffness: 1000 * mass, damping: 20 * mass })
        : joint(`hanger${place}`, type, ...ends);
    });
    const run = start([box('beam', [0, 0], span, 0.1, { mass, centerOfMass: [offset, 0] }), ...hangers]).advance(2);
    const shareAt = (x) => 1 / count + (offset * x) / sum(places.map((other) => other * other));
    return places.map((x, place) =>
      absolute(`share ${place}`, shareAt(x), run.read(`hanger${place}.force`) / (mass * g), 5e-3),
    );
  },

  'a beam held at both ends loads each by half, and a cantilever its root by W·L/2'(start, draw) {
    const [length, mass] = [draw.between(0.5, 8), draw.scale(0.5, 500)];
    const beam = box('beam', [length / 2, 0], length, 0.1, { mass });
    const root = (type) => ({ ...hingeAt('root', [0, 0], null, beam), type });
    const bridged = (type) =>
      start([beam, root(type), { ...hingeAt('tip', [length, 0], null, beam), type }]).advance(1);
    const cantilever = start([beam, root('weld')]).advance(1);
    return [
      ...['hinge', 'weld'].map((type) =>
        relative(`${type} (N)`, (mass * g) / 2, abs(bridged(type).read('root.force')), 5e-3),
      ),
      relative('moment (N·m)', (mass * g * length) / 2, abs(cantilever.read('root.torque')), 5e-3),
    ];
  },

  'a braced grid of rods hangs without sagging'(start, draw) {
    const [columns, rows, cell] = [draw.whole(18, 28), draw.whole(18, 28), draw.between(0.1, 0.5)];
    const end = (column, row) => (row === 0 ? [column * cell, 0] : `node${column}_${row}`);
    const parts = times(columns * rows, (index) => {
      const [column, row] = [index % columns, 1 + Math.floor(index / columns)];
      const neighbours = [
        end(column, row - 1),
        ...(column > 0 ? [end(column - 1, row), end(column - 1, row - 1)] : []),
      ];
      return [
        body(end(column, row), [column * cell, -row * cell], null, { mass: 1 }),
        ...neighbours.map((from, rod) => joint(`rod${index}_${rod}`, 'rod', from, end(column, row))),
      ];
    });
    return [
      absolute(
        'corner (m)',
        -rows * cell,
        start(parts)
          .advance(0.5)
          .read(`${end(columns - 1, rows)}.y`),
        1e-4,
      ),
    ];
  },

  'boxes that start inside each other part, and gain no speed'(start, draw) {
    const [count, size, share] = [draw.whole(5, 45), draw.scale(0.05, 1), draw.between(0.01, 0.12)];
    const row = times(count, (place) => box(`box${place}`, [place * size * (1 - share), size / 2], size, size, SMOOTH));
    const run = start([floor(SMOOTH), ...row]);
    const fastest = run.greatest(3, () => largest(run, row, 'speed'));
    const length = run.read(`box${count - 1}.x`) - run.read('box0.x');
    return [
      atMost('speed (m/s)', fastest, 0.01),
      atMost('mean overlap, of a box', 1 - length / (count - 1) / size, 5e-3),
    ];
  },
};
