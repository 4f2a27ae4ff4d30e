import type { SimRule } from '../../kinds/rule';
import { rolesIn } from '../../kinds/rule/matching';
import type { RunServices } from '../../services';
import { bodiesOf, EventIndex, type GameEvent } from './event-index';

/**
 * Tells the rules of a step's events, in the scene's order. An event is void once a rule has removed one of its bodies
 * for another event: of two players who reach a coin together, one gets it. So that this holds even if the rule that
 * scores comes before the one that removes, a rule's second event on a body waits until every rule has had its first.
 */
export class Hearing {
  private readonly index: EventIndex;
  private readonly events: GameEvent[] = [];
  /** Whether any rule waits for what bodies do to each other. Others may listen for that too. */
  private readonly isListening: boolean;
  /** The bodies without which each event is void. They exclude those that it has itself removed, as an edge may. */
  private readonly needed = new Map<GameEvent, number[]>();

  constructor(
    private readonly rules: readonly SimRule[],
    private readonly run: RunServices,
  ) {
    this.index = new EventIndex(run.registry);
    this.isListening = rules.some(({ rule }) =>
      ['contact', 'impact', 'break', 'shatter', 'enter', 'leave', 'edge'].includes(rule.when.type),
    );
    if (this.isListening) run.events.listen();
  }

  tell(): void {
    const { rules, index, needed, events, run } = this;
    let waiting: (() => void)[] | undefined;
    let count = 0;
    for (; this.isListening && count < run.events.count; count++) events[count] = run.events.at(count);
    for (let place = 0; place < run.context.events.length; place++) events[count++] = run.context.events[place];
    events.length = count;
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
        const roles = rolesIn(event, when, run.registry);
        if (!roles) continue;
        const bodies = bodiesOf(event);
        if (bodies.some((body) => met.has(body))) (waiting ??= []).push(() => this.offer(rule, event, roles));
        else if (this.offer(rule, event, roles)) for (const body of bodies) met.add(body);
      }
    }
    if (waiting) for (const offer of waiting) offer();
    if (needed.size > 0) needed.clear();
  }

  private readonly isPresent = (body: number): boolean => this.run.context.engine.bodies.isPresent(body);

  private notePresent(event: GameEvent): void {
    this.needed.set(event, bodiesOf(event).filter(this.isPresent));
  }

  private offer(rule: SimRule, event: GameEvent, roles: [number, number]): boolean {
    if (!this.needed.get(event)!.every(this.isPresent) || !rule.hear(event, roles)) return false;
    this.notePresent(event);
    return true;
  }
}
