export const [BLUE, SKY, GREEN, YELLOW, AMBER, ORANGE, PINK] = [
  '#3479c0',
  '#56aee6',
  '#2fae88',
  '#ecd94f',
  '#f0a830',
  '#e56f3f',
  '#d385b2',
];

export const box = (id, position, width, height, fields = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'box', width, height }],
  ...fields,
});

export const disc = (id, position, radius, fields = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'circle', radius }],
  ...fields,
});

export const STATIC = { motion: 'static' };

const SLOPE = Math.PI / 6;
const FOOT = -0.9;

/** The point `along` the ramp from its foot, and `above` its surface. */
const onRamp = (along, above) => [
  FOOT - along * Math.cos(SLOPE) + above * Math.sin(SLOPE),
  along * Math.sin(SLOPE) + above * Math.cos(SLOPE),
];

const crates = [SKY, PINK, YELLOW].flatMap((color, row) =>
  Array.from({ length: 3 - row }, (_, column) => ({
    color,
    position: [4.1 + 0.52 * column + 0.26 * row, 0.25 + 0.5 * row],
  })),
);

/** A little of everything, for pictures of the whole window. */
export const SAMPLER = {
  objects: [
    box('floor', [0, -0.15], 12, 0.3, STATIC),
    box('beam', [2.4, 4.9], 7.2, 0.2, STATIC),
    {
      id: 'ramp',
      kind: 'body',
      ...STATIC,
      shapes: [{ type: 'polygon', points: [[-6, 0], [FOOT, 0], onRamp((FOOT + 6) / Math.cos(SLOPE), 0)] }],
      friction: 0.3,
    },
    box('block', onRamp(5.2, 0.3), 0.9, 0.6, { angle: -SLOPE, mass: 2, friction: 0.3, color: AMBER, showForces: true }),
    box('weight', [-0.4, 3.3], 0.6, 0.6, { mass: 1, color: GREEN }),
    {
      id: 'spring',
      kind: 'spring',
      a: { point: [-0.4, 4.8] },
      b: { object: 'weight', point: [0, 0.3] },
      stiffness: 30,
    },
    disc('ball', [3.35, 3.45], 0.3, { mass: 2, color: BLUE, trail: { style: 'dots', interval: 0.1 } }),
    { id: 'rope', kind: 'rope', a: { point: [1.9, 4.8] }, b: { object: 'ball' } },
    {
      id: 'curtain',
      kind: 'cloth',
      position: [3.9, 4.8],
      width: 1.9,
      height: 2.5,
      columns: 13,
      rows: 16,
      pins: [0, 4, 8, 12].map((column) => [column, 0]),
      color: ORANGE,
    },
    ...crates.map(({ position, color }, index) => box(`crate${index + 1}`, position, 0.5, 0.5, { color })),
    { id: 'heights', kind: 'plot', name: 'Height', curves: [{ formula: 'weight.y' }, { formula: 'ball.y' }] },
  ],
};
