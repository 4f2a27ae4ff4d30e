// How the cost of one island grows with its joints: ten times as many, over 120 steps, the median of three runs.
import { ball, body, joint, rope } from '../physics/run';
import { check } from './app/measure';
import { sceneOf } from './core-scenes';
import { isWanted, median, plumb, race, RUNS, STEPS } from './race';

const MOST_RATIO = 20;

/** A spinning hub, with a bob on each rod. */
const spokes = (count) => [
  ball('hub', [0, 0], 0.5, { mass: count, angularVelocity: 2 }),
  joint('axle', 'hinge', [0, 0], 'hub'),
  ...Array.from({ length: count }, (_, index) => {
    const [x, y] = [Math.cos, Math.sin].map((of) => of((2 * Math.PI * index) / count));
    return [
      body(`bob${index}`, [1.5 * x, 1.5 * y], null, { mass: 0.2, velocity: [-3 * y, 3 * x] }),
      joint(`rod${index}`, 'rod', { object: 'hub', point: [0.5 * x, 0.5 * y] }, `bob${index}`),
    ];
  }).flat(),
];

/** A square of braced cells, which swings from a corner. */
function lattice(nodes) {
  const side = Math.round(Math.sqrt(nodes));
  const name = (column, row) => `node${column}_${row}`;
  const parts = Array.from({ length: side * side }, (_, index) => {
    const [column, row] = [index % side, Math.floor(index / side)];
    const neighbours = [
      [column - 1, row],
      [column, row - 1],
      [column - 1, row - 1],
    ].filter((at) => Math.min(...at) >= 0);
    return [
      body(name(column, row), [0.5 * column, -0.5 * row], null, { mass: 1, motion: index ? 'dynamic' : 'static' }),
      ...neighbours.map((at, rod) => joint(`rod${index}_${rod}`, 'rod', name(...at), name(column, row))),
    ];
  });
  return parts.flat();
}

/** A Warren girder of two nodes a bay, which swings from one end. */
const girder = (nodes) =>
  Array.from({ length: nodes }, (_, index) => [
    body(`node${index}`, [0.5 * index, -0.8 * (index % 2)], null, { mass: 1, motion: index ? 'dynamic' : 'static' }),
    ...[1, 2]
      .filter((back) => back <= index)
      .map((back) => joint(`rod${index}_${back}`, 'rod', `node${index - back}`, `node${index}`)),
  ]).flat();

const swing = (segments) => [
  ball('bob', [3, -4], 0.1, { mass: 2 }),
  rope('rope', [0, 0], 'bob', { segments, mass: 0.5 }),
];

const FAMILIES = [
  { name: 'rods on one body', objects: spokes, size: 20 },
  { name: 'nodes of a girder truss', objects: girder, size: 40 },
  { name: 'nodes of a square truss', objects: lattice, size: 36 },
  { name: 'segments of a rope', objects: swing, size: 30 },
];

for (const { name, objects, size } of FAMILIES.filter(isWanted)) {
  const engines = [size, 10 * size].map(
    (count) => () => plumb(sceneOf({ objects: objects(count), world: { sleep: false } })),
  );
  // The first race only warms the code.
  const [, ...timed] = Array.from({ length: RUNS + 1 }, () => race(undefined, engines, undefined, STEPS / 5));
  const ratio = median(timed.map(([small, large]) => large.milliseconds / small.milliseconds));
  const times = timed[0].map(({ milliseconds }) => milliseconds.toPrecision(2)).join(' to ');
  check(
    `Ten times ${size} ${name}`,
    `${ratio.toFixed(1)} times`,
    `at most ${MOST_RATIO}; ${times} ms a step`,
    ratio <= MOST_RATIO,
  );
}
