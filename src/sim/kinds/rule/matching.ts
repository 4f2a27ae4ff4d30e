// Which bodies and events a trigger is about.
import type { Vec2 } from '../../../math/vec2';
import type { Trigger, TriggerOf } from '../../../scene/kinds/rule/triggers';
import { originalId } from '../../../scene/part-copies';
import type { GameEvent } from '../../systems/game/event-index';
import type { InstanceRegistry } from '../../instances/registry';

interface Subject {
  body?: string;
  tag?: string;
}

type Meeting = TriggerOf<'contact' | 'impact' | 'enter' | 'leave'>;

function matches(registry: InstanceRegistry, index: number, id: string | undefined, tag: string | undefined): boolean {
  const body = registry.namesOf(index);
  return (
    body !== undefined && (id === undefined || originalId(body.id) === id) && (tag === undefined || body.tag === tag)
  );
}

function meets(registry: InstanceRegistry, when: Meeting, it: number, other: number): boolean {
  const isCrossing = when.type === 'enter' || when.type === 'leave';
  const needsRegion = isCrossing && when.other === undefined && when.otherTag === undefined;
  if (needsRegion && !registry.bodyOf(other)?.sensor) return false;
  return matches(registry, it, when.body, when.tag) && matches(registry, other, when.other, when.otherTag);
}

/** The event's bodies as `it` and `other`, or −1, if it is one that the trigger waits for. */
export function rolesIn(event: GameEvent, when: Trigger, registry: InstanceRegistry): [number, number] | undefined {
  if (event.type === 'edge') {
    const isSide = when.type === 'edge' && (when.side === 'any' || when.side === event.side);
    return isSide && matches(registry, event.it, when.body, when.tag) ? [event.it, -1] : undefined;
  }
  const { type, a, b } = event;
  if (when.type === 'break') {
    if (type !== 'break' || (when.connector && when.connector !== originalId(event.connector))) return undefined;
    const [it = -1, other = -1] = [a, b].filter((end) => registry.namesOf(end));
    return [it, other];
  }
  if (when.type === 'shatter')
    return type === 'shatter' && matches(registry, a, when.body, when.tag) ? [a, b === a ? -1 : b] : undefined;
  const isAwaited =
    when.type === 'impact'
      ? (type === 'contact' || type === 'impact') && event.impulse > 0
      : when.type === 'leave'
        ? type === 'separate'
        : type === 'contact' && (when.type === 'contact' || when.type === 'enter');
  if (!isAwaited) return undefined;
  if (meets(registry, when as Meeting, a, b)) return [a, b];
  return meets(registry, when as Meeting, b, a) ? [b, a] : undefined;
}

/** The topmost body at the point that fits, or −1. */
export function bodyAt(
  point: Vec2,
  { body, tag }: Subject,
  registry: InstanceRegistry,
  modelOf: (index: number) => number,
): number {
  const rigid = [...registry.allPrototypes()]
    .filter(({ model }) => matches(registry, model, body, tag))
    .flatMap((prototype) => registry.membersOf(prototype));
  const soft = [...registry.softs.values()].filter(
    ({ isPresent, index }) => isPresent && matches(registry, index, body, tag),
  );
  const inOrder = [...rigid, ...soft.map(({ index }) => index)].sort((a, b) => modelOf(a) - modelOf(b));
  return inOrder.findLast((index) => registry.holdsPoint(index, point)) ?? -1;
}

export const isSubject = (index: number, { body, tag }: Subject, registry: InstanceRegistry): boolean =>
  matches(registry, index, body, tag);
