import { pulleyLength } from '../../../src/math/pulley';
import type { Coefficients } from '../../../src/math/surface';
import { distance } from '../../../src/math/vec2';
import { paletteColor } from '../../../src/draw/theme';
import { contactCoefficients } from '../../../src/scene/contact';
import { type FieldPath, valueAt } from '../../../src/scene/field-path';
import type { Kind, ObjectOf } from '../../../src/scene/kinds';
import { DEFAULT_COPY_CAP, DEFAULT_PARTICLE_CAP } from '../../../src/scene/kinds/emitter';
import type { Joint } from '../../../src/scene/kinds/joint';
import type { Pair } from '../../../src/scene/kinds/pair';
import { ropeLength, ropeThickness } from '../../../src/scene/kinds/rope';
import type { Spring } from '../../../src/scene/kinds/spring';
import { anchorPoint } from '../../../src/scene/layout';
import { lookupIn } from '../../../src/scene/lookup';
import { bodyMass } from '../../../src/scene/mass';
import type { Owner } from '../../../src/scene/references';
import { findObject, type Scene } from '../../../src/scene/scene';

function span(connector: Spring | Joint, scene: Scene): number {
  const [a, b] = [anchorPoint(scene, connector.a), anchorPoint(scene, connector.b)];
  if (connector.kind === 'spring' || connector.type !== 'pulley') return distance(a, b);
  return pulleyLength(connector, a, b);
}

function mixedCoefficients(pair: Pair, scene: Scene): Coefficients {
  return contactCoefficients(findObject(scene, pair.a, 'body')!, findObject(scene, pair.b, 'body')!, pair);
}

/** The value in effect while an optional field is left out, by kind and field. */
const FALLBACKS: { [K in Kind]?: Record<string, (object: ObjectOf<K>, scene: Scene) => unknown> } = {
  body: {
    mass: (body) => bodyMass(body).mass,
    inertia: (body) => bodyMass(body).inertia,
    centerOfMass: (body) => bodyMass(body).center,
    staticFriction: (body) => body.friction,
    groundFriction: (_, scene) => scene.world.groundFriction,
    color: (body) => (body.motion === 'static' ? undefined : paletteColor(body.id)),
  },
  spring: { length: span },
  joint: { length: span },
  rope: {
    length: (rope, scene) => ropeLength(lookupIn(scene), rope),
    thickness: (rope, scene) => ropeThickness(lookupIn(scene), rope),
  },
  cloth: { color: (cloth) => paletteColor(cloth.id) },
  pair: {
    friction: (pair, scene) => mixedCoefficients(pair, scene).friction,
    staticFriction: (pair, scene) => mixedCoefficients(pair, scene).staticFriction,
    restitution: (pair, scene) => mixedCoefficients(pair, scene).restitution,
  },
  emitter: {
    cap: (emitter) => (emitter.copies ? DEFAULT_COPY_CAP : DEFAULT_PARTICLE_CAP),
    endSize: (emitter) => emitter.size,
  },
};

export function fallbackAt(owner: Owner, path: FieldPath, scene: Scene): unknown {
  if (!('kind' in owner)) return undefined;
  const [key, ...rest] = path;
  // A shape takes from its body whatever it does not override.
  if (key === 'shapes' && path.length === 3) return valueAt(owner, [path[2]]) ?? fallbackAt(owner, [path[2]], scene);
  if ((key === 'a' || key === 'b') && rest[0] === 'point') return valueAt([0, 0], rest.slice(1));
  const table = FALLBACKS[owner.kind] as Record<string, (object: Owner, scene: Scene) => unknown> | undefined;
  return valueAt(table?.[key]?.(owner, scene), rest);
}

const ABSENCES: { title: string; keys: string[] }[] = [
  { title: 'Never', keys: ['breakForce', 'tearForce', 'every'] },
  { title: 'Unlimited', keys: ['maxForce', 'maxTorque', 'acceleration'] },
  { title: 'Inextensible', keys: ['stiffness'] },
  { title: 'None', keys: ['min', 'max', 'radiusY'] },
  { title: 'Auto', keys: [] },
];

/** The English word for an optional number that is left out and has no value in effect. */
export function absenceTitle(key: string): string {
  return (ABSENCES.find(({ keys }) => keys.includes(key)) ?? ABSENCES.at(-1)!).title;
}
