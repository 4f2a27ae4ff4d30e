import { distance } from '../math/vec2';
import { withHostNames } from '../scene/formula/changing';
import { sameData } from '../scene/field-path';
import { levelOf } from '../scene/levels';
import { findObject, type Scene } from '../scene/scene';
import { OUTCOME } from '../sim/blocks';
import type { StepEvents } from '../sim/events';
import type { SimInput } from '../sim/input';
import { Parts } from '../sim/systems/parts';
import { type Warning, WarningLog } from '../sim/warnings';
import { checkedLevel, checkedNumber, checkedVector, checkOptions, withPlainErrors, wrongSort } from './arguments';
import { HostedRun, type SavedRun } from './hosted-run';
import { BodyIds, checkId, copyId } from './ids';
import { Measurer } from './measuring';
import type * as Public from './plumb';
import { applyForce, applyImpulse } from './pushing';
import { castRay } from './rays';
import { BodyReader, MeshReader } from './reading';
import { set } from './setting';
import { VIEW, type View } from './view';

type Events = readonly Public.StepEvent[];

const NO_EVENTS: Events = Object.freeze([]);

/** Callers get a token, so that a run's layout in memory is no part of the promise. */
const snapshots = new WeakMap<Public.Snapshot, { design: Scene; run: SavedRun; events: Events; warnings: Warning[] }>();

function publicEvents(events: StepEvents): Events {
  return Array.from({ length: events.count }, (_, place): Public.StepEvent => {
    const { type, idA, idB, serialA, serialB, x, y, normalX, normalY, impulse, speed, connector } = events.at(place);
    const [a, b] = [copyId(idA || 'world', serialA), copyId(idB || 'world', serialB)];
    return { type, a, b, point: [x, y], normal: [normalX, normalY], impulse, speed, ...(connector && { connector }) };
  });
}

/** Gives the id of its first body. */
function spawnPart(hosted: HostedRun, id: string, options: Public.SpawnOptions): string {
  if (!hosted.simulation.assembly.system(Parts)?.sizeOf(id))
    throw new Error(`${id} is a group that cannot be spawned. Make all of its bodies templates.`);
  checkOptions('spawn', options, ['position', 'velocity']);
  const position = options.position === undefined ? undefined : checkedVector('spawn: position', options.position);
  const velocity = checkedVector('spawn: velocity', options.velocity ?? [0, 0]);
  return hosted.perform(({ simulation: { assembly } }) => {
    const { bodies } = assembly.system(Parts)!.spawn(id, position ?? [], velocity);
    return assembly.owners.bodies[bodies[0]];
  });
}

function spawn(hosted: HostedRun, id: string, options: Public.SpawnOptions): string {
  checkId(hosted.simulation.scene, id, 'body or group', 'body', 'group');
  if (findObject(hosted.simulation.scene, id, 'group')) return spawnPart(hosted, id, options);
  checkOptions('spawn', options, ['position', 'velocity', 'angle', 'angularVelocity']);
  const body = hosted.simulation.run.live.get(findObject(hosted.simulation.scene, id, 'body')!);
  const { position = body.position, velocity = body.velocity } = options;
  const { angle = body.angle, angularVelocity = body.angularVelocity } = options;
  const start = {
    position: checkedVector('spawn: position', position),
    velocity: checkedVector('spawn: velocity', velocity),
    angle: checkedNumber('spawn: angle', angle),
    angularVelocity: checkedNumber('spawn: angularVelocity', angularVelocity),
  };
  return hosted.perform(({ simulation: { run } }) =>
    copyId(id, run.registry.spawn(run.registry.prototypeCalled(id), start).state.serial),
  );
}

export function simulationOf(design: Scene): Public.Simulation {
  const hosted = withPlainErrors(() => new HostedRun(withHostNames(design, [])));
  const ids = new BodyIds(hosted);
  const [measurer, bodies, meshes] = [new Measurer(hosted, ids), new BodyReader(hosted, ids), new MeshReader(hosted)];
  let warnings = new WarningLog();
  /** Undefined until they are asked for. */
  let events: Events | undefined;
  const send = (input: SimInput): void => hosted.perform(({ simulation }) => simulation.input(input));
  const push = (apply: typeof applyForce, call: string, id: string, vector: unknown, point: unknown): void => {
    const index = ids.get(id);
    const load = {
      vector: checkedVector(`${call} on ${id}: the vector`, vector),
      point: point === undefined ? undefined : checkedVector(`${call} on ${id}: the point`, point),
    };
    hosted.perform(({ simulation }) => apply(simulation, index, load));
  };
  const self: Public.Simulation = {
    get time() {
      return hosted.simulation.time;
    },
    get warnings() {
      warnings.add(hosted.simulation.warnings());
      return warnings.all.map(({ text }) => text);
    },
    get outcome() {
      const { outcome } = hosted.simulation.run.game.state;
      return outcome === OUTCOME.won ? 'won' : outcome === OUTCOME.lost ? 'lost' : 'playing';
    },
    get level() {
      return levelOf(hosted.simulation.scene);
    },
    get events() {
      return (events ??= hosted.events.count > 0 ? publicEvents(hosted.events) : NO_EVENTS);
    },
    get bodies() {
      return bodies.all();
    },
    step() {
      warnings.follow(hosted.simulation);
      events = undefined;
      hosted.step();
      if (hosted.simulation.problem) throw new Error(hosted.simulation.problem.text);
    },
    measure(quantity) {
      if (typeof quantity !== 'string') throw new TypeError("measure takes the name of a quantity, such as 'ball.x'.");
      return measurer.measure(quantity);
    },
    has(id) {
      if (typeof id !== 'string') throw wrongSort('has: the id', 'a string', id);
      return ids.find(id) >= 0;
    },
    body: (id) => bodies.at(ids.get(id)),
    mesh: (id) => meshes.read(id),
    castRay(from, to, filter = () => true) {
      const [start, end] = [checkedVector('castRay: the start', from), checkedVector('castRay: the end', to)];
      if (typeof filter !== 'function') throw wrongSort('castRay: the filter', 'a function of an id', filter);
      return distance(start, end) > 0 ? castRay(hosted.simulation.run, { ids, meshes }, [start, end], filter) : null;
    },
    setKey(code, down) {
      if (typeof code !== 'string' || typeof down !== 'boolean') {
        throw new TypeError("setKey takes a KeyboardEvent.code, such as 'KeyA', and true or false.");
      }
      // A game may say how its keys stand at every frame.
      if (hosted.simulation.run.context.player.held.includes(code) !== down) send({ type: 'key', code, down });
    },
    setPointer(given, down) {
      const point = checkedVector('setPointer: the point', given);
      if (down !== undefined && typeof down !== 'boolean') throw wrongSort('setPointer: down', 'true or false', down);
      const { pointer, pressedAt } = hosted.simulation.run.context.player;
      if (down && !pressedAt) return send({ type: 'click', point });
      if (!sameData(pointer, point)) send({ type: 'pointer', point });
      if (down === false && pressedAt) send({ type: 'lift' });
    },
    cut: (from, to) =>
      send({ type: 'cut', from: checkedVector('cut: the start', from), to: checkedVector('cut: the end', to) }),
    slice: (from, to) =>
      send({ type: 'slice', from: checkedVector('slice: the start', from), to: checkedVector('slice: the end', to) }),
    set: (name, value) => withPlainErrors(() => set(hosted, ids, name, value)),
    applyImpulse: (id, impulse, point) => push(applyImpulse, 'applyImpulse', id, impulse, point),
    applyForce: (id, force, point) => push(applyForce, 'applyForce', id, force, point),
    applyTorque(id, torque) {
      const [index, turning] = [ids.get(id), checkedNumber(`applyTorque on ${id}: the torque`, torque)];
      hosted.perform(({ simulation }) => applyForce(simulation, index, { vector: [0, 0], turning }));
    },
    spawn: (id, options = {}) => withPlainErrors(() => spawn(hosted, id, options)),
    remove(id) {
      const index = ids.get(id);
      hosted.perform(({ simulation: { run } }) => {
        run.registry.remove(index);
        run.registry.finishRemovals();
      });
    },
    goToLevel(level) {
      const id = levelOf(withPlainErrors(() => checkedLevel(hosted.simulation.scene, level)));
      if (id === undefined) throw new Error('goToLevel: the scene has no levels.');
      withPlainErrors(() => hosted.perform((run) => run.goToLevel(id)));
    },
    snapshot() {
      const snapshot = Object.freeze({ time: self.time });
      snapshots.set(snapshot, { design, run: hosted.save(), events: self.events, warnings: warnings.all });
      return snapshot;
    },
    restore(snapshot) {
      const saved = snapshots.get(snapshot);
      if (!saved) throw wrongSort('restore: the snapshot', 'what snapshot() has returned', snapshot);
      if (saved.design !== design && !sameData(saved.design, design))
        throw new Error('restore: the snapshot is of another scene.');
      hosted.load(saved.run);
      events = saved.events;
      (warnings = new WarningLog()).add(saved.warnings);
    },
  };
  const view: View = { scene: () => hosted.simulation.assembly.scene, frame: () => hosted.simulation.frame() };
  return Object.defineProperty(self, VIEW, { value: view });
}
