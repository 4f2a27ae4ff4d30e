import { parsePath, valueAt } from '../../../scene/field-path';
import type { Evaluate } from '../../../scene/formula';
import { fitsRange, numberTypeAt, ownerOf } from '../../../scene/formula/apply';
import { message, PlumbError } from '../../../scene/message';
import { hasObject } from '../../../scene/scene';
import { isSettable, isStateField } from '../../../scene/settable';
import type { Assembly } from '../../assembly';
import type { System } from '../../system';
import type { Formulas } from './formulas';
import type { LiveObjects } from './live-objects';

/** Changes fields in mid-run, for a rule or because their formula uses a variable that has changed. */
export class Settings implements System {
  private readonly followers: { id: string; field: string; evaluate: Evaluate }[] = [];
  /** What each follower's formula last gave. */
  private followed: number[] = [];

  constructor(
    private readonly assembly: Assembly,
    private readonly live: LiveObjects,
    private readonly formulas: Formulas,
  ) {}

  connect(): void {
    const { formulas } = this;
    const { scene } = this.assembly;
    for (const id of ['world', ...scene.order]) {
      const owner = ownerOf(scene, id);
      for (const [field, text] of owner.formulas ? Object.entries(owner.formulas) : []) {
        if (!isSettable(owner, field) || !formulas.usesChangingVariable(text)) continue;
        const evaluate = formulas.repeatable(`${id}.${field}`, [], (random) =>
          formulas.compile(id, field, text, random),
        );
        this.followers.push({ id, field, evaluate });
        this.followed.push(valueAt(owner, parsePath(field)) as number);
      }
    }
  }

  /** Sets each field whose formula now gives something else. */
  follow(): void {
    for (let place = 0; place < this.followers.length; place++) {
      const { id, field, evaluate } = this.followers[place];
      const value = evaluate();
      if (value !== this.followed[place]) this.set(id, field, value);
      this.followed[place] = value;
    }
  }

  set(id: string, field: string, value: number): void {
    const owner = this.live.called(id);
    const type = isSettable(owner, field) ? numberTypeAt(owner, parsePath(field)) : undefined;
    if (!type || !fitsRange(value, type)) {
      const problem = message('{{id}}.{{field}} cannot be set to {{value}} during a run.', { id, field, value });
      throw new PlumbError({ ...problem, objectId: id });
    }
    const object = this.assembly.objects.get(id);
    if (object?.setState?.(field, value)) return;
    const before = object?.potentialEnergy?.() ?? 0;
    this.live.override(id, field, value);
    object?.fieldChanged?.(field);
    this.assembly.engine.ledger.addWork((object?.potentialEnergy?.() ?? 0) - before);
  }

  save(): number[] {
    return [...this.followed];
  }

  load(saved: number[]): void {
    this.followed = [...saved];
  }

  /** What the rules have set stays set, unless it is what was edited. */
  carryFrom(previous: Settings): void {
    const { scene } = this.assembly;
    this.formulas.refresh();
    for (const [id, field, value] of previous.live.save()) {
      if (id !== 'world' && !hasObject(scene, id)) continue;
      const path = parsePath(field);
      const [before, after] = [previous.assembly.scene, scene].map((each) => valueAt(ownerOf(each, id), path));
      const isCopy = this.live.called(id) !== ownerOf(scene, id);
      if (isCopy && before === after && numberTypeAt(ownerOf(scene, id), path)) this.set(id, field, value);
    }
    this.followers.forEach(({ field, evaluate }, place) => {
      if (isStateField(field) && previous.followers.length > 0) this.followed[place] = evaluate();
    });
  }
}
