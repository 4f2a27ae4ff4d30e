// Drives and fields need their formulas' values within the coming step, but what those read is known only between steps.
import { steadyChange } from '../../../math/trend';
import type { Evaluate } from '../../../scene/formula';
import { namesInFormula } from '../../../scene/formula/names';
import { findObject, hasObject } from '../../../scene/scene';
import type { Context } from '../../context';
import { type Formulas, isFromForces } from './formulas';

const TREND = { last: 0, lastChange: 1, rate: 2, size: 3 };

/** How fast a value is changing, from its last steps. */
export class Trend {
  static readonly SIZE = TREND.size;

  constructor(
    private readonly read: Evaluate,
    /** Its part of a motion's state. */
    private readonly state: Float64Array,
  ) {
    state[TREND.last] = NaN;
  }

  get rate(): number {
    return this.state[TREND.rate];
  }

  /** After a step of so many seconds, or with none, before the first. */
  observe(seconds: number): void {
    const { state } = this;
    if (seconds === 0 && !Number.isNaN(state[TREND.last])) return;
    const value = this.read();
    const change = value - state[TREND.last] || 0;
    // To carry on a value that goes to and fro from step to step would feed that.
    const isTurning = change * state[TREND.lastChange] < 0;
    state[TREND.rate] = isTurning ? 0 : steadyChange(change, state[TREND.lastChange]) / seconds || 0;
    state[TREND.last] = value;
    state[TREND.lastChange] = change;
  }
}

/** The exact rate of a body's place or angle. Any other quantity has only its trend. */
function rateOf(context: Context, name: string): Evaluate | undefined {
  const [id, quantity] = name.split('.');
  if (!findObject(context.scene, id, 'body') || !['x', 'y', 'angle'].includes(quantity)) return undefined;
  const { bodies } = context.engine;
  const index = context.indexOf(id);
  return () => {
    if (!bodies.isPresent(index)) return 0;
    const { x, y } = bodies.poseOf(index);
    const { centerX, centerY, vx, vy, omega } = bodies.motionOf(index);
    return quantity === 'angle' ? omega : quantity === 'x' ? vx - omega * (y - centerY) : vy + omega * (x - centerX);
  };
}

/** What is kept of each input: its value and rate when it was last read, and then a trend. */
const INPUT = { value: 0, rate: 1, trend: 2, size: 2 + TREND.size };

/** The quantities and variables that some formulas read, as they will be a moment from now. */
export class Forecast {
  /** By name, in place of the run's own. */
  readonly locals: Record<string, Evaluate> = {};
  /** Its first `reserved` values are its owner's. */
  readonly state: Float64Array;
  private readonly inputs: { name: string; read: Evaluate; rate?: Evaluate; trend: Trend; kept: Float64Array }[];
  private readonly variables: Evaluate[];
  private readonly values: Float64Array;
  private readonly known = new Map<string, Evaluate>();
  private ahead = 0;

  constructor(
    texts: string[],
    reserved: number,
    private readonly formulas: Formulas,
    context: Context,
  ) {
    const names = texts.flatMap((text) => namesInFormula(text, (id) => hasObject(context.scene, id)));
    const { variables, inputs } = formulas.sourcesOf(names.filter((name) => !isFromForces(context.scene, name)));
    const { known } = this;
    if (!findObject(context.scene, 't', 'variable')) known.set('t', () => Math.max(0, context.clock + this.ahead));
    this.state = new Float64Array(reserved + inputs.length * INPUT.size);
    this.inputs = inputs.map((name, place) => {
      const kept = this.state.subarray(reserved + place * INPUT.size, reserved + (place + 1) * INPUT.size);
      const [read, rate] = [formulas.names().resolve?.(name) as Evaluate, rateOf(context, name)];
      const trend = new Trend(rate ?? read, kept.subarray(INPUT.trend));
      known.set(
        name,
        () => kept[INPUT.value] + this.ahead * (kept[INPUT.rate] + (rate ? (this.ahead * trend.rate) / 2 : 0)),
      );
      return { name, read, rate, trend, kept };
    });
    const values = (this.values = new Float64Array(variables.length));
    this.variables = variables.map(({ id, text }, place) => {
      known.set(id, () => values[place]);
      return this.compileField(id, 'value', text);
    });
    for (const name of names)
      if (known.has(name) && !isFromForces(context.scene, name)) this.locals[name] = known.get(name)!;
  }

  /** Whether it reads anything that only a step can tell. */
  get hasInputs(): boolean {
    return this.inputs.length > 0;
  }

  /** The formula of a number field, which must be one of its texts, as it will be. */
  compileField(id: string, field: string, text: string): Evaluate {
    return this.formulas.compileField(id, field, text, (name) => this.known.get(name));
  }

  /** Reads its inputs: after a step of so many seconds, or with none, again. */
  observe(seconds: number): void {
    for (let place = 0; place < this.inputs.length; place++) {
      const { read, rate, trend, kept } = this.inputs[place];
      trend.observe(seconds);
      kept[INPUT.value] = read();
      kept[INPUT.rate] = rate ? rate() : trend.rate;
    }
  }

  /** After an edit, takes over how each input was changing. */
  carryFrom(previous: Forecast): void {
    const before = new Map(previous.inputs.map(({ name, kept }) => [name, kept]));
    for (const { name, kept } of this.inputs) kept.set(before.get(name) ?? []);
  }

  /** Makes `locals` tell of the instant so many seconds after the last reading. */
  look(ahead: number): void {
    this.ahead = ahead;
    for (let place = 0; place < this.variables.length; place++) this.values[place] = this.variables[place]();
  }
}
