import { steadyChange } from '../../math/trend';
import { type Coordinate, type Engine, GROUND } from '../../physics';
import { parsePath, valueAt } from '../../scene/field-path';
import { followingFields } from '../../scene/formula/changing';
import type { Context } from '../context';
import type { System } from '../system';
import { Forecast } from './formulas/forecast';
import type { Formulas } from './formulas/formulas';

/**
 * Moves a length or a limit in mid-run. It is a kinematic point whose place is added to the rows that hold them, so what
 * they pull has its true speed, and the solver books the work. A jump is made good as a joint that starts apart is.
 */
class Winch implements System {
  /** How far the value has gone from `start`. */
  readonly paidOut: Coordinate;
  private readonly body: number;
  /** The value at the end of the last step, and how much it changed in that step. */
  private reached: number;
  private lastChange = 0;
  /** What its formula gives so many seconds from now, if that goes by the time alone. */
  foresee?: (ahead: number) => number;

  constructor(
    private readonly engine: Engine,
    /** The value that the rows are built with. */
    private readonly start: number,
    /** Undefined for a field that is still left out. */
    private readonly wanted: () => number | undefined,
    readonly lengthFor: (value: number) => number,
  ) {
    this.body = engine.bodies.add({ motion: 'kinematic', position: [0, 0], mass: 0 });
    this.paidOut = { type: 'TRAVEL', a: { body: GROUND, arm: [0, 0] }, b: { body: this.body, arm: [0, 0] } };
    this.reached = start;
  }

  beforeStep(): void {
    const { bodies, totals, ledger } = this.engine;
    const { timeStep } = this.engine.settings;
    const now = this.foresee?.(0) ?? 0;
    const halfway = (this.foresee?.(timeStep / 2) ?? 0) - now || 0;
    const coming = (this.foresee?.(timeStep) ?? 0) - now || 0;
    const value = this.wanted();
    const wanted = (value === undefined ? this.start : this.lengthFor(value)) + coming;
    const change = wanted - this.reached;
    // What moves in both halves of the step is no jump, even if it was still before.
    const pace = 2 * Math.min(Math.abs(halfway), Math.abs(coming - halfway));
    const steady = steadyChange(change, Math.max(Math.abs(this.lastChange), pace));
    if (steady !== change) {
      const stored = totals.elasticEnergy();
      bodies.teleport(this.body, wanted - steady - this.start, 0, 0);
      ledger.addWork(totals.elasticEnergy() - stored);
    }
    bodies.setVelocity(this.body, steady / timeStep, 0);
    this.reached = wanted;
    this.lastChange = change;
  }

  save(): [reached: number, lastChange: number] {
    return [this.reached, this.lastChange];
  }

  load(saved: ReturnType<Winch['save']>): void {
    [this.reached, this.lastChange] = saved;
  }

  carryFrom(previous: Winch): void {
    this.load(previous.save());
    this.engine.bodies.teleport(this.body, this.reached - this.start, 0, 0);
  }
}

/** The winches of one run, each of which belongs to a field of a joint or a rope. */
export class Winches implements System {
  /** The fields, such as `rod.length`, that would need one to change, and have none. */
  readonly lacking = new Set<string>();
  private readonly all = new Map<string, Winch>();

  constructor(
    private readonly context: Context,
    private readonly formulas: Formulas,
  ) {}

  /**
   * The coordinate to add to the rows that hold this field's value, or what `lengthFor` makes of that. Undefined if nothing
   * can change it.
   */
  paidOut(
    id: string,
    field: string,
    start: number,
    lengthFor = (value: number): number => value,
  ): Coordinate | undefined {
    const { engine, live } = this.context.assembly;
    if (!live.mayChange(id, field)) return void this.lacking.add(`${id}.${field}`);
    const [owner, path] = [live.called(id), parsePath(field)];
    const winch = new Winch(engine, start, () => valueAt(owner, path) as number | undefined, lengthFor);
    this.all.set(`${id} ${field}`, winch);
    return winch.paidOut;
  }

  connect(): void {
    for (const { id, field, text } of this.all.size > 0 ? followingFields(this.context.scene) : []) {
      const winch = this.all.get(`${id} ${field}`);
      const forecast = winch && new Forecast([text], 0, this.formulas, this.context);
      // To go by a trend would overshoot wherever that ends, and jerk the load back.
      if (!forecast || forecast.hasInputs) continue;
      const evaluate = forecast.compileField(id, field, text);
      winch.foresee = (ahead) => (forecast.look(ahead), winch.lengthFor(evaluate()));
    }
  }

  beforeStep(): void {
    if (this.all.size > 0) for (const winch of this.all.values()) winch.beforeStep();
  }

  save(): ReturnType<Winch['save']>[] {
    return Array.from(this.all.values(), (winch) => winch.save());
  }

  load(saved: ReturnType<Winches['save']>): void {
    [...this.all.values()].forEach((winch, place) => winch.load(saved[place]));
  }

  carryFrom(previous: Winches): void {
    for (const [key, old] of previous.all) this.all.get(key)?.carryFrom(old);
  }
}
