import { Random } from '../../src/math/random';
import { ball, body, box, floor, hingeAt, joint, weightless } from '../physics/run';

const FIXED = { motion: 'static' };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

const bin = (width) => [
  floor({}, width + 2),
  ...[-1, 1].map((side) => box(`wall${side + 1}`, [(side * (width + 1)) / 2, 20], 1, 40, FIXED)),
];

/** Rows centred on x = 0, from the height `bottom` up, each place moved sideways by up to `jitter`. */
function poured({ count, columns, spacing: [across, up], bottom = 1, jitter = 0.04 }, make) {
  const random = new Random(count);
  return times(count, (index) => {
    const x = across * ((index % columns) - (columns - 1) / 2) + random.between(-jitter, jitter);
    return make(`item${index}`, [x, bottom + up * Math.floor(index / columns)], index, random);
  });
}

const regularPolygon = (corners, radius) => ({
  type: 'polygon',
  points: times(corners, (corner) => [[Math.cos, Math.sin].map((of) => radius * of((2 * Math.PI * corner) / corners))]),
});

const tumblingBoxes = () => [
  ...bin(4),
  ...poured({ count: 40, columns: 5, spacing: [0.7, 0.7] }, (id, at, angle) =>
    box(id, at, 0.45, 0.3, { mass: 1, angle }),
  ),
];

const bouncyBalls = () => [
  ...bin(4),
  ...poured({ count: 120, columns: 10, spacing: [0.36, 0.36] }, (id, at) =>
    ball(id, at, 0.13, { mass: 1, restitution: 0.6 }),
  ),
];

const mixedShapes = () => [
  ...bin(10),
  ...poured({ count: 700, columns: 19, spacing: [0.5, 0.5] }, (id, at, index) =>
    index % 2
      ? ball(id, at, 0.1 + 0.02 * (index % 5), { mass: 1, restitution: 0.3 })
      : box(id, at, 0.3, 0.15 + 0.05 * (index % 3), { mass: 1, angle: index }),
  ),
];

function polygonsAndCapsules() {
  const lobes = [-0.1, 0.1].map((x) => ({ type: 'circle', radius: 0.1, offset: [x, 0] }));
  const corner = [
    { type: 'box', width: 0.36, height: 0.1, offset: [0, -0.13] },
    { type: 'box', width: 0.1, height: 0.26, offset: [-0.13, 0.05] },
  ];
  const sorts = [
    ...[3, 5, 6].map((corners) => [regularPolygon(corners, 0.2)]),
    [{ type: 'capsule', length: 0.3, radius: 0.08 }],
    lobes,
    corner,
  ];
  return [
    ...bin(7),
    ...poured({ count: 200, columns: 11, spacing: [0.6, 0.6] }, (id, at, index) =>
      body(id, at, null, { shapes: sorts[index % sorts.length], angle: index, restitution: 0.1 }),
    ),
  ];
}

const dominoes = () => [
  floor({}, 80),
  ...times(100, (index) =>
    box(
      `domino${index}`,
      [0.3 * index - 15, 0.25],
      0.08,
      0.5,
      index === 0 ? { angularVelocity: -3, velocity: [0.75, 0.12] } : {},
    ),
  ),
];

function drum() {
  const staves = times(16, (index) => {
    const angle = (2 * Math.PI * index) / 16;
    const radially = (radius) => ({ type: 'box', angle, offset: [radius * Math.cos(angle), radius * Math.sin(angle)] });
    const paddle = { ...radially(2.75), width: 0.5, height: 0.15 };
    return [{ ...radially(3.15), width: 0.3, height: 1.32 }, ...(index % 4 === 0 ? [paddle] : [])];
  });
  return [
    body('drum', [0, 0], null, { shapes: staves, motion: 'kinematic', angularVelocity: 0.8 }),
    ...poured({ count: 144, columns: 12, spacing: [0.32, 0.32], bottom: -1.76, jitter: 0.02 }, (id, at, index) =>
      index % 2 ? ball(id, at, 0.12) : box(id, at, 0.22, 0.22),
    ),
  ];
}

function galtonBoard() {
  const pegs = times(12, (row) =>
    times(15 - (row % 2), (column) =>
      ball(`peg${row}_${column}`, [0.5 * column - 3.5 + 0.25 * (row % 2), 3 + 0.4 * row], 0.05, FIXED),
    ),
  );
  return [
    ...bin(8),
    ...pegs,
    ...times(15, (index) => box(`divider${index}`, [0.5 * index - 3.5, 1.2], 0.04, 2.4, FIXED)),
    ...poured({ count: 300, columns: 6, spacing: [0.25, 0.25], bottom: 8 }, (id, at) =>
      ball(id, at, 0.07, { restitution: 0.4, friction: 0.1 }),
    ),
  ];
}

const struckWall = () => [
  ...bin(40),
  ...times(15, (row) =>
    times(10 - (row % 2), (column) =>
      box(`brick${row}_${column}`, [0.51 * (column + (row % 2) / 2), 0.125 + 0.25 * row], 0.5, 0.25, { mass: 2 }),
    ),
  ),
  ball('shot', [-12, 4], 0.6, { mass: 300, velocity: [15, 1] }),
];

function smallPiles() {
  const random = new Random(1);
  return [
    floor({}, 260),
    ...times(60, (pile) =>
      times(6, (level) =>
        box(`box${pile}_${level}`, [4 * pile - 120 + random.between(-0.12, 0.12), 0.4 + 0.6 * level], 0.4, 0.3, {
          angle: random.between(-0.5, 0.5),
        }),
      ),
    ),
  ];
}

const planks = () => [
  ...bin(8),
  ...poured({ count: 80, columns: 4, spacing: [1.8, 0.7] }, (id, at, _, random) =>
    box(id, at, random.between(0.8, 1.6), 0.06, { angle: random.between(-0.35, 0.35) }),
  ),
];

function gas() {
  const elastic = { restitution: 1, friction: 0 };
  const walls = [
    [5.5, 0],
    [0, 5.5],
    [-5.5, 0],
    [0, -5.5],
  ].map((at, side) => box(`wall${side}`, at, 1, 12, { ...FIXED, ...elastic, angle: (side * Math.PI) / 2 }));
  return [
    ...walls,
    ...poured({ count: 400, columns: 20, spacing: [0.48, 0.48], bottom: -4.56 }, (id, at, _, random) =>
      ball(id, at, 0.1, { ...elastic, velocity: [2 * random.normal(), 2 * random.normal()] }),
    ),
  ];
}

function ragdoll(id, [x, y]) {
  const torso = box(id, [x, y], 0.36, 0.6, { mass: 20 });
  const head = ball(`${id}_head`, [x, y + 0.45], 0.13, { mass: 3 });
  /** Two bones in line from `root`, each `step` long. */
  const limb = (name, root, step, width, height) => {
    const along = (bones) => [x + root[0] + bones * step[0], y + root[1] + bones * step[1]];
    const bones = times(2, (bone) => box(`${id}_${name}${bone}`, along(bone + 0.5), width, height, { mass: 3 }));
    return bones.flatMap((bone, index) => [
      bone,
      hingeAt(`${bone.id}_pin`, along(index), bones[index - 1] ?? torso, bone),
    ]);
  };
  return [
    torso,
    head,
    hingeAt(`${id}_neck`, [x, y + 0.31], torso, head),
    ...[-1, 1].flatMap((side) => [
      ...limb(`arm${side + 1}`, [0.185 * side, 0.22], [0.31 * side, 0], 0.3, 0.1),
      ...limb(`leg${side + 1}`, [0.1 * side, -0.305], [0, -0.41], 0.13, 0.4),
    ]),
  ];
}

const ragdolls = () => [
  ...bin(10),
  ...poured({ count: 24, columns: 4, spacing: [2.2, 2.2], bottom: 1.5, jitter: 0.2 }, ragdoll),
];

function loadedBridge() {
  const pins = times(31, (index) => [[0.5 * index - 7.5, -1.2 * Math.sin((Math.PI * index) / 30)]]);
  const piers = [-8, 8].map((x, side) => box(`pier${side}`, [x, 0], 0.9, 6, FIXED));
  const deck = times(30, (index) => {
    const [[x0, y0], [x1, y1]] = [pins[index], pins[index + 1]];
    return box(`plank${index}`, [(x0 + x1) / 2, (y0 + y1) / 2], 0.48, 0.12, {
      mass: 2,
      angle: Math.atan2(y1 - y0, x1 - x0),
    });
  });
  const spans = [piers[0], ...deck, piers[1]];
  return [
    ...spans,
    ...pins.map((pin, index) => hingeAt(`pin${index}`, pin, spans[index], spans[index + 1])),
    ...poured({ count: 60, columns: 15, spacing: [0.7, 0.7] }, (id, at) => box(id, at, 0.45, 0.45, { mass: 1 })),
  ];
}

/** Its wheels stand on the height `y`. */
function truck([x, y], speed) {
  const shapes = [
    { type: 'box', width: 3, height: 0.2 },
    { type: 'box', width: 0.1, height: 0.7, offset: [-1.45, 0.45] },
    {
      type: 'polygon',
      points: [
        [0.6, 0.1],
        [1.5, 0.1],
        [1.2, 0.8],
        [0.6, 0.8],
      ],
    },
  ];
  const wheels = [-1.1, 1.1].flatMap((offset, index) => [
    ball(`wheel${index}`, [x + offset, y + 0.4], 0.4, { mass: 20, friction: 1 }),
    joint(`axle${index}`, 'wheel', { object: 'chassis', point: [offset, -0.5] }, `wheel${index}`, {
      spring: { stiffness: 15000, damping: 800 },
      limits: { min: -0.2, max: 0.2 },
      motor: { speed: -speed / 0.4, maxTorque: 300 },
    }),
  ]);
  const cargo = times(6, (index) =>
    box(`cargo${index}`, [x - 1 + 0.55 * (index % 3), y + 1.15 + 0.3 * Math.floor(index / 3)], 0.45, 0.3, { mass: 10 }),
  );
  return [body('chassis', [x, y + 0.9], null, { shapes, mass: 200 }), ...wheels, ...cargo];
}

function vehicle() {
  const height = (x) => (x < 0 ? 0 : 0.8 * (1 - Math.cos(x / 3)) + 0.06 * (1 - Math.cos(2.3 * x)));
  const points = times(201, (index) => [[0.5 * index - 10, height(0.5 * index - 10)]]);
  return [
    body('terrain', [0, 0], { type: 'chain', points }, { ...FIXED, friction: 0.9 }),
    ...truck([-4, 0], 5),
    ...times(10, (index) => box(`stone${index}`, [8 + 4 * index, height(8 + 4 * index) + 0.2], 0.2, 0.15, { mass: 2 })),
  ];
}

/** A Warren truss of hinged deck plates and rods, on a hinge and a hanger, which the truck crosses. */
function truss() {
  const [bays, bay, rise] = [12, 2, 2.5];
  const deck = times(bays, (index) =>
    box(`deck${index}`, [bay * (index + 0.5), -0.1], bay, 0.2, { mass: 40, friction: 0.9 }),
  );
  const tops = times(bays, (index) =>
    ball(`top${index}`, [bay * (index + 0.5), rise], 0.1, { mass: 10, collidesWith: 0 }),
  );
  const end = (index, side) => ({ object: `deck${index}`, point: [(side * bay) / 2, 0] });
  return [
    ...[-10.02, bays * bay + 10.02].map((x, side) => box(`bank${side}`, [x, -2], 20, 4, { ...FIXED, friction: 0.9 })),
    ...deck,
    ...tops,
    ...times(bays, (index) => [
      hingeAt(`pin${index}`, [bay * index, -0.1], deck[index - 1], deck[index]),
      ...[-1, 1].map((side) => joint(`web${index}_${side + 1}`, 'rod', end(index, side), `top${index}`)),
      ...(index > 0 ? [joint(`chord${index}`, 'rod', `top${index - 1}`, `top${index}`)] : []),
    ]),
    joint('hanger', 'rod', [bays * bay, -3], end(bays - 1, 1)),
    ...truck([-2, 0], 2.8),
  ];
}

export const EVERYDAY_SCENES = [
  { name: '40 tumbling boxes', objects: tumblingBoxes },
  { name: '120 bouncy balls', objects: bouncyBalls },
  { name: '700 mixed shapes', objects: mixedShapes },
  { name: '200 polygons, capsules and compounds', objects: polygonsAndCapsules },
  { name: '100 dominoes', objects: dominoes },
  { name: 'Turning drum of 144', objects: drum },
  { name: 'Galton board of 300', objects: galtonBoard },
  { name: 'Wall of 143 bricks, struck', objects: struckWall },
  { name: '60 small piles', objects: smallPiles },
  { name: '80 planks', objects: planks },
  { name: 'Gas of 400', objects: gas, world: weightless },
  { name: '24 ragdolls', objects: ragdolls },
  { name: 'Bridge under 60 crates', objects: loadedBridge },
  { name: 'Vehicle on terrain', objects: vehicle },
  { name: 'Truss under a truck', objects: truss },
];
