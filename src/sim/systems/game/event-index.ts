import type { Trigger } from '../../../scene/kinds/rule/triggers';
import type { EdgeEvent } from '../../context';
import type { StepEvent } from '../../events';
import type { InstanceRegistry } from '../../instances/registry';
import { originalId } from '../../../scene/part-copies';

/** Something that a rule may be waiting for. */
export type GameEvent = Readonly<StepEvent> | EdgeEvent;

export const bodiesOf = (event: GameEvent): number[] => (event.type === 'edge' ? [event.it] : [event.a, event.b]);

const NONE: readonly GameEvent[] = [];

/** A step's events by the ids and tags of their bodies, so that a rule on each body need not hear those of all the rest. */
export class EventIndex {
  private events = NONE;
  private readonly byId = new Map<string, GameEvent[]>();
  private readonly byTag = new Map<string, GameEvent[]>();

  constructor(private readonly registry: InstanceRegistry) {}

  file(events: readonly GameEvent[]): void {
    this.events = events;
    if (this.byId.size > 0) [this.byId, this.byTag].forEach((lists) => lists.clear());
    for (let place = 0; place < events.length; place++) {
      const event = events[place];
      for (const body of bodiesOf(event)) this.fileUnder(body, event);
    }
  }

  /** A short list, in order, that has every event that could set this off. */
  concerning(trigger: Trigger): readonly GameEvent[] {
    if (this.events.length === 0) return NONE;
    const { body, tag, other, otherTag } = trigger as Partial<Extract<Trigger, { type: 'contact' }>>;
    const under = (lists: Map<string, GameEvent[]>, key: string | undefined): readonly GameEvent[] =>
      key === undefined ? this.events : (lists.get(key) ?? NONE);
    return [
      under(this.byId, body),
      under(this.byId, other),
      under(this.byTag, tag),
      under(this.byTag, otherTag),
    ].reduce((shortest, list) => (list.length < shortest.length ? list : shortest));
  }

  private fileUnder(index: number, event: GameEvent): void {
    const body = this.registry.namesOf(index);
    if (body) add(this.byId, originalId(body.id), event);
    if (body?.tag !== undefined) add(this.byTag, body.tag, event);
  }
}

/** Once, even if both of its bodies have the key. */
function add(lists: Map<string, GameEvent[]>, key: string, event: GameEvent): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [event]);
  else if (list.at(-1) !== event) list.push(event);
}
