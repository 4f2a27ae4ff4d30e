import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { subjectBounds } from '../../src/draw/framing';
import { anchorPoint } from '../../src/scene/layout';
import { bodyMass } from '../../src/scene/mass';
import { fixture, near, open } from './support';

const text = fixture('buggy.phn');
const { format, scene, objects, lines } = open(text);

test('shapes that share a body are one, with their holes, mirroring and colours', () => {
  expect(format).toBe('algodoo');
  expect(scene.order.join()).toBe('body1,circle1,circle2,circle3,box1,plane1,hinge1,hinge2,spring1');
  expect(bodyMass(objects.body1).mass).toBeCloseTo(2 * (2 + 1 - 1 / 16), 6);
  const [, polygon] = objects.body1.shapes;
  expect(polygon).toMatchObject({ offset: [0, 0.75], color: '#0000ff80' });
  expect(polygon.holes[0].map(([x]) => x).sort()).toEqual([-0.25, -0.25, 0, 0]);
  expect(objects.body1.color).toBe('#ff0000');
  expect(objects.circle2).toMatchObject({ layers: 3, collidesWith: 3, collisionGroup: -3 });
  expect([objects.circle1.friction, objects.box1.motion]).toEqual([100, 'static']);
});

test('the ground is a level slab, and the killer planes are the edges of the world', () => {
  const { position, angle, shapes } = objects.plane1;
  expect([position[1] + shapes[0].height / 2, angle]).toEqual([0, 0]);
  expect(scene.world).toMatchObject({
    gravity: [0, -10],
    timeStep: 0.01,
    edges: { center: [0, 0], width: 2000, bottom: 'remove' },
    camera: { follow: 'body1' },
  });
});

test('the first view is of the things in the scene, not of its distant edges or its whole ground', () => {
  const { minX, maxX } = subjectBounds({ scene, frame: null });
  expect(maxX - minX).toBeLessThan(40);
});

test('axles and springs are where the file has them', () => {
  for (const end of ['a', 'b']) expect(anchorPoint(scene, objects.hinge1[end])).toEqual(near([-1.5, 0.5]));
  expect(objects.hinge1).toMatchObject({
    b: { object: 'circle1' },
    motor: { speed: -8, maxTorque: 50, keys: { forward: 'ArrowRight', back: 'KeyA', brake: true } },
    breakForce: 4000,
  });
  expect([objects.hinge2.motor, objects.hinge2.breakForce]).toEqual([undefined, undefined]);
  const critical = 2 * Math.sqrt(50 * bodyMass(objects.circle3).mass);
  expect(objects.spring1).toMatchObject(
    near({ a: { point: [-9, 6] }, stiffness: 50, damping: critical / 2, length: 1.5 }),
  );
});

test('scripts, water and missing textures are reported', () => {
  expect(lines).toEqual(
    expect.arrayContaining([
      'Left out: scripts, which are never run (1): Box 10.',
      'Left out: Water (1).',
      'Left out: textures that are not in the file, are damaged or are too large (1): brick.png.',
    ]),
  );
});

test.each([
  ['a zip', zipSync({ 'thumb.png': new Uint8Array(9), 'scene.phn': text })],
  ['a zip with a folder in it', zipSync({ '__MACOSX/._scene.phn': new Uint8Array(9), 'buggy/Scene.PHN': text })],
  ['UTF-16 and CRLF', Buffer.from(`\uFEFF${String(text).replaceAll('\n', '\r\n')}`, 'utf16le')],
])('%s gives the same scene', (_, bytes) => expect(open(bytes).scene).toEqual(scene));

test('the older style of Phun is read too', () => {
  const old = open(`Sim.gravityStrength = 5; Sim.gravityAngleOffset = 1.5707963268;
    Scene.addPolygon { vecs = [[0, 0], [2, 0], [0, 2]]; pos = [1, 1]; geomID = 1 };
    Scene.addCircle({ radius = 1; pos = [5, 1]; density = { sim.time }; geomID = 2 });
    Scene.addBox { pos = [9, 9]; collide = false; geomID = 3 };
    Scene.addThruster { geom = 1; relPoint = [0, 0]; force = 3; rotation = 1.5707963268 };`);
  expect(old.scene.world.gravity).toEqual(near([5, 0]));
  expect(old.objects.box1).toMatchObject({ layers: 0, collidesWith: 0 });
  expect(old.objects.polygon1).toMatchObject(near({ force: [0, 3], forceFrame: 'body', torque: -2 }));
  expect(old.lines).toContain('Left out: scripts, which are never run (1): Circle 2.');
});

test('fixations alone make shapes one body, or make it static', () => {
  const boxes = [1, 2, 3, 4, 5, 6].map((id) => `Scene.addBox { pos = [${id}, 0]; size = [1, ${id}]; geomID = ${id} };`);
  const fixations = [
    [3, 2],
    [1, 3],
    [5, 0],
    [4, 5],
    [6, 99],
  ].map(([a, b]) => `Scene.addFixjoint { geom0 = ${a}; geom0pos = [0, 0]; geom1 = ${b}; geom1pos = [0, 0] };`);
  const fixed = open([...boxes, ...fixations].join('\n'));
  expect(
    Object.values(fixed.objects).map(({ motion, shapes }) => [motion, shapes.map(({ height }) => height)]),
  ).toEqual([
    ['dynamic', [1, 2, 3]],
    ['static', [4, 5]],
    ['dynamic', [6]],
  ]);
  expect(fixed.lines).toContain('Left out: things attached to no shape of the file (1): Fixate.');
});

test('a typed script may use any case, and attach things by a point alone', () => {
  const typed = open(`sim.AIRSWITCH = False;
    scene.addbox({ POS := [0, 0]; size := [4, 1]; colorhsva := [120, 1, 0.5, 1] });
    scene.addcircle({ pos := [2, 0]; radius := 0.5 });
    scene.addhinge({ pos := [1.75, 0] });
    scene.addhinge({ geom0 := -1; world0pos := [-1.5, 0] });
    scene.addthruster({ pos := [2.25, 0]; force := 3 });
    scene.addlaserpen({ pos := [0, 0] });`);
  expect(typed.objects).toMatchObject({
    box1: { color: '#008000' },
    circle1: { force: [3, 0] },
    hinge1: { a: { object: 'box1', point: [1.75, 0] }, b: { object: 'circle1', point: [-0.25, 0] } },
    hinge2: { a: { point: [-1.5, 0] }, b: { object: 'box1' } },
  });
  expect([typed.objects.hinge2.a.object, typed.objects.box1.air]).toEqual([undefined, undefined]);
  expect(typed.lines).toContain('Left out: Lasers (1).');
});

test('the air drags by width, slows spin, and lifts what is lighter than itself', () => {
  const { circle1 } = open(`Sim -> { airFrictionMultiplier = 2; airFrictionLinear = 0.1; airFrictionQuadratic = 0.01;
      rotFrictionLinear = 0.05; airDensity = 0.03 };
    Scene.addCircle { radius := 2; density := 0.01; airFrictionMult := 3 }`).objects;
  expect(circle1).toMatchObject(near({ air: { linear: 2.4, quadratic: 0.24 }, angularDamping: 0.3, gravityScale: -2 }));
});

test.each([
  ['Scene.addBox {\n size := [1, 2', 'The file ends within what starts at line 2'],
  ['Scene.addBox { text := "open }', 'The file ends within what starts at line 1, column 24.'],
  [`Scene.addBox { size := ${'['.repeat(1000)}`, 'limit of 64 levels'],
  [zipSync({ 'notes.txt': text }), 'it holds no scene.phn'],
  [zipSync({ 'scene.phn': text }).slice(0, 200), 'damaged or unfinished archive'],
])('fault %# is refused', (source, reason) => expect(() => open(source)).toThrow(reason));

test('an archive that unpacks past the limit is refused', () => {
  const zip = Buffer.from(zipSync({ 'scene.phn': new Uint8Array(120_000) }, { level: 0 }));
  // The size in the central directory, 24 bytes into its entry.
  zip.writeUInt32LE(101 * 2 ** 20, zip.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  expect(() => open(zip)).toThrow('Unzipped, the file is larger than the limit of 100 MB.');
  const megabyte = gzipSync(new Uint8Array(2 ** 20));
  expect(() => open(Buffer.concat(Array(101).fill(megabyte)))).toThrow('limit of 100 MB');
});
