import { add, length, lerp, type Vec2 } from '../math/vec2';
import type { SourcedForce } from '../physics';
import type { Assembly } from './assembly';
import type { ForceType } from './object';

export interface AppliedForce {
  type: ForceType;
  /** The object that exerts it, if it has an id. */
  sourceId?: string;
  force: Vec2;
  /** Where it acts, in the world. */
  point: Vec2;
}

function identify(assembly: Assembly, { type, source }: SourcedForce): Pick<AppliedForce, 'type' | 'sourceId'> {
  const { owners, objects } = assembly;
  switch (type) {
    case 'ground':
      return { type: 'friction' };
    case 'generator': {
      // The only generator that belongs to no object is mutual gravity.
      const sourceId = owners.generators[source];
      return sourceId ? { type: objects.get(sourceId)?.forceType ?? 'field', sourceId } : { type: 'weight' };
    }
    case 'spring':
      return { type, sourceId: owners.springs[source] };
    case 'normal':
    case 'friction':
      return { type, sourceId: assembly.idOfBody(source) };
    case 'joint': {
      if (source === assembly.engine.grab.joint) return { type: 'grab' };
      const sourceId = owners.joints[source];
      return { type: objects.get(sourceId)?.forceType ?? 'tension', sourceId };
    }
    default:
      return { type };
  }
}

/** Forces of one type from one source become one, so that a body on a floor of many pieces has one normal force. */
export function appliedForces(assembly: Assembly, body: number): AppliedForce[] {
  const merged = new Map<string, AppliedForce>();
  assembly.engine.forces.on(body, assembly.loaded()).forEach((sourced, index) => {
    const { force, point } = sourced;
    const identity = identify(assembly, sourced);
    const isContact = sourced.type === 'normal' || sourced.type === 'friction';
    const key = isContact ? `${identity.type} ${identity.sourceId}` : String(index);
    const earlier = merged.get(key);
    if (earlier) {
      earlier.point = lerp(earlier.point, point, length(force) / (length(force) + length(earlier.force)));
      earlier.force = add(earlier.force, force);
    } else merged.set(key, { ...identity, force, point });
  });
  return [...merged.values()];
}

export function netForce(assembly: Assembly, body: number): Vec2 {
  return assembly.engine.forces.on(body, assembly.loaded()).reduce<Vec2>((sum, { force }) => add(sum, force), [0, 0]);
}
