import { hypot } from '../../../math/portable';
import type { Photogate } from '../../../scene/kinds/photogate';
import type { QuantitiesOf, SimObject } from '../../object';
import type { RunServices } from '../../services';
import { Beam, type Crossing } from './beam';

/** Times are on the game's clock. What has not been measured is NaN. */
const unmeasured = {
  blocked: 0,
  count: 0,
  blockedAt: NaN,
  clearedAt: NaN,
  duration: NaN,
  speed: NaN,
  period: NaN,
  interval: NaN,
  /** When it was last blocked by something going each way. */
  forwardAt: NaN,
  backwardAt: NaN,
  /** Of the pass under way: when it began, and where the body was, unless two have been in it together. */
  enteredAt: NaN,
  enteredX: NaN,
  enteredY: NaN,
  /** In a train of bodies that touch, each takes over from the last: the way that those before it went in the beam. */
  wayBefore: 0,
  /** When a second body joined in, and where it was. */
  joinedAt: NaN,
  joinedX: NaN,
  joinedY: NaN,
};

type GateState = typeof unmeasured;

/** systems/timing.ts finds what crosses its beam. */
export class SimPhotogate implements SimObject {
  readonly beam: Beam;
  /** The times, in the last step, at which it became blocked and clear. */
  readonly edges: Record<'blocked' | 'cleared', number[]> = { blocked: [], cleared: [] };
  readonly state: GateState = { ...unmeasured };
  /** It has been carried over an edit, and so knows whether it was blocked. */
  isCarried = false;
  blockedBeforeStep = NaN;

  constructor(
    readonly gate: Photogate,
    private readonly run: RunServices,
  ) {
    this.beam = new Beam(gate.position, gate.beam);
  }

  quantities(): QuantitiesOf<'photogate'> {
    const { state } = this;
    return {
      speed: () => state.speed,
      duration: () => state.duration,
      interval: this.gate.after === undefined ? undefined : () => state.interval,
      period: () => state.period,
      count: () => state.count,
      blockedAt: () => state.blockedAt,
      clearedAt: () => state.clearedAt,
      blocked: () => state.blocked,
    };
  }

  /** Takes in its beam's crossings. The step began at `began`. */
  read(began: number): void {
    const { beam, state, edges } = this;
    if (edges.blocked.length + edges.cleared.length > 0) edges.blocked.length = edges.cleared.length = 0;
    this.blockedBeforeStep = state.blockedAt;
    let { covering } = beam;
    // Between steps, a body may be put in the beam or taken out of it. That gives no speed.
    if (covering > 0 && !state.blocked) this.becomeBlocked(began);
    else if (covering === 0 && state.blocked && beam.brushingAtStart < 2) this.becomeClear(began);
    for (let place = 0; place < beam.crossings.length; place++) {
      const crossing = beam.crossings[place];
      const time = began + crossing.time;
      covering += crossing.enters ? 1 : -1;
      if (crossing.enters) this.enter(time, crossing, covering);
      else this.leave(time, crossing, covering, beam.crossings.at(place + 1));
    }
  }

  /** Once every gate has read the step. */
  timeInterval(): void {
    const { edges, gate, state } = this;
    if (edges.blocked.length === 0 || gate.after === undefined) return;
    const first = this.run.assembly.objects.get(gate.after) as SimPhotogate;
    const from = first.edges.blocked.findLast((time) => time < state.blockedAt) ?? first.blockedBeforeStep;
    state.interval = state.blockedAt - from;
  }

  save(): GateState {
    return { ...this.state };
  }

  load(saved: GateState): void {
    Object.assign(this.state, saved);
  }

  carryFrom(previous: SimPhotogate): void {
    this.load(previous.state);
    this.isCarried = true;
  }

  /** `covering` counts the bodies in the beam, with this one. */
  private enter(time: number, crossing: Crossing, covering: number): void {
    const { state } = this;
    if (!state.blocked) this.becomeBlocked(time, crossing);
    else if (covering === 1) [state.enteredX, state.enteredY] = [crossing.x, crossing.y];
    else [state.joinedAt, state.joinedX, state.joinedY] = [time, crossing.x, crossing.y];
  }

  /** No light gets between bodies that touch, though the solver leaves them a hair apart, or a hair into each other. */
  private leave(time: number, crossing: Crossing, covering: number, next: Crossing | undefined): void {
    const { state } = this;
    state.wayBefore += hypot(crossing.x - state.enteredX, crossing.y - state.enteredY);
    state.enteredX = covering === 1 && time - state.joinedAt < crossing.blur ? state.joinedX : NaN;
    state.enteredY = state.joinedY;
    const isInSeam = next ? next.time - crossing.time < crossing.blur : this.beam.brushingAtEnd >= 2;
    if (covering === 0 && !isInSeam) this.becomeClear(time, state.wayBefore);
  }

  private becomeBlocked(time: number, crossing?: Crossing): void {
    const { state } = this;
    this.edges.blocked.push(time);
    state.blocked = 1;
    state.count++;
    state.wayBefore = 0;
    state.blockedAt = state.enteredAt = time;
    state.enteredX = crossing?.x ?? NaN;
    state.enteredY = crossing?.y ?? NaN;
    if (!crossing) return;
    // A swing passes twice in each period, once each way.
    const way = crossing.isForward ? 'forwardAt' : 'backwardAt';
    if (!Number.isNaN(state[way])) state.period = time - state[way];
    state[way] = time;
  }

  private becomeClear(time: number, way = NaN): void {
    const { state } = this;
    this.edges.cleared.push(time);
    state.blocked = 0;
    state.clearedAt = time;
    state.duration = time - state.enteredAt;
    state.speed = (this.gate.flagWidth ?? way) / state.duration;
    state.enteredAt = NaN;
  }
}
