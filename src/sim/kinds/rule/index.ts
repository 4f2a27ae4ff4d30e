import type { Random } from '../../../math/random';
import type { Vec2 } from '../../../math/vec2';
import { sameData } from '../../../scene/field-path';
import type { Evaluate } from '../../../scene/formula';
import { randomFor } from '../../../scene/formula/apply';
import type { Rule } from '../../../scene/kinds/rule';
import type { TriggerOf } from '../../../scene/kinds/rule/triggers';
import { message, PlumbError } from '../../../scene/message';
import { hasObject } from '../../../scene/scene';
import type { ActingRule, OwnScope } from './acting';
import { compileAction } from './actions';
import { readerOfEvent } from './event-names';
import { bodyAt, isSubject } from './matching';
import type { StepEvent } from '../../events';
import { TYPING_BLOCK } from '../../blocks';
import type { GameEvent } from '../../systems/game/event-index';
import { ANY_KEY } from '../../../scene/inputs';
import type { QuantitiesOf, SimObject } from '../../object';
import type { RunServices } from '../../services';

/** Times are sums of steps, so they miss a timer or a cool-down by rounding. */
const ROUNDING = 1e-9;

const NONE: readonly number[] = [];

const FRESH = {
  /** How often it has acted, and when it last did, on the game's clock. */
  count: 0,
  lastAt: 0,
  /** How often its timer has run out, or 1 once it has seen the start. */
  ticks: 0,
  /** Its timer's period in the last step, and what changes of that have added to the count of periods. */
  period: 0,
  shift: 0,
  wasTrue: false,
  /** The bodies that its formula is true of. */
  trueFor: NONE,
  /** While the pointer is down on what it watches: that body, or −1. */
  pressed: undefined as number | undefined,
  typed: 0,
  mistakes: 0,
  mistakeAt: 0,
};

interface SavedRule {
  state: typeof FRESH;
  random: Int32Array;
}

/** Typing forgives case and accents, which not every keyboard can give. */
const plainLetter = (letter: string): string => letter.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export class SimRule implements ActingRule, SimObject {
  readonly id: string;
  readonly roles = { it: -1, other: -1, copy: -1 };
  copies: readonly number[] = NONE;
  meeting: Readonly<StepEvent> | undefined;
  private state = { ...FRESH };
  private readonly letters: string[];
  private readonly random: Random;
  private actions: (() => void)[] = [];
  private condition: Evaluate | undefined;
  private watched: Evaluate | undefined;
  private leastSpeed: Evaluate | undefined;
  /** From an edit in mid-run until the run resumes, by when it is complete. */
  private renumbered: ReadonlyMap<number, number> | undefined;
  readonly rule: Rule;

  constructor(
    private readonly design: Rule,
    private readonly run: RunServices,
  ) {
    const rule = (this.rule = run.live.get(design));
    this.id = rule.id;
    this.random = randomFor(run.context.scene, rule.id);
    this.letters = rule.when.type === 'typing' ? Array.from(rule.when.text, plainLetter) : [];
  }

  get canRestart(): boolean {
    return this.rule.enabled && this.rule.do.some(({ type }) => ['win', 'lose', 'restart', 'level'].includes(type));
  }

  connect(): void {
    const { rule, run } = this;
    if (!rule.enabled) return;
    if ('formula' in rule.when) this.watched = this.compileLoosely('when.formula', rule.when.formula);
    if (rule.when.type === 'impact') this.leastSpeed = this.compile('when.speed', rule.when.speed);
    if (rule.if !== undefined) this.condition = this.compileLoosely('if', rule.if);
    this.actions = rule.do.map((action, index) => compileAction(action, `do.${index}`, this, run));
  }

  compile(field: string, text: string, own?: OwnScope): Evaluate {
    const evaluate = this.compileLoosely(field, text, own);
    return () => {
      const value = evaluate();
      if (Number.isFinite(value)) return value;
      const problem = message('In {{id}}, “{{text}}” does not give a finite number.', { id: this.id, text });
      throw new PlumbError({ ...problem, objectId: this.id });
    };
  }

  made(copies: readonly number[]): void {
    this.copies = copies;
    this.roles.copy = copies[0] ?? -1;
  }

  /** Before a step. */
  hearInput(): void {
    const { when } = this.rule;
    const { player } = this.run.context;
    if (when.type === 'start' && this.state.ticks === 0) {
      this.state.ticks = 1;
      this.fire();
    } else if (when.type === 'key') {
      const keys = when.on === 'release' ? player.released : player.pressed;
      const isAny = when.key === ANY_KEY;
      if (when.on === 'hold') {
        if (isAny ? player.held.length + keys.length > 0 : player.isDown(when.key)) this.fire();
      } else {
        for (let place = 0; place < keys.length; place++) if (isAny || keys[place] === when.key) this.fire();
      }
    } else if (when.type === 'typing') {
      for (const letter of player.typed) this.type(plainLetter(letter));
    } else if (when.type === 'click') {
      for (const point of player.clicks) this.press(when, point);
    }
  }

  /** Before a step in which the pointer is down, or has just been lifted. */
  hearPointer(phase: 'drag' | 'release'): void {
    const { state } = this;
    const { when } = this.rule;
    const { pressed } = state;
    if (when.type !== 'click' || pressed === undefined) return;
    if (phase === 'release') state.pressed = undefined;
    if (when.phase === phase && (pressed < 0 || this.run.context.engine.bodies.isPresent(pressed))) this.fire(pressed);
  }

  /** For an event that it is about. It says whether it acted. */
  hear(event: GameEvent, [it, other]: [number, number]): boolean {
    const meeting = event.type === 'edge' ? undefined : event;
    this.setRoles(it, other, meeting);
    if (this.leastSpeed && !(meeting!.speed > this.leastSpeed())) return false;
    return this.fire(it, other, meeting);
  }

  bodyRemoved(index: number): void {
    const { state } = this;
    if (state.pressed === index) state.pressed = undefined;
    if (state.trueFor.includes(index)) state.trueFor = state.trueFor.filter((each) => each !== index);
  }

  /** Acts if its formula has become true, and says whether it did. */
  watch(): boolean {
    const { when } = this.rule;
    if (when.type === 'body-formula') return this.watchBodies(when);
    if (!this.watched) return false;
    const { wasTrue } = this.state;
    this.state.wasTrue = Boolean(this.watched());
    return this.state.wasTrue && !wasTrue && this.fire();
  }

  noteIfFalse(): void {
    if (this.state.wasTrue && !this.watched?.()) this.state.wasTrue = false;
  }

  quantities(): QuantitiesOf<'rule'> {
    const isTyping = this.rule.when.type === 'typing';
    return {
      count: () => this.state.count,
      progress: isTyping ? () => this.state.typed / this.letters.length || 0 : undefined,
      mistakes: isTyping ? () => this.state.mistakes : undefined,
    };
  }

  block(): Float64Array | undefined {
    if (this.letters.length === 0) return undefined;
    const { typed, mistakes, mistakeAt } = this.state;
    const block = new Float64Array(TYPING_BLOCK.size);
    block[TYPING_BLOCK.typed] = typed;
    block[TYPING_BLOCK.mistakes] = mistakes;
    block[TYPING_BLOCK.sinceMistake] = mistakes > 0 ? this.run.context.clock - mistakeAt : Number.MAX_VALUE;
    return block;
  }

  save(): SavedRule {
    return { state: { ...this.state }, random: this.random.state.slice() };
  }

  load({ state, random }: SavedRule, isRestart: boolean): void {
    this.state = { ...state, typed: Math.min(state.typed, this.letters.length) };
    if (!isRestart) this.random.state.set(random);
  }

  carryFrom(previous: SimRule, renumbered: Map<number, number>): void {
    if (previous.rule.when.type !== this.rule.when.type) return this.joinRun();
    this.load(previous.save(), false);
    this.renumbered = renumbered;
    if (!sameData(previous.design.when, this.design.when)) this.skipPastTicks();
  }

  resume(): void {
    const { state, renumbered } = this;
    if (!renumbered) return;
    if (state.pressed !== undefined && state.pressed >= 0) state.pressed = renumbered.get(state.pressed);
    state.trueFor = state.trueFor.flatMap((index) => renumbered.get(index) ?? []);
    this.renumbered = undefined;
  }

  joinRun(): void {
    this.state.ticks = this.run.context.clock > 0 ? 1 : 0;
    this.skipPastTicks();
  }

  /** A rule that is new, or has a new timer, does not make up for the time that has gone by. */
  private skipPastTicks(): void {
    const { when } = this.rule;
    if (when.type !== 'timer') return;
    const ticks = Math.floor(this.run.context.clock / when.seconds + ROUNDING);
    Object.assign(this.state, { ticks, period: when.seconds, shift: 0 });
  }

  private compileLoosely(field: string, text: string, own?: OwnScope): Evaluate {
    const { formulas, context } = this.run;
    const ofEvent = (name: string): Evaluate | undefined => {
      const constant = hasObject(context.scene, name) ? undefined : own?.constants?.get(name);
      if (constant !== undefined) return () => constant;
      return readerOfEvent(name, this, this.run);
    };
    return formulas.compile(this.id, field, text, own?.random ?? (() => this.random.next()), ofEvent);
  }

  private setRoles(it: number, other: number, meeting?: Readonly<StepEvent>): void {
    this.roles.it = it;
    this.roles.other = other;
    this.meeting = meeting;
    this.made(NONE);
  }

  /** After the end of a game, only a rule that starts a new one is heard. */
  private fire(it = -1, other = -1, meeting?: Readonly<StepEvent>): boolean {
    const { rule, state } = this;
    const { context, game } = this.run;
    const clock = context.clock;
    const isCooling = state.count > 0 && (rule.once || clock - state.lastAt < rule.cooldown * (1 - ROUNDING));
    if (isCooling || (game.hasEnded && !rule.do.some(({ type }) => type === 'restart'))) return false;
    this.setRoles(it, other, meeting);
    if (this.condition && !this.condition()) return false;
    state.count++;
    state.lastAt = clock;
    for (const act of this.actions) act();
    return true;
  }

  tick({ seconds, repeat }: TriggerOf<'timer'>): void {
    const { state } = this;
    const { clock, engine } = this.run.context;
    // A new period holds from the start of this step, and the part of the old one that had gone by is kept.
    if (state.period > 0) state.shift += (clock - engine.settings.timeStep) * (1 / state.period - 1 / seconds);
    state.period = seconds;
    const due = Math.floor(clock / seconds + state.shift + ROUNDING);
    const isNew = due > this.state.ticks && (repeat || this.state.ticks === 0);
    this.state.ticks = due;
    if (isNew) this.fire();
  }

  private type(letter: string): void {
    const { state, letters, run } = this;
    if (state.typed >= letters.length || run.game.hasEnded) return;
    if (letter === letters[state.typed]) {
      state.typed++;
      run.formulas.refresh();
      this.fire();
    } else {
      state.mistakes++;
      state.mistakeAt = run.context.clock;
    }
  }

  /** A rule that names no body hears every press. */
  private press(when: TriggerOf<'click'>, point: Vec2): void {
    const { registry, context } = this.run;
    const hit = bodyAt(point, when, registry, (index) => context.engine.bodies.modelOf(index));
    const isHeard = hit >= 0 || (when.body === undefined && when.tag === undefined);
    this.state.pressed = isHeard ? hit : undefined;
    if (isHeard && when.phase === 'press') this.fire(hit);
  }

  private watchBodies(when: TriggerOf<'body-formula'>): boolean {
    const { state, run } = this;
    const { bodies } = run.context.engine;
    let hasActed = false;
    for (let index = 0; index < bodies.count; index++) {
      if (!bodies.isPresent(index) || !isSubject(index, when, run.registry)) continue;
      this.setRoles(index, -1);
      const isTrue = Boolean(this.watched?.());
      if (isTrue === state.trueFor.includes(index)) continue;
      state.trueFor = isTrue ? [...state.trueFor, index] : state.trueFor.filter((each) => each !== index);
      if (isTrue && this.fire(index)) hasActed = true;
    }
    return hasActed;
  }
}
