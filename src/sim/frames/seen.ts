// What instruments read in a frame of reference. Whatever drives the run reads the ground's values.
import { List } from '../../math/table';
import { add, cross, length, scale, type Vec2 } from '../../math/vec2';
import { type ForceQuantity, parseForceQuantity } from '../../scene/force-quantities';
import { findObject, hasObject } from '../../scene/scene';
import type { Assembly } from '../assembly';
import type { Quantities } from '../object';
import { Aggregate } from './aggregate';
import { forcesInFrame } from './inertial-forces';
import type { ReferenceFrame } from './reference-frame';

/** Measures a body, a soft body or a centre of mass as one lump. Undefined for any other object. */
function aggregateOf(assembly: Assembly, id: string): (() => Aggregate) | undefined {
  const { scene, engine, objects, owners } = assembly;
  const object = objects.get(id);
  if (object?.aggregate) return () => object.aggregate!();
  if (!hasObject(scene, id) || !['body', 'softBody'].includes(scene.objects[id].kind)) return undefined;
  const [whole, own] = [new Aggregate(), new List()];
  owners.bodies.forEach((owner, index) => owner === id && own.push(index));
  return () => whole.measure(engine, own);
}

/** Those of anything that has mass. */
function bulkQuantities(frame: ReferenceFrame, whole: () => Aggregate): Quantities {
  const momentum = (): Vec2 => {
    const body = whole();
    return body.mass > 0 ? scale(frame.relativeVelocity(body), body.mass) : [0, 0];
  };
  return {
    px: () => frame.alongAxes(momentum())[0],
    py: () => frame.alongAxes(momentum())[1],
    kinetic: () => frame.kinetic(whole()),
    angularMomentum() {
      const { x, y, mass, spin, inertia } = whole();
      return mass > 0 ? cross([x - frame.x, y - frame.y], momentum()) + spin - inertia * frame.omega : 0;
    },
  };
}

function quantitiesIn(frame: ReferenceFrame, assembly: Assembly, id: string, ground: Quantities): Quantities {
  const on = (name: string): number => ground[name]!();
  if (id === 'world') {
    return {
      ...bulkQuantities(frame, () => frame.everything()),
      energy: () => on('energy') + frame.extraKinetic(),
      work: () => on('work') + frame.extraWork(),
      lost: () => on('lost') - frame.extraWork(),
    };
  }
  const whole = aggregateOf(assembly, id);
  if (!whole) return {};
  const position = (): Vec2 => frame.alongAxes([on('x') - frame.x, on('y') - frame.y]);
  const velocity = (): Vec2 => frame.alongAxes(frame.relativeVelocity(whole()));
  const acceleration = (): Vec2 => frame.alongAxes(frame.relativeAcceleration(whole(), [on('ax'), on('ay')]));
  return {
    ...bulkQuantities(frame, whole),
    x: () => position()[0],
    y: () => position()[1],
    angle: () => on('angle') - frame.angle,
    vx: () => velocity()[0],
    vy: () => velocity()[1],
    speed: () => length(velocity()),
    omega: () => on('omega') - frame.omega,
    ax: () => acceleration()[0],
    ay: () => acceleration()[1],
    acceleration: () => length(acceleration()),
    ...(ground.internalKinetic && {
      internalKinetic: () => frame.internalKinetic(whole()),
      // A centre's is about itself.
      angularMomentum: () => whole().spin - whole().inertia * frame.omega,
    }),
  };
}

/** The size of a force, or a component along the frame's axes. The net force takes in the inertial ones. */
function forceReader(frame: ReferenceFrame, assembly: Assembly, id: string, quantity: ForceQuantity): () => number {
  const { type, aspect, source } = quantity;
  const index = assembly.owners.bodies.indexOf(id);
  return () => {
    const sum = forcesInFrame(frame, assembly, index)
      .filter((each) => (type === 'net' || each.type === type) && (source === undefined || each.sourceId === source))
      .reduce<Vec2>((total, { force }) => add(total, force), [0, 0]);
    return aspect === 'size' ? length(sum) : frame.alongAxes(sum)[aspect === 'x' ? 0 : 1];
  };
}

function readerIn(frame: ReferenceFrame, assembly: Assembly, id: string, key: string): Quantities[string] {
  const { scene, objects } = assembly;
  const force = findObject(scene, id, 'body') && parseForceQuantity(key, (source) => hasObject(scene, source));
  if (force) return ['work', 'power'].includes(force.aspect) ? undefined : forceReader(frame, assembly, id, force);
  const ground = objects.get(id)?.quantities?.() ?? {};
  return Object.hasOwn(ground, key) && ground[key] ? quantitiesIn(frame, assembly, id, ground)[key] : undefined;
}

/** A reader for a name such as `ball.vx`. Undefined for one that is read on the ground, or that does not exist. */
export function seenFrom(frame: ReferenceFrame, assembly: Assembly, name: string): (() => number) | undefined {
  const [id, ...rest] = name.split('.');
  const read = readerIn(frame, assembly, id, rest.join('.'));
  if (!read) return undefined;
  return () => {
    frame.measure();
    return read();
  };
}
