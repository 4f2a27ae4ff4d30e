import type { GameEvent } from '../../context';
import type { SimRule } from '../../kinds/rule';
import type { RunServices } from '../../services';
import { EventIndex } from './event-index';

const bodiesOf = (event: GameEvent): number[] => (event.type === 'edge' ? [event.it] : [event.it, event.other]);

/**
 * Tells the rules of a step's events, in the scene's order. An event is void once a rule has removed one of its bodies
 * for another event: of two players who reach a coin together, one gets it. So that this holds even if the rule that
 * scores comes before the one that removes, a rule's second event on a body waits until every rule has had its first.
 */
export class Hearing {
  private readonly index: EventIndex;
  /** The bodies without which each event is void. They exclude those that it has itself removed, as an edge may. */
  private readonly needed = new Map<GameEvent, number[]>();

  constructor(
    private readonly rules: readonly SimRule[],
    private readonly run: RunServices,
  ) {
    this.index = new EventIndex(run.registry);
  }

  tell(events: readonly GameEvent[]): void {
    const { rules, index, needed } = this;
    let waiting: [SimRule, GameEvent][] | undefined;
    index.file(events);
    for (let place = 0; place < events.length; place++) this.notePresent(events[place]);
    for (let place = 0; place < rules.length; place++) {
      const rule = rules[place];
      const { when } = rule.rule;
      if (when.type === 'timer') rule.tick(when);
      const concerning = index.concerning(when);
      if (concerning.length === 0) continue;
      const met = new Set<number>();
      for (const event of concerning) {
        if (!rule.isAbout(event)) continue;
        const bodies = bodiesOf(event);
        if (bodies.some((body) => met.has(body))) (waiting ??= []).push([rule, event]);
        else if (this.offer(rule, event)) for (const body of bodies) met.add(body);
      }
    }
    if (waiting) for (const [rule, event] of waiting) this.offer(rule, event);
    if (needed.size > 0) needed.clear();
  }

  private readonly isPresent = (body: number): boolean => this.run.context.engine.bodies.isPresent(body);

  private notePresent(event: GameEvent): void {
    this.needed.set(event, bodiesOf(event).filter(this.isPresent));
  }

  private offer(rule: SimRule, event: GameEvent): boolean {
    if (!this.needed.get(event)!.every(this.isPresent) || !rule.hear(event)) return false;
    this.notePresent(event);
    return true;
  }
}
