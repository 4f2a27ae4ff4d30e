import { memberId, type Override } from '../frame';
import type { InstanceRegistry } from './registry';

/** What has been set on single bodies. An original with no copies beside it goes by its plain id. */
export function ownOverrides(registry: InstanceRegistry): Override[] {
  return registry.instances.flatMap(({ body, index, state: { own, slot } }) => {
    if (!own) return [];
    const id = registry.prototypeOf(index)!.slots.length > 0 ? memberId(body.id, slot) : body.id;
    return Object.entries(own).map(([field, value]): Override => [id, field, value]);
  });
}
