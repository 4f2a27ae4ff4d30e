// Small scenes, lopsided on purpose, in which each field with a place, a direction or a sense of turning has an effect.
const body = (id, position, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'box', width: 0.6, height: 0.2 }],
  collidesWith: 0,
  ...more,
});
const driven = (id, position, more) => body(id, position, { motion: 'kinematic', angle: 0.3, ...more });
const on = (object, point = [0, 0]) => ({ object, point });
const joint = (id, type, a, b, more = {}) => ({ id, kind: 'joint', type, a, b, ...more });
const field = (id, type, more) => ({ id, kind: 'field', type, ...more });

const track = {
  id: 'track',
  kind: 'path',
  smooth: true,
  points: [
    [0, 2],
    [1, 0.5],
    [3, 1],
  ],
  handles: [
    null,
    [
      [-0.5, 0.2],
      [0.5, -0.2],
    ],
    null,
  ],
};

export const MECHANISMS = {
  'thrown and pushed bodies': [
    body('thrown', [1, 2], { angle: 0.4, velocity: [2, 1], angularVelocity: 3, centerOfMass: [0.1, 0.05] }),
    body('pushed', [-1, 0], { force: [0.3, 0.1], torque: 0.01 }),
    body('rocket', [3, 0], { angle: 1, force: [0.3, 0.5], forceFrame: 'body' }),
    body('odd', [0, -3], {
      angularVelocity: 2,
      shapes: [
        {
          type: 'polygon',
          offset: [0.2, 0.1],
          angle: 0.5,
          points: [
            [0, 0],
            [2, 0],
            [0, 1],
          ],
          holes: [
            [
              [0.1, 0.1],
              [0.6, 0.1],
              [0.1, 0.4],
            ],
          ],
        },
        { type: 'capsule', offset: [-0.5, 0.3], angle: 0.2, length: 1, radius: 0.1 },
      ],
    }),
  ],
  'a conveyor': [
    { id: 'belt', kind: 'body', motion: 'static', surfaceSpeed: 1, shapes: [{ type: 'box', width: 8, height: 1 }] },
    { id: 'ball', kind: 'body', position: [0.5, 0.8], shapes: [{ type: 'circle', radius: 0.3 }] },
  ],
  drives: [
    driven('straight', [0, 0], { drive: { type: 'velocity', direction: 0.7 } }),
    driven('facing', [0, 1], { drive: { type: 'velocity', direction: 2, face: true } }),
    driven('speeding', [1, 0], {
      velocity: [0, 1],
      drive: { type: 'acceleration', acceleration: [1, -2], face: true },
    }),
    driven('circling', [2, 0], {
      drive: { type: 'circle', center: [1, 1], radiusY: 0.5, tilt: 0.3, startAngle: 1, arc: { sweep: 0.5 } },
    }),
    driven('gliding', [3, 0], { drive: { type: 'glide', toward: 'target', target: [4, 3] } }),
    track,
    driven('following', [0, 2], { follow: { path: 'track', offset: 0.1, face: true } }),
  ],
  hinges: [
    body('arm', [1, 0]),
    joint('limited', 'hinge', { point: [0.7, 0] }, on('arm', [-0.3, 0]), {
      referenceAngle: 0.2,
      limits: { min: -0.6, max: 0.1 },
    }),
    body('crank', [3, 0]),
    joint(
      'motor',
      'hinge',
      on('crank', [0.3, 0]),
      { point: [3.3, 0] },
      { motor: { speed: 2 }, referenceAngle: -0.1, limits: { min: 0, max: 1 } },
    ),
    body('flap', [3, 0.2]),
    joint('sprung', 'hinge', on('crank', [-0.3, 0.1]), on('flap', [-0.3, -0.1]), {
      referenceAngle: 0.1,
      spring: { stiffness: 0.5, rest: 0.4 },
    }),
    body('sign', [5, 0]),
    joint('welded', 'weld', { point: [4.7, 0] }, on('sign', [-0.3, 0]), { spring: { stiffness: 0.3, rest: 0.5 } }),
  ],
  'slides and a pulley': [
    body('sled', [0, 0], { angle: 0.3 }),
    joint('slope', 'slider', { point: [0, 0] }, on('sled'), {
      axis: [2, -1],
      limits: { min: -1, max: 0.6 },
      motor: { speed: 1.2 },
    }),
    body('tyre', [0, 0]),
    joint('axle', 'wheel', on('sled'), on('tyre'), {
      axis: [0.2, 1],
      spring: { stiffness: 5, rest: 0.2 },
      motor: { speed: 3 },
    }),
    body('light', [2, 0], { mass: 1 }),
    body('heavy', [4.2, 0], { mass: 3 }),
    joint('hoist', 'pulley', on('light', [0.1, 0.1]), on('heavy'), {
      over: [
        [2, 2],
        [4, 3],
      ],
      ratio: 1.5,
    }),
    track,
    body('bead', [0, 2]),
    joint('wire', 'rail', { object: 'track' }, on('bead')),
  ],
  'a rack and pinion': [
    body('pinion', [0, 1]),
    body('rack', [0.5, 0]),
    joint('axle', 'hinge', { point: [0, 1] }, on('pinion'), { motor: { speed: 2 } }),
    joint('guide', 'slider', { point: [0.5, 0] }, on('rack'), { limits: { min: -2, max: 3 } }),
    joint('mesh', 'gear', on('pinion'), on('rack'), { jointA: 'axle', jointB: 'guide', ratio: -1.25 }),
  ],
  'a spring and ropes': [
    body('bob', [1, 0]),
    { id: 'coil', kind: 'spring', stiffness: 3, length: 0.5, a: { point: [0, 1] }, b: on('bob', [0.2, 0.1]) },
    body('load', [5, 0]),
    {
      id: 'cord',
      kind: 'rope',
      segments: 4,
      stiffness: 20,
      collidesWith: 0,
      a: { point: [3, 1] },
      via: [[4, 1.2]],
      b: on('load', [0.1, 0.1]),
    },
  ],
  cloth: [
    driven('pole', [2, 0], { velocity: [0.5, 0] }),
    {
      id: 'sheet',
      kind: 'cloth',
      angle: 0.2,
      width: 2,
      height: 1,
      columns: 4,
      rows: 3,
      stiffness: 30,
      collidesWith: 0,
      pins: [[0, 0]],
      bodyPins: [{ node: [3, 0], object: 'pole' }],
    },
    body('tassel', [1, -2]),
    { id: 'thread', kind: 'spring', stiffness: 5, a: { object: 'sheet', at: [0.5, 1] }, b: on('tassel') },
  ],
  fields: [
    body('leaf', [1, 1]),
    field('wind', 'uniform', { vector: [3, 1], position: [1, 0], region: { type: 'circle', radius: 5 } }),
    field('well', 'central', { position: [-2, 1] }),
    field('whirl', 'vortex', { position: [0, -3] }),
    field('stream', 'drag', { linear: 0.1, flow: [-1, 2] }),
  ],
};
