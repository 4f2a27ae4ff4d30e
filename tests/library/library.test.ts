import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import * as library from '../../src/library';

const { loadScene, createSimulation } = library;
const root = path.resolve(import.meta.dirname, '../..');
const manual = readFileSync(path.join(root, 'docs/library.md'), 'utf8');
const [example, shooting, drawing] = Array.from(manual.matchAll(/```js\n([^]*?)```/g), ([, code]) => code);
const runInNode = (input, flags = []) =>
  execFileSync(process.execPath, [...flags, '--input-type=module'], { input, cwd: root, encoding: 'utf8' });
const data = { format: 'plumb', version: 1, objects: [{ id: 'ball', kind: 'body', custom: { sprite: 'red' } }] };

// Other people's programs depend on these names. One may be added, but none changed or removed.
test('the public surface is two functions, what they return, and their types', () => {
  const scene = loadScene(data);
  expect(Object.keys(library).sort()).toEqual(['createSimulation', 'loadScene']);
  expect(Reflect.ownKeys(scene)).toEqual(['objects', 'timeStep', 'levels']);
  expect(Object.keys(createSimulation(scene)).join(' ')).toBe(
    'time warnings outcome level events bodies step measure has body mesh castRay setKey setPointer cut slice set ' +
      'applyImpulse applyForce applyTorque spawn remove goToLevel snapshot restore',
  );
  const types = readFileSync(path.join(root, 'out/library/plumb.d.ts'), 'utf8');
  expect(types.match(/(?<=^export \w+ )\w+|^import\b/gm).join(' ')).toBe(
    'Vector SceneObject Contents Level Scene LoadOptions BodyState Mesh StepEvent RayHit SpawnOptions Snapshot Simulation loadScene createSimulation',
  );
  const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  expect(Object.keys(manifest.exports)).toEqual(['.', './draw', './plumb.schema.json', './package.json']);
});

test('a scene loads from data, text or bytes, and cannot be changed', () => {
  const scene = loadScene(data);
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  for (const source of [JSON.stringify(data), bytes, bytes.buffer]) expect(loadScene(source)).toEqual(scene);
  expect(scene).toMatchObject({
    timeStep: 1 / 60,
    objects: [{ id: 'ball', friction: 0.5, custom: { sprite: 'red' } }],
  });
  expect(() => (scene.objects[0].position[0] = 1)).toThrow(TypeError);
});

test('runs of one scene are independent', () => {
  const scene = loadScene(data, { set: { 'world.gravity': [0, -2] } });
  const [first, second] = [createSimulation(scene), createSimulation(scene)];
  for (let step = 0; step < 60; step++) first.step();
  expect(first.time).toBeCloseTo(1, 12);
  expect(first.measure('ball.y')).toBeCloseTo(-1, 9);
  expect([second.time, second.measure('ball.y + 1')]).toEqual([0, 1]);
});

test('faults are errors that say what is wrong', () => {
  const warnings = [];
  loadScene({ ...data, wrld: {} }, { onWarning: (text) => warnings.push(text) });
  expect(warnings).toEqual([expect.stringContaining('The nearest known one is world.')]);
  expect(() => loadScene(data, { set: { 'ball.mass': 0 } })).toThrow('ball: mass must be above 0');
  expect(() => createSimulation(data)).toThrow('takes a scene that loadScene has returned');
  const simulation = createSimulation(loadScene(data, { set: { 'ball.velocity.0': 1e308 } }));
  expect(() => simulation.measure('bal.x')).toThrow('ball.x');
  expect(() => Array.from({ length: 600 }, () => simulation.step())).toThrow('ball');
});

test('a call with the wrong sort of thing says what it takes', () => {
  const sources = [
    'levels/one.plumb',
    undefined,
    null,
    Promise.resolve(data),
    new Response('{}'),
    new URL('file:///a'),
  ];
  for (const source of sources) expect(() => loadScene(source)).toThrow('Read the file first.');
  const simulation = createSimulation(loadScene(data));
  expect(() => simulation.measure()).toThrow('takes the name of a quantity');
  expect(() => simulation.setKey(39, true)).toThrow('takes a KeyboardEvent.code');
  expect(() => simulation.setKey('KeyA')).toThrow('true or false');
});

test('an error holds a message and nothing of the inside', () => {
  const runaway = createSimulation(loadScene(data, { set: { 'ball.velocity.0': 1e308 } }));
  const faults = [() => loadScene('{'), () => runaway.measure('ball'), () => Array.from({ length: 600 }, runaway.step)];
  for (const fault of faults) {
    expect(fault).toThrow(expect.toSatisfy((error) => error.constructor === Error && Object.keys(error).length === 0));
  }
});

test("the built library imports nothing, and runs the manual's examples", () => {
  for (const name of ['plumb', 'draw']) {
    expect(readFileSync(path.join(root, `out/library/${name}.js`), 'utf8')).not.toMatch(
      /(^|[;}])import[{*"'(]|\bprocess\.env\b|\bReact\b/m,
    );
  }
  expect(runInNode(example)).toBe('After 2 s the hero is 8 m along.\n');
  const canvas = `const calls = [];
    const context = new Proxy({}, { get: (_, name) => (...given) => (calls.push([name, ...given]), { a: 1, e: 0, f: 0 }) });
    const canvas = { width: 800, height: 600, getContext: () => context };`;
  const disc = `console.log(calls.find(([name]) => name === 'arc').slice(1, 4).join());`;
  const promised = Array.from(shooting.matchAll(/; \/\/ (.*)/g), ([, line]) => line);
  expect(runInNode(shooting + canvas + drawing + disc).split('\n')).toEqual([...promised, '400,420,6', '']);
});

test('reading every body, copy and mesh allocates nothing', () => {
  const objects = [
    ...data.objects,
    { id: 'cord', kind: 'rope', a: { point: [2, 5] }, b: { point: [4, 5] } },
    { id: 'flag', kind: 'cloth', width: 1, height: 1, position: [9, 0] },
    { id: 'jelly', kind: 'softBody', shapes: [{ type: 'circle', radius: 0.5 }], position: [-9, 0] },
  ];
  const program = `import { getHeapStatistics } from 'node:v8';
    import { createSimulation, loadScene } from 'plumb';
    const simulation = createSimulation(loadScene(${JSON.stringify({ ...data, objects })}));
    const copies = Array.from({ length: 20 }, (_, place) => simulation.spawn('ball', { position: [2.1 * place, 20] }));
    simulation.step();
    const [meshes, sum] = [['cord', 'flag', 'jelly'], new Float64Array(1)];
    function read() {
      const { bodies } = simulation;
      for (let at = 0; at < bodies.length; at++) sum[0] += bodies[at].y;
      for (let at = 0; at < copies.length; at++) sum[0] += simulation.body(copies[at]).vy;
      for (let at = 0; at < meshes.length; at++) sum[0] += simulation.mesh(meshes[at]).points[1];
      sum[0] += simulation.body('jelly').y + simulation.body('ball').y;
    }
    const bytesOf = (count) => Array.from({ length: 400 }, () => {
      const before = getHeapStatistics().used_heap_size;
      for (let time = 0; time < count; time++) read();
      return getHeapStatistics().used_heap_size - before;
    }).sort((a, b) => a - b)[200];
    bytesOf(20);
    console.log(bytesOf(5) - bytesOf(0));`;
  // Compiled on the spot, the code is warm however busy the machine is.
  expect(Number(runInNode(program, ['--no-concurrent-recompilation']))).toBeLessThanOrEqual(0);
});

test("bundled for a browser, the manual's example runs without any of Node's globals", async () => {
  const entry = path.join(root, 'game.js');
  const game = {
    name: 'game',
    resolveId: (id) => (id === entry ? id : null),
    load: (id) => (id === entry ? example : null),
  };
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [game],
    build: { write: false, rolldownOptions: { input: entry, output: { format: 'iife' } } },
  });
  const printed = [];
  runInNewContext(output[0].code, {
    console: { log: (line) => printed.push(line) },
    atob,
    structuredClone,
    TextDecoder,
    TextEncoder,
  });
  expect(printed).toEqual(['After 2 s the hero is 8 m along.']);
});

test('a run lists each of its warnings once, and goes on', () => {
  const rods = [0, 3].map((x) => ({
    id: `rod${x}`,
    kind: 'joint',
    type: 'rod',
    length: 1,
    a: { point: [x, 10] },
    b: { object: 'ball' },
  }));
  const simulation = createSimulation(loadScene({ ...data, objects: [...data.objects, ...rods] }));
  for (let step = 0; step < 60; step++) simulation.step();
  expect(simulation.warnings).toEqual([expect.stringMatching(/^rod\d, rod\d contradict each other/)]);
  expect(createSimulation(loadScene(data)).warnings).toEqual([]);
});
