import { CLOTH_NODE, ROPE_NODE } from '../../../src/sim/blocks';
import { absolute, ball, body, dt, g, relative, rope } from '../run';

const topRow = (columns) => Array.from({ length: columns }, (_, column) => [column, 0]);
const cloth = (fields) => ({ id: 'cloth', kind: 'cloth', position: [0, 0], ...fields });

/** The parameter a of y = a·cosh(x/a) for a rope of this length between level pins, by bisection. */
function catenaryParameter(span, length) {
  let [low, high] = [span / 50, span * 50];
  for (let round = 0; round < 80; round++) {
    const a = (low + high) / 2;
    [low, high] = 2 * a * Math.sinh(span / (2 * a)) > length ? [a, high] : [low, a];
  }
  return low;
}

export const softCases = [
  {
    name: '1 kg rope, 5 m, 50 segments, swinging',
    example: { length: 5, segments: 50, loads: [100, 1000] },
    vary: (random) => ({
      length: random.between(1, 8),
      segments: Math.round(random.between(10, 60)),
      loads: [10 ** random.between(1, 3)],
    }),
    variations: 2,
    measure: (start, { length, segments, loads }) =>
      loads.map((mass) => {
        const run = start([
          ball('load', [length, 0], 0.2, { mass }),
          rope('rope', [0, 0], 'load', { segments, mass: 1 }),
        ]);
        return absolute(
          `${Math.round(mass)} kg: worst stretch in 5 s`,
          0,
          run.greatest(5, () => run.read('rope.length') / length - 1),
          1e-3,
        );
      }),
  },
  {
    name: 'The same rope hanging 100 kg, settled by drag',
    example: { mass: 100 },
    vary: (random) => ({ mass: random.between(5, 300) }),
    variations: 1,
    measure(start, { mass }) {
      const objects = [
        ball('load', [1.4, -4.8], 0.2, { mass }),
        rope('rope', [0, 0], 'load', { segments: 50, mass: 1 }),
      ];
      return [
        relative(
          'force at the top (N)',
          (mass + 1) * g,
          start(objects, { air: { linear: 1.5 * mass } })
            .advance(10)
            .read('rope.force'),
          5e-3,
        ),
      ];
    },
  },
  {
    name: 'Slack rope snaps taut under 100 times its mass',
    example: { from: [1, 0], segments: 50, mass: 100 },
    vary: (random) => ({
      from: [random.between(0, 3), random.between(-3, 2)],
      segments: Math.round(random.between(10, 50)),
      mass: 10 ** random.between(1, 3),
    }),
    measure(start, { from, segments, mass }) {
      const run = start([
        ball('load', from, 0.1, { mass }),
        rope('rope', [0, 0], 'load', { length: 5, segments, mass: 1 }),
      ]);
      const before = run.read('world.energy');
      let gain = 0;
      const reach = run.greatest(3, () => {
        gain = Math.max(gain, run.read('world.energy') - before);
        return Math.hypot(...run.point('load'));
      });
      return [
        absolute('reach beyond its length (m)', 0, Math.max(0, reach - 5), 5e-3),
        // It snaps between two steps, and is only seen at them.
        absolute('farthest reach seen (m)', 5, reach, 10 * dt),
        absolute('greatest energy gain, of mgL', 0, gain / (mass * g * 5), 1e-4),
      ];
    },
  },
  {
    name: 'Slack rope between two pins, settled by drag',
    example: { span: 4, length: 5, segments: 40 },
    vary: (random) => ({ span: random.between(2, 4.5), length: 5, segments: 2 * Math.round(random.between(15, 30)) }),
    variations: 2,
    measure(start, { span, length, segments }) {
      // It starts as an upturned V, far from where it should end.
      const via = [[0, Math.sqrt(length ** 2 - span ** 2) / 2]];
      const run = start([rope('rope', [-span / 2, 0], [span / 2, 0], { via, length, segments, mass: 1 })], {
        air: { linear: 3 },
      }).advance(10);
      const a = catenaryParameter(span, length);
      const sag = a * Math.cosh(span / (2 * a)) - a;
      const errors = run.nodes('rope', ROPE_NODE.size).map(([x, y]) => Math.abs(y - (a * Math.cosh(x / a) - a - sag)));
      return [absolute('worst distance from the catenary, of the sag', 0, Math.max(...errors) / sag, 1e-2)];
    },
  },
  {
    name: '2 kg and 3 kg on a rope over a smooth peg',
    example: { light: 2, heavy: 3 },
    vary: (random) => ({ light: random.between(1, 2), heavy: random.between(2.5, 4) }),
    variations: 2,
    measure(start, { light, heavy }) {
      const via = Array.from({ length: 25 }, (_, i) => [
        -0.512 * Math.cos((Math.PI * i) / 24),
        0.512 * Math.sin((Math.PI * i) / 24),
      ]);
      const loads = [
        body('light', [-0.512, -3], null, { mass: light }),
        body('heavy', [0.512, -3], null, { mass: heavy }),
      ];
      const line = rope('rope', 'light', 'heavy', { via, segments: 80, mass: 0.02, thickness: 0.02, friction: 0 });
      const run = start([ball('peg', [0, 0], 0.5, { motion: 'static' }), ...loads, line]);
      const early = run.advance(0.2).read('light.vy');
      return [
        relative(
          'acceleration (m/s²)',
          (g * (heavy - light)) / (heavy + light + 0.02),
          (run.advance(0.6).read('light.vy') - early) / 0.6,
          2e-2,
        ),
      ];
    },
  },
  {
    name: 'Mass on an elastic rope',
    example: { mass: 2, stiffness: 200 },
    vary: (random) => ({ mass: random.between(1, 5), stiffness: random.between(100, 1000) }),
    variations: 2,
    measure(start, { mass, stiffness }) {
      const sag = (mass * g) / stiffness;
      const run = start([
        ball('bob', [0, -2 - 1.5 * sag], 0.1, { mass }),
        rope('rope', [0, 0], 'bob', { length: 2, stiffness, mass: 0.01, segments: 10 }),
      ]);
      return [
        relative(
          'period (s)',
          2 * Math.PI * Math.sqrt((mass + 0.01 / 3) / stiffness),
          run.period(5, () => run.read('bob.y') + 2 + sag),
          5e-3,
        ),
      ];
    },
  },
  {
    name: '60×60 cloth hung by its top row',
    example: { nodes: 60, size: 2.95, mass: 36 },
    vary: (random) => ({
      nodes: Math.round(random.between(10, 30)),
      size: random.between(0.3, 3),
      mass: random.between(0.1, 10),
    }),
    variations: 2,
    measure(start, { nodes, size, mass }) {
      const run = start([cloth({ width: size, height: size, columns: nodes, rows: nodes, mass, pins: topRow(nodes) })]);
      return [
        absolute(
          'worst stretch in 5 s',
          0,
          run.greatest(5, () => run.read('cloth.stretch')),
          3e-2,
        ),
        relative('force of the pins (N)', mass * g, run.read('cloth.force'), 1e-2),
      ];
    },
  },
  {
    name: 'Tearable cloth under a slowly rising load',
    example: { tearForce: 20 },
    vary: (random) => ({ tearForce: random.between(10, 100) }),
    variations: 2,
    measure(start, { tearForce }) {
      // Two threads hang from the pins. A soft spring on each is drawn down by a kinematic body.
      const pulls = [0, 1].map((side) => ({
        id: `pull${side}`,
        kind: 'spring',
        a: { object: 'cloth', at: [side, 1] },
        b: { object: 'winch', point: [side * 0.2, 0] },
        stiffness: tearForce / 4,
      }));
      const strip = cloth({ width: 0.2, height: 1, columns: 2, rows: 6, mass: 0.12, pins: topRow(2), tearForce });
      const run = start([strip, body('winch', [0, -2], null, { motion: 'kinematic', velocity: [0, -1] }), ...pulls]);
      return [
        relative(
          'greatest load on a thread (N)',
          tearForce,
          run.greatest(6, () => run.read('cloth.force') / 2),
          0.1,
        ),
      ];
    },
  },
  {
    name: 'A piece cut off a cloth',
    example: { nodes: 12 },
    measure(start, { nodes }) {
      const run = start([
        cloth({
          width: 1,
          height: 1,
          columns: nodes,
          rows: nodes,
          shearStiffness: 50,
          bendingStiffness: 10,
          pins: topRow(nodes),
        }),
      ]).advance(2);
      const meanHeight = () =>
        run
          .nodes('cloth', CLOTH_NODE.size)
          .slice(6 * nodes)
          .reduce((sum, [, y]) => sum + y, 0) /
        (6 * nodes);
      run.simulation.input({ type: 'cut', from: [-1, -0.5], to: [2, -0.5] });
      const before = meanHeight();
      run.advance(1);
      return [relative('fall in 1 s (m)', g / 2, before - meanHeight(), 2e-3)];
    },
  },
  {
    name: "Ball of the cloth's own mass dropped on a hammock",
    example: { columns: 30, rows: 5, radius: 0.3, height: 1 },
    vary: (random) => ({
      columns: Math.round(random.between(15, 40)),
      rows: Math.round(random.between(2, 10)),
      radius: random.between(0.1, 0.4),
      height: random.between(0.5, 3),
    }),
    measure(start, { columns, rows, radius, height }) {
      const hammock = cloth({
        position: [-1.5, 0],
        width: 3,
        height: 0.5,
        columns,
        rows,
        mass: 2,
        pins: [
          [0, 0],
          [columns - 1, 0],
        ],
      });
      const run = start([hammock, ball('ball', [0.1, height + radius], radius, { mass: 2 })]).advance(4);
      const [x, y] = run.point('ball');
      const nearest = Math.min(
        ...run.nodes('cloth', CLOTH_NODE.size).map(([nodeX, nodeY]) => Math.hypot(nodeX - x, nodeY - y)),
      );
      return [
        absolute('depth of the ball below the pins (m)', 0, Math.max(0, -y), 0.5),
        absolute('deepest node inside it (m)', 0, Math.max(0, radius - nearest), 0),
      ];
    },
  },
];
