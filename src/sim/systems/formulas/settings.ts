import type { NumberType } from '../../../scene/describe';
import { parsePath, valueAt } from '../../../scene/field-path';
import { requireSettable } from '../../../scene/field-values';
import type { Evaluate } from '../../../scene/formula';
import { fitsRange, numberTypeAt, ownerOf } from '../../../scene/formula/apply';
import { followingFields } from '../../../scene/formula/changing';
import type { Owner } from '../../../scene/references';
import { type FieldValue, isLookField, isSettable, isStateField } from '../../../scene/settable';
import type { Assembly } from '../../assembly';
import type { Context } from '../../context';
import type { SimObject } from '../../object';
import type { System } from '../../system';
import { CIRCLE_FIELDS } from '../drives/drives';
import { Forecast } from './forecast';
import type { Formulas } from './formulas';
import type { LiveObjects } from './live-objects';

/** A body's state moves on by itself within a step, and so does the circle that drives one. */
const isCarriedOn = (owner: Owner, field: string): boolean =>
  'kind' in owner &&
  owner.kind === 'body' &&
  (isStateField(field) || (owner.drive?.type === 'circle' && CIRCLE_FIELDS.some((name) => field === `drive.${name}`)));

interface Following {
  id: string;
  field: string;
  type: NumberType | undefined;
  evaluate: Evaluate;
  /** What it will be in the middle of the coming step, for a field that a step holds constant. */
  halfway?: Evaluate;
}

interface SavedSettings {
  followed: number[];
  forecast: Float64Array;
}

/** Changes fields in mid-run, for a rule or because their formula uses a variable that has changed. */
export class Settings implements System {
  private readonly assembly: Assembly;
  private readonly live: LiveObjects;
  private followers: Following[] = [];
  /** What each follower's formula last gave. */
  private followed: number[] = [];
  private forecast!: Forecast;
  /** Those whose fields have been set since the last `follow`. */
  private readonly unchecked = new Set<SimObject>();

  constructor(
    private readonly context: Context,
    private readonly formulas: Formulas,
  ) {
    this.assembly = context.assembly;
    this.live = context.assembly.live;
  }

  connect(): void {
    const { formulas, context } = this;
    const { scene, tracked } = this.assembly;
    const fields = followingFields(scene).filter(({ id, field }) => !tracked.get(id)?.has(field));
    const texts = fields.map(({ text }) => text);
    this.forecast = new Forecast(texts, 0, formulas, context);
    this.followed = fields.map(({ owner, field }) => valueAt(owner, parsePath(field)) as number);
    this.followers = fields.map(({ id, owner, field, text }): Following => {
      const type = numberTypeAt(owner, parsePath(field));
      const evaluate = formulas.compileField(id, field, text);
      if (type?.integer) return { id, field, type, evaluate: () => Math.round(evaluate()) };
      const halfway = isCarriedOn(owner, field) ? undefined : this.forecast.compileField(id, field, text);
      return { id, field, type, evaluate, halfway };
    });
  }

  /** The design has no number for a formula that reads the run. One that does not fit stops the run at its first step. */
  resume(): void {
    this.followers.forEach(({ evaluate }, place) => this.offer(place, evaluate()));
  }

  /** With the value from the start of each step, a force would lag by half of one, and so feed an oscillation. */
  beforeStep(): void {
    const { followers, forecast } = this;
    if (followers.length === 0) return;
    forecast.observe(0);
    forecast.look(this.assembly.engine.settings.timeStep / 2);
    for (let place = 0; place < followers.length; place++) {
      const { halfway } = followers[place];
      if (halfway) this.offer(place, halfway());
    }
  }

  afterStep(): void {
    this.forecast.observe(this.assembly.engine.settings.timeStep);
  }

  /** Sets each field whose formula now gives something else. */
  follow(): void {
    for (let place = 0; place < this.followers.length; place++) this.give(place, this.followers[place].evaluate());
    this.checkChanged();
  }

  /** Throws if the fields that have been set do not fit together. */
  checkChanged(): void {
    if (this.unchecked.size === 0) return;
    const changed = [...this.unchecked];
    this.unchecked.clear();
    for (const object of changed) object.checkFields?.();
  }

  /** Of the world, or of an object with its copies. Throws a `PlumbError` if the field cannot have the value. */
  set(id: string, field: string, value: FieldValue): void {
    requireSettable(this.live.called(id), field, value);
    const object = this.assembly.objects.get(id);
    if (!object?.setState?.(field, value)) this.store(id, field, value);
    if (object?.checkFields) this.unchecked.add(object);
  }

  /** The same for one of the engine's bodies, and not for the other copies of it. */
  setOne(index: number, field: string, value: FieldValue): void {
    const id = this.assembly.idOfBody(index)!;
    const object = this.assembly.objects.get(id);
    if (!object?.setOwn) return this.set(id, field, value);
    requireSettable(this.live.called(id), field, value);
    object.setOwn(index, field, value);
  }

  bodyRemoved(index: number): void {
    this.assembly.objects.get(this.assembly.idOfBody(index) ?? '')?.clearOwn?.(index);
  }

  save(): SavedSettings {
    return { followed: [...this.followed], forecast: this.forecast.state.slice() };
  }

  load({ followed, forecast }: SavedSettings): void {
    this.followed = [...followed];
    this.forecast.state.set(forecast);
    this.unchecked.clear();
  }

  /** What the rules have set stays set, unless it is what was edited. */
  carryFrom(previous: Settings): void {
    const { scene } = this.assembly;
    this.formulas.refresh();
    this.forecast.carryFrom(previous.forecast);
    const kept = new Set<string>();
    for (const [id, field, value] of previous.live.save()) {
      if (!this.live.mayChange(id, field)) continue;
      const path = parsePath(field);
      const [before, after] = [previous.assembly.scene, scene].map((each) => valueAt(ownerOf(each, id), path));
      const isHeld = typeof valueAt(ownerOf(scene, id), path.slice(0, -1)) === 'object';
      if (before !== after || !isHeld || !isSettable(ownerOf(scene, id), field)) continue;
      this.store(id, field, value);
      kept.add(`${id} ${field}`);
    }
    const last = new Map(
      previous.followers.map(({ id, field }, place) => [`${id} ${field}`, previous.followed[place]]),
    );
    this.followers.forEach(({ id, field, evaluate }, place) => {
      if (kept.has(`${id} ${field}`)) this.followed[place] = last.get(`${id} ${field}`) ?? NaN;
      else if (isStateField(field) && previous.followers.length > 0) this.followed[place] = evaluate();
    });
  }

  private offer(place: number, value: number): void {
    const { type } = this.followers[place];
    if (type && fitsRange(value, type)) this.give(place, value);
  }

  private give(place: number, value: number): void {
    const { id, field } = this.followers[place];
    if (value !== this.followed[place]) this.set(id, field, value);
    this.followed[place] = value;
  }

  private store(id: string, field: string, value: FieldValue): void {
    const object = this.assembly.objects.get(id);
    const before = object?.potentialEnergy?.() ?? 0;
    this.live.override(id, field, value);
    if (object?.setOwn || !isLookField(field)) object?.fieldChanged?.(field);
    this.assembly.engine.ledger.addWork((object?.potentialEnergy?.() ?? 0) - before);
  }
}
