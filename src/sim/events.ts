import { UNSET_FLOAT as UNSET } from '../math/unboxed';
import type { Meeting } from '../physics';
import type { Assembly } from './assembly';
import type { InstanceRegistry } from './instances/registry';
import type { System } from './system';

/** Blows between two bodies are one if they come within this share of a step, along normals within about 25°. */
const TOGETHER = 0.02;
const ALIKE = 0.9;

/**
 * - `contact`: two bodies begin to touch. Its impulse is zero if one is a sensor, or they were not closing.
 * - `impact`: two that already touch strike again.
 * - `separate`: they cease to touch.
 * - `break`: `connector` has broken, torn or been cut, between a and b.
 * - `shatter`: `idA` has gone to pieces, of which a is one. b is what struck it, if anything did.
 */
export type StepEventType = 'contact' | 'impact' | 'separate' | 'break' | 'shatter';

export interface StepEvent extends Meeting {
  type: StepEventType;
  /** The scene's ids, which a copy shares with its original. Empty for the ground and the world's edges. */
  idA: string;
  idB: string;
  /** Which copy each is, or 0. Unlike the engine's numbers, these and the ids hold once a body has gone. */
  serialA: number;
  serialB: number;
  connector: string;
}

export const blankEvent = (): StepEvent => ({
  type: 'contact',
  a: 0,
  b: 0,
  idA: '',
  idB: '',
  serialA: 0,
  serialB: 0,
  connector: '',
  x: UNSET,
  y: UNSET,
  normalX: UNSET,
  normalY: UNSET,
  impulse: UNSET,
  speed: UNSET,
  time: UNSET,
});

const copied = (events: StepEvent[]): StepEvent[] => events.map((event) => ({ ...event }));

/** What happened in the last step. It stays empty, and costs nothing, until something listens. `Touches` fills it. */
export class StepEvents implements System {
  isHeard = false;
  count = 0;
  private readonly records: StepEvent[] = [];
  /** What has happened between steps, to be told with the next. */
  private announced: StepEvent[] = [];
  private readonly blow = blankEvent();
  /** The blows come first. For each: whether it is faint, and the earlier one whose lesser body is the same, or −1. */
  private readonly isFaint: boolean[] = [];
  private readonly earlier: number[] = [];
  /** For each body, its latest such blow. One that does not bear that out is left over from another step. */
  private latest = new Int32Array(0);
  private blowCount = 0;

  constructor(
    private readonly assembly: Assembly,
    private readonly registry: InstanceRegistry,
  ) {}

  /** Call it before the first step. */
  listen(): void {
    this.isHeard = true;
    this.assembly.engine.events.listen();
  }

  /** The record is used again in the next step. */
  at(index: number): Readonly<StepEvent> {
    return this.records[index];
  }

  beginStep(): void {
    this.count = this.blowCount = 0;
  }

  /** An event with no blow, at the end of the step and at b's centre. */
  add(type: StepEventType, a: number, b: number): StepEvent {
    return this.describe((this.records[this.count++] ??= blankEvent()), type, a, b);
  }

  /** The same from outside a step. */
  announce(type: StepEventType, a: number, b: number): StepEvent {
    this.announced.push(blankEvent());
    return this.describe(this.announced.at(-1)!, type, a, b);
  }

  private describe(event: StepEvent, type: StepEventType, a: number, b: number): StepEvent {
    const { assembly, registry } = this;
    const motion = assembly.engine.bodies.motionOf(b);
    event.type = type;
    event.a = a;
    event.b = b;
    event.idA = assembly.idOfBody(a) ?? '';
    event.idB = assembly.idOfBody(b) ?? '';
    event.serialA = registry.existingInstance(a)?.state.serial ?? 0;
    event.serialB = registry.existingInstance(b)?.state.serial ?? 0;
    event.connector = '';
    event.x = motion.centerX;
    event.y = motion.centerY;
    event.normalX = event.normalY = event.impulse = event.speed = 0;
    event.time = assembly.engine.time;
    return event;
  }

  /** First of all after a step. Each has the lesser body as a. */
  takeBlows(): void {
    const { blow } = this;
    const { events, bodies } = this.assembly.engine;
    if (this.latest.length < bodies.count) this.latest = new Int32Array(2 * bodies.count);
    for (let index = 0; index < events.blowCount; index++) {
      const isFaint = events.readBlow(index, blow);
      const a = Math.min(blow.a, blow.b);
      const b = Math.max(blow.a, blow.b);
      if (a < 0 || a === b || !(blow.impulse > 0)) continue;
      if (a !== blow.a) {
        blow.normalX = 0 - blow.normalX;
        blow.normalY = 0 - blow.normalY;
      }
      let place = this.latestOf(a);
      while (place >= 0 && !(this.records[place].b === b && this.isPartOf(this.records[place])))
        place = this.earlier[place];
      if (place < 0) {
        this.earlier[this.count] = this.latestOf(a);
        this.isFaint[this.count] = isFaint;
        place = this.latest[a] = this.blowCount++;
        this.add('impact', a, b).time = blow.time;
      }
      this.addBlowTo(this.records[place]);
    }
  }

  /**
   * For two bodies that have begun to touch, the lesser first. Their first blow, if they had one, is that event. False if
   * they have met just as the step ends, and so strike in the next: the contact is then left for that one.
   */
  addContact(a: number, b: number): boolean {
    let first = -1;
    for (let place = this.latestOf(a); place >= 0; place = this.earlier[place])
      if (this.records[place].b === b) first = place;
    if (first >= 0) this.records[first].type = 'contact';
    else if (this.assembly.engine.events.locate(this.add('contact', a, b))) {
      this.count--;
      return false;
    }
    return true;
  }

  /** Drops the faint blows of what is only settling, and adds the breaks. */
  finish(): void {
    const { records } = this;
    let kept = 0;
    for (let place = 0; place < this.count; place++) {
      const event = records[place];
      if (event.type === 'impact' && this.isFaint[place]) continue;
      records[place] = records[kept];
      records[kept++] = event;
    }
    this.count = kept;
    if (this.assembly.engine.events.hasBreaks) this.takeBreaks();
    while (this.announced.length > 0) records[this.count++] = this.announced.shift()!;
  }

  save(): StepEvent[][] {
    return [this.records.slice(0, this.count), this.announced].map(copied);
  }

  /** What led to a restart has still happened. */
  load([saved, announced]: StepEvent[][], isRestart: boolean): void {
    this.announced = copied(announced);
    if (isRestart) return;
    this.count = saved.length;
    saved.forEach((event, index) => Object.assign((this.records[index] ??= blankEvent()), event));
  }

  private latestOf(body: number): number {
    const place = this.latest[body];
    return place < this.blowCount && this.records[place].a === body ? place : -1;
  }

  private isPartOf(event: StepEvent): boolean {
    const { blow } = this;
    return (
      Math.abs(event.time - blow.time) <= TOGETHER * this.assembly.engine.settings.timeStep &&
      event.normalX * blow.normalX + event.normalY * blow.normalY > ALIKE
    );
  }

  /** The point and the speed are means, weighed by impulse. */
  private addBlowTo(event: StepEvent): void {
    const { blow } = this;
    event.impulse += blow.impulse;
    const share = blow.impulse / event.impulse;
    event.x = (1 - share) * event.x + share * blow.x;
    event.y = (1 - share) * event.y + share * blow.y;
    event.speed = (1 - share) * event.speed + share * blow.speed;
    if (share <= 0.5) return;
    event.normalX = blow.normalX;
    event.normalY = blow.normalY;
  }

  /** One for each object, however many of its links went. */
  private takeBreaks(): void {
    const { engine, owners } = this.assembly;
    const told = new Set<string>();
    for (const { of, index, a, b, point } of engine.events.takeBreaks()) {
      const connector = owners[of][index];
      if (connector === undefined || told.has(connector)) continue;
      told.add(connector);
      const event = this.add('break', a, b);
      event.connector = connector;
      [event.x, event.y] = point;
    }
  }
}
