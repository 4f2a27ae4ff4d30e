// What the engine's forces are in the scene's terms.
import type { SourcedForce } from '../../physics';
import type { ForceType } from '../../scene/force-quantities';
import type { Assembly } from '../assembly';

/** The id of the object that exerts it, if there is one. */
export function sourceOf(assembly: Assembly, { type, source, partner }: SourcedForce): string | undefined {
  const { owners } = assembly;
  if (partner >= 0) return assembly.idOfBody(partner);
  switch (type) {
    case 'generator':
    case 'upthrust':
      return owners.generators[source];
    case 'spring':
      return owners.springs[source];
    case 'attraction':
    case 'normal':
    case 'friction':
      return assembly.idOfBody(source);
    case 'joint':
    case 'cord':
      return source === assembly.engine.grab.joint ? undefined : owners.joints[source];
    default:
      return undefined;
  }
}

export function typeOf(assembly: Assembly, force: SourcedForce): ForceType {
  const { type } = force;
  if (type === 'ground') return 'groundFriction';
  if (type === 'attraction') return 'weight';
  if (type !== 'generator' && type !== 'joint' && type !== 'cord') return type;
  if (type === 'joint' && force.source === assembly.engine.grab.joint) return 'grab';
  if (force.partner >= 0) return 'joint';
  const owner = assembly.objects.get(sourceOf(assembly, force) ?? '');
  return owner?.forceType ?? (type === 'generator' ? 'field' : owner ? 'tension' : 'joint');
}
