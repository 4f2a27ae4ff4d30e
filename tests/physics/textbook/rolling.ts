import { absolute, ball, body, box, dt, floor, g, joint, relative } from '../run';
import { abs, acos, atan, atMost, cos, FIXED, hypot, max, PI, sin, slope, SMOOTH, sqrt, tan, times } from './parts';

export const rollingLaws = {
  'a bead leaves a smooth dome at cos θ = (2 + v²/gR)/3'(start, draw) {
    const dome = draw.scale(0.08, 3);
    const radius = dome * draw.between(0.03, 0.2);
    const [reach, pace] = [dome + radius, draw.between(0.02, 0.3)];
    const bead = ball('bead', [0, reach], radius, { ...SMOOTH, velocity: [pace * sqrt(g * reach), 0] });
    const run = start([ball('dome', [0, 0], dome, { ...FIXED, ...SMOOTH }), bead]).advance(7 * sqrt(reach / g));
    return [relative('vx in flight (m/s)', sqrt(g * reach * ((2 + pace ** 2) / 3) ** 3), run.read('bead.vx'), 3e-3)];
  },

  'a bead runs down a cycloid in π·√(a/g)'(start, draw) {
    const [size, pieces] = [draw.scale(0.3, 3), draw.whole(60, 100)];
    const points = times(pieces + 1, (piece) => {
      const turn = (2 * PI * piece) / pieces;
      return [[size * (turn - sin(turn)), size * (cos(turn) - 1)]];
    });
    const wire = { id: 'wire', kind: 'path', points, smooth: true };
    const run = start([wire, ball('bead', [0, 0], 0.02), joint('threaded', 'rail', 'wire', 'bead')]);
    run.advance(3, () => run.read('bead.x') > PI * size);
    const arrival = run.time - (run.read('bead.x') - PI * size) / run.read('bead.vx');
    return [relative('time (s)', PI * sqrt(size / g), arrival, 3e-3)];
  },

  'a smooth wedge recoils at m·g·sin θ·cos θ/(M + m·sin²θ)'(start, draw) {
    const [angle, mass] = [draw.between(0.25, 0.7), draw.scale(0.1, 30)];
    const { place, lying } = slope(angle, SMOOTH);
    const [x, y] = place(-6.5, 0.1);
    const points = [
      [-8, 0],
      [0, 0],
      [-8, 8 * tan(angle)],
    ];
    const wedge = body('wedge', [0, 0], { type: 'polygon', points }, { mass: 1, ...SMOOTH });
    const run = start([floor(SMOOTH), wedge, box('block', [x, y], 0.5, 0.2, { mass, ...lying })]).advance(0.5);
    const recoil = (mass * g * sin(angle) * cos(angle)) / (1 + mass * sin(angle) ** 2);
    return [relative('acceleration (m/s²)', recoil, -run.read('wedge.vx') / run.time, 2e-3)];
  },

  'a smooth ladder leaves the wall at two thirds of its height'(start, draw) {
    const [angle, length] = [draw.between(0.9, 1.35), draw.between(1, 6)];
    const radius = length / 400;
    const centre = [cos(angle), sin(angle)].map((part) => radius + (part * length) / 2);
    const fields = { angle: -angle, mass: 6, inertia: length ** 2 / 2, ...SMOOTH };
    const ladder = body('ladder', centre, { type: 'capsule', length, radius }, fields);
    const run = start([floor(SMOOTH), box('wall', [-0.5, 5], 1, 10, { ...FIXED, ...SMOOTH }), ladder]);
    run.advance(3 * sqrt(length / g));
    return [relative('vx (m/s)', sqrt(g * length * sin(angle) ** 3) / 3, run.read('ladder.vx'), 3e-3)];
  },

  "a rocking block keeps 1 − 1.5·sin²α of its spin at each landing, as Housner's does"(start, draw) {
    const height = draw.scale(0.4, 2.5);
    const width = height * draw.between(0.15, 0.33);
    const slenderness = atan(width / height);
    const tilt = slenderness * draw.between(0.35, 0.75);
    const centre = [0, (hypot(width, height) / 2) * cos(slenderness - tilt)];
    const run = start([floor({ friction: 1.2 }), box('block', centre, width, height, { angle: tilt, friction: 1.2 })]);
    const kept = (1 - 1.5 * sin(slenderness) ** 2) ** 2;
    const next = slenderness - acos(cos(slenderness) + kept * (cos(slenderness - tilt) - cos(slenderness)));
    return [
      relative(
        'next tilt (rad)',
        next,
        run.greatest(2, () => -run.read('block.angle')),
        0.02,
      ),
    ];
  },

  'a pole on its tip topples as cosh of the time'(start, draw) {
    const [tilt, length] = [draw.scale(3e-5, 1e-3), draw.between(1, 4)];
    const radius = length / 2000;
    const fields = { angle: PI / 2 - tilt, mass: 1, inertia: length ** 2 / 12, friction: 1 };
    const centre = [0, radius + (length / 2) * cos(tilt)];
    const rate = sqrt((g * length) / 2 / (length ** 2 / 12 + (length / 2 + radius) ** 2));
    const run = start([floor({ friction: 1 }), body('pole', centre, { type: 'capsule', length, radius }, fields)]);
    run.advance(5 / rate);
    return [relative('tilt (rad)', tilt * Math.cosh(rate * run.time), PI / 2 - run.read('pole.angle'), 0.01)];
  },

  'a weighted disc rocks for ever, however slightly'(start, draw) {
    const [radius, tilt] = [draw.between(0.1, 0.4), draw.scale(0.005, 0.3)];
    const fields = {
      mass: 1,
      inertia: radius ** 2 / 2,
      centerOfMass: [0, -radius * draw.between(0.2, 0.4)],
      angle: tilt,
    };
    const run = start([floor(), ball('disc', [0, radius], radius, fields)]).advance(9);
    return [
      relative(
        'amplitude (rad)',
        tilt,
        run.greatest(3, () => abs(run.read('disc.angle'))),
        0.01,
      ),
    ];
  },

  'a disc rolls on at any speed'(start, draw) {
    const [speed, radius] = [draw.inTurn(1e-3, 0.02, 20) * draw.between(0.7, 1.5), draw.scale(0.05, 1.5)];
    const disc = ball('disc', [0, radius], radius, { velocity: [speed, 0], angularVelocity: -speed / radius });
    return [
      relative(
        'distance (m)',
        6 * speed,
        start([floor({}, 400), disc])
          .advance(6)
          .read('disc.x'),
        5e-3,
      ),
    ];
  },

  'a disc rolls down the faintest slope at ⅔·g·sin θ'(start, draw) {
    const [angle, radius] = [draw.scale(1e-4, 3e-3), draw.scale(0.03, 0.5)];
    const { ramp, place } = slope(angle);
    const run = start([ramp, ball('disc', place(0, radius), radius)]).advance(6);
    return [relative('speed (m/s)', 4 * g * sin(angle), run.read('disc.speed'), 5e-3)];
  },

  'a wheel keeps 1 − 2h/3R of its spin at a kerb, and then climbs it'(start, draw) {
    const radius = draw.between(0.15, 0.6);
    const [height, speed] = [radius * draw.between(0.08, 0.18), sqrt(g * radius) * draw.between(0.8, 0.9)];
    const grip = { friction: 3 };
    const run = start([
      floor(grip),
      box('kerb', [21, height / 2], 40, height, { ...FIXED, ...grip }),
      ball('wheel', [0, radius], radius, { velocity: [speed, 0], angularVelocity: -speed / radius, ...grip }),
    ]).advance(2);
    const struck = speed * (1 - (2 * height) / (3 * radius));
    return [relative('speed on top (m/s)', sqrt(struck ** 2 - (4 * g * height) / 3), run.read('wheel.vx'), 5e-3)];
  },

  'fallen dominoes lean at cos φ = thickness/pitch'(start, draw) {
    const [count, height] = [draw.inTurn(28, 50, 180) + draw.whole(0, 20), draw.scale(0.04, 0.2)];
    const [thickness, pitch] = [height * draw.between(0.14, 0.18), height * draw.between(0.55, 0.65)];
    const spin = 0.9 * sqrt(g / height);
    const flick = { angularVelocity: -spin, velocity: [(spin * height) / 2, (spin * thickness) / 2] };
    const dominoes = times(count, (place) =>
      box(`domino${place}`, [place * pitch, height / 2], thickness, height, {
        friction: 0.2,
        ...(place === 0 && flick),
      }),
    );
    const run = start([floor({ friction: 6 }), ...dominoes]).advance((15 + 0.7 * count) * sqrt(height / g));
    return [relative('lean (rad)', acos(thickness / pitch), -run.read(`domino${count >> 1}.angle`), 0.01)];
  },

  'a block runs up a wedge whose tip lies on the floor'(start, draw) {
    const [gradient, speed, size] = [draw.between(0.1, 0.6), draw.between(2, 6), draw.scale(0.1, 1)];
    const points = [
      [0, 0],
      [30, 0],
      [30, 30 * gradient],
    ];
    const run = start([
      floor(SMOOTH),
      body('wedge', [0, 0], { type: 'polygon', points }, { ...FIXED, ...SMOOTH }),
      box('block', [-size / 2 - draw.between(0.3, 1), size / 2], size, size, {
        fixedRotation: true,
        velocity: [speed, 0],
        ...SMOOTH,
      }),
    ]);
    // It keeps the part of its velocity that lies along the wedge.
    const rise = speed ** 2 / (1 + gradient ** 2) / (2 * g);
    return [
      relative(
        'rise (m)',
        rise,
        run.greatest(7, () => run.read('block.y') - size / 2),
        0.01,
      ),
    ];
  },

  'nothing catches on the seams of a tiled floor'(start, draw) {
    const [tile, size, speed] = [draw.scale(0.1, 1), draw.scale(0.05, 1), draw.scale(0.3, 20)];
    const shape = draw.inTurn(
      { type: 'box', width: 1.5 * size, height: size },
      { type: 'circle', radius: size / 2 },
      { type: 'capsule', length: size, radius: size / 2 },
    );
    const tiles = times(60, (place) => box(`tile${place}`, [place * tile, -0.25], tile, 0.5, { ...FIXED, ...SMOOTH }));
    const run = start([...tiles, body('slider', [10 * tile, size / 2], shape, { velocity: [speed, 0], ...SMOOTH })]);
    const hop = run.greatest(max(dt, Math.min(4, (35 * tile) / speed)), () => abs(run.read('slider.y') - size / 2));
    return [relative('speed (m/s)', speed, run.read('slider.vx'), 1e-3), atMost('hop, of its size', hop / size, 2e-3)];
  },

  'nothing catches on the seams of a tiled wall that it is pressed against'(start, draw) {
    const [tile, size, press] = [draw.scale(0.2, 1), draw.scale(0.1, 1), draw.scale(1, 50)];
    const tiles = times(40, (place) =>
      box(`tile${place}`, [0.25, (3 - place) * tile], 0.5, tile, { ...FIXED, ...SMOOTH }),
    );
    const block = box('block', [-size / 2, 0], size, size, { mass: 1, force: [press, 0], ...SMOOTH });
    return [
      absolute(
        'speed (m/s)',
        -g,
        start([...tiles, block])
          .advance(1)
          .read('block.vy'),
        0.01,
      ),
    ];
  },
};
