import { createScene } from '../../src/scene/scene';
import { box, floor, joint } from '../physics/run';
import { pouredBalls } from './app/scenes';

export function pyramid(base, world = { sleep: false }, left = 0) {
  const boxes = Array.from({ length: base }, (_, row) =>
    Array.from({ length: base - row }, (_, column) =>
      box(`box${left}_${row}_${column}`, [left + column + row / 2 - base / 2, row + 0.5], 1, 1, { friction: 0.6 }),
    ),
  ).flat();
  return {
    objects: [{ ...floor({ friction: 0.6 }, 2 * base), id: `floor${left}`, position: [left, -0.5] }, ...boxes],
    world,
  };
}

function chains(count, bars) {
  const objects = Array.from({ length: count }, (_, chain) =>
    Array.from({ length: bars }, (_, bar) => {
      const id = `bar${chain}_${bar}`;
      const above = bar === 0 ? [0, chain] : { object: `bar${chain}_${bar - 1}`, point: [0.125, 0] };
      return [
        box(id, [0.25 * bar + 0.125, chain], 0.25, 0.05, { collidesWith: 0 }),
        joint(`hinge${chain}_${bar}`, 'hinge', above, { object: id, point: [-0.125, 0] }),
      ];
    }),
  ).flat(2);
  return { objects, world: { sleep: false } };
}

const cloth = (nodes) => ({
  objects: [
    {
      id: 'cloth',
      kind: 'cloth',
      width: 0.05 * (nodes - 1),
      height: 0.05 * (nodes - 1),
      columns: nodes,
      rows: nodes,
      mass: 0.01 * nodes * nodes,
      pins: Array.from({ length: nodes }, (_, column) => [column, 0]),
    },
  ],
  world: { sleep: false },
});

export const sceneOf = ({ objects, world }) => createScene(objects, world);
const idsLike = (scene, prefix) => scene.order.filter((id) => id.startsWith(prefix));

/** In millimetres, of each two touching balls of radius 0.1 m; infinite if one has left the bin. */
function overlaps(read, scene) {
  const balls = idsLike(scene, 'ball')
    .map((id) => [read(`${id}.x`), read(`${id}.y`)])
    .sort(([a], [b]) => a - b);
  if (balls.some(([x, y]) => !(Math.abs(x) < 6 && y > 0))) return [Infinity];
  const depths = [];
  balls.forEach(([x, y], index) => {
    for (let other = index + 1; other < balls.length && balls[other][0] - x < 0.2; other++) {
      depths.push(1000 * (0.2 - Math.hypot(balls[other][0] - x, balls[other][1] - y)));
    }
  });
  return depths.filter((depth) => depth > 0);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** `faults` measure quality, lower being better. They are taken at the end, or as the worst seen if `throughout`. */
export const CORE_SCENES = [
  {
    name: 'Pyramid, 820 boxes',
    scene: () => sceneOf(pyramid(40)),
    faults: [{ label: 'top sinks (mm)', measure: (read) => 1000 * (39.5 - read('box0_39_0.y')), most: 72.5 }],
    mostRatio: 1.3,
    mostMegabytes: 21,
  },
  {
    name: '5,000 balls',
    scene: () => sceneOf({ ...pouredBalls(5000), world: { sleep: false } }),
    faults: [
      { label: 'worst overlap (mm)', measure: (read, scene) => Math.max(0, ...overlaps(read, scene)), most: 39.5 },
      { label: 'mean overlap (mm)', measure: (read, scene) => mean(overlaps(read, scene)), most: 8.5 },
    ],
    mostRatio: 1.3,
    mostMegabytes: 58,
  },
  {
    name: '60×60 cloth',
    scene: () => sceneOf(cloth(60)),
    faults: [{ label: 'stretch (%)', measure: (read) => 100 * read('cloth.stretch'), most: 1.25 }],
    mostRatio: 1,
    mostMegabytes: 40,
  },
  {
    name: '50 chains of 40 bars',
    scene: () => sceneOf(chains(50, 40)),
    faults: [
      {
        label: 'widest gap (mm)',
        // The chains are all alike, so one speaks for them.
        measure: (read, scene) => 1000 * Math.max(...idsLike(scene, 'hinge0_').map((id) => read(`${id}.length`))),
        most: 0.00015,
      },
    ],
    throughout: true,
    /** For finding the substeps at which Box2D is as tight. */
    sample: () => sceneOf(chains(1, 40)),
    mostRatio: 1,
    mostMegabytes: 18,
  },
];
