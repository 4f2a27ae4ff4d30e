import { compileFormula, type Evaluate } from '../../scene/formula';
import { inField } from '../../scene/formula/apply';
import type { Stopwatch } from '../../scene/kinds/cards';
import { PlumbError } from '../../scene/message';
import type { SimInput } from '../input';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import type { SimPhotogate } from './photogate';

/** A formula that knows when, between two looks at it, it came true. */
class Condition {
  wasTrue = false;
  private readonly holds: Evaluate;
  /** For each comparison in it: its left side less its right, and that at the last look. */
  private readonly gaps: { read: Evaluate; last: number }[] = [];

  constructor(id: string, field: string, text: string, { formulas }: RunServices) {
    const compare = (a: Evaluate, b: Evaluate, result: Evaluate): Evaluate => {
      this.gaps.push({ read: () => a() - b(), last: NaN });
      return result;
    };
    try {
      this.holds = compileFormula(text, { ...formulas.names(), compare });
    } catch (error) {
      throw error instanceof PlumbError ? new PlumbError(inField(error.problem, id, field)) : error;
    }
  }

  /** The share of the time since the last look at which it came true, or NaN if it did not. */
  look(): number {
    const isTrue = Boolean(this.holds());
    const cameTrue = isTrue && !this.wasTrue;
    this.wasTrue = isTrue;
    let share = -1;
    for (let place = 0; place < this.gaps.length; place++) {
      const gap = this.gaps[place];
      const now = gap.read();
      if (gap.last * now <= 0 && gap.last !== now) share = Math.max(share, gap.last / (gap.last - now));
      gap.last = now;
    }
    return !cameTrue ? NaN : share < 0 ? 1 : share;
  }
}

interface WatchState {
  phase: 'ready' | 'running' | 'stopped';
  /** On the game's clock: when it was last started, and what it showed then. */
  since: number;
  elapsed: number;
  /** The passes that its gate has seen in this phase. */
  passes: number;
}

type End = 'start' | 'stop';
type Saved = [state: WatchState, start: boolean, stop: boolean];

/** systems/timing.ts tells it of each step, after the gates. */
export class SimStopwatch implements SimObject {
  private state: WatchState;
  private readonly conditions: Partial<Record<End, Condition>> = {};

  constructor(
    private readonly watch: Stopwatch,
    private readonly run: RunServices,
  ) {
    this.state = { phase: watch.start.type === 'with-the-run' ? 'running' : 'ready', since: 0, elapsed: 0, passes: 0 };
  }

  connect(): void {
    for (const end of ['start', 'stop'] as const) {
      const trigger = this.watch[end];
      if (trigger.type === 'contact') this.run.events.listen();
      if (trigger.type === 'condition')
        this.conditions[end] = new Condition(this.watch.id, `${end}.formula`, trigger.formula, this.run);
    }
  }

  quantities(): QuantitiesOf<'stopwatch'> {
    const running = (): number => Number(this.state.phase === 'running');
    return { time: () => this.state.elapsed + running() * (this.run.context.clock - this.state.since), running };
  }

  input(event: SimInput): void {
    if (event.type !== 'stopwatch' || event.id !== this.watch.id) return;
    if (event.button === 'reset') this.state = { phase: 'ready', since: 0, elapsed: 0, passes: 0 };
    else this.act(this.state.phase === 'running' ? 'stop' : 'start', this.run.context.clock);
  }

  /** Acts on the time from `began` until now: a step, or nothing, for what has changed between two. */
  follow(began: number): void {
    const { conditions } = this;
    if (conditions.start || conditions.stop) this.run.formulas.refresh();
    this.followEnd('start', began);
    this.followEnd('stop', began);
  }

  save(): Saved {
    const { start, stop } = this.conditions;
    return [{ ...this.state }, start?.wasTrue ?? false, stop?.wasTrue ?? false];
  }

  load([state, startWasTrue, stopWasTrue]: Saved): void {
    const { start, stop } = this.conditions;
    this.state = { ...state };
    if (start) start.wasTrue = startWasTrue;
    if (stop) stop.wasTrue = stopWasTrue;
  }

  carryFrom(previous: SimStopwatch): void {
    this.load(previous.save());
  }

  private followEnd(end: End, began: number): void {
    const { context, assembly } = this.run;
    const trigger = this.watch[end];
    const share = this.conditions[end]?.look() ?? NaN;
    if (!Number.isNaN(share)) this.trigger(end, began + share * (context.clock - began), 1);
    if (trigger.type === 'contact' && context.clock > began) this.followContacts(end, trigger);
    if (trigger.type !== 'photogate' || trigger.gate === undefined || context.clock === began) return;
    const times = (assembly.objects.get(trigger.gate) as SimPhotogate).edges[trigger.edge];
    for (let place = 0; place < times.length; place++) this.trigger(end, times[place], trigger.pass);
  }

  private followContacts(end: End, { body, other, pass }: { body?: string; other?: string; pass: number }): void {
    const { events, context } = this.run;
    for (let place = 0; place < events.count; place++) {
      const { type, idA, idB, time } = events.at(place);
      const isMeant = (idA === body && (other ?? idB) === idB) || (idB === body && (other ?? idA) === idA);
      if (isMeant && type === 'contact') this.trigger(end, time - context.startedAt, pass);
    }
  }

  /** What starts it cannot also stop it at the same instant. */
  private trigger(end: End, time: number, pass: number): void {
    const { state } = this;
    const isAwaited = end === 'start' ? state.phase === 'ready' : state.phase === 'running' && time > state.since;
    if (isAwaited && ++state.passes >= pass) this.act(end, time);
  }

  private act(end: End, time: number): void {
    const { state } = this;
    if (end === 'stop') state.elapsed += time - state.since;
    state.phase = end === 'start' ? 'running' : 'stopped';
    state.since = time;
    state.passes = 0;
  }
}
