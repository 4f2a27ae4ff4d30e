import { FORCE_TYPES, type ForceQuantity, type ForceType } from '../../scene/force-quantities';
import { findObject } from '../../scene/scene';
import type { Context } from '../context';
import type { System } from '../system';
import { sourceOf, typeOf } from './sources';
import { StepWork } from './step-work';

const TYPES = Object.keys(FORCE_TYPES) as ForceType[];
/** Stands for the source of a force that has none, such as weight. No id is empty. */
const NO_SOURCE = '';

interface Entries {
  /** Its kinetic energy when the account began, once a step has been taken. */
  opening: number | null;
  /** It was opened in mid-run, and so lacks what came before. */
  isLate: boolean;
  /** By source: the work of each of `TYPES`, J. */
  joules: [source: string, byType: Float64Array][];
}

/** The work that has been done on one body. */
class Account {
  readonly step = new StepWork();
  opening: number | null = null;
  joules = new Map<string, Float64Array>();

  constructor(
    readonly id: string,
    readonly index: number,
    public isLate: boolean,
  ) {}

  save(): Entries {
    const { opening, isLate } = this;
    return { opening, isLate, joules: Array.from(this.joules, ([source, byType]) => [source, byType.slice()]) };
  }

  load({ opening, isLate, joules }: Entries): void {
    this.opening = opening;
    this.isLate = isLate;
    this.joules = new Map(joules.map(([source, byType]) => [source, byType.slice()]));
  }

  sum(type: ForceQuantity['type'], source?: string): number {
    const only = TYPES.indexOf(type as ForceType);
    let sum = 0;
    for (const [from, byType] of this.joules) {
      if (source !== undefined && from !== source) continue;
      for (let place = 0; place < byType.length; place++) if (only < 0 || only === place) sum += byType[place];
    }
    return sum;
  }
}

/**
 * Keeps an account of work for each body whose work has been asked for, and for no other. One that is opened in mid-run
 * reads NaN: its host then runs the scene again with `open` called at the start.
 */
export class WorkAccounts implements System {
  /** The ids of their bodies. An edit may yet add some, or have deleted them. */
  readonly wanted = new Set<string>();
  private readonly accounts: Account[] = [];

  constructor(private readonly context: Context) {}

  open(id: string): Account | undefined {
    const { context, accounts } = this;
    this.wanted.add(id);
    const known = accounts.find((account) => account.id === id);
    if (known || !findObject(context.scene, id, 'body')) return known;
    const isLate = context.engine.steps > 0 && !context.assembly.newcomers.has(id);
    accounts.push(new Account(id, context.indexOf(id), isLate));
    return accounts.at(-1);
  }

  reader(id: string, { type, source }: ForceQuantity): () => number {
    const account = this.open(id) as Account;
    const { totals } = this.context.engine;
    return () => {
      if (account.isLate) return NaN;
      if (type !== 'other') return account.sum(type, source);
      return account.opening === null ? 0 : totals.kineticEnergy(account.index) - account.opening - account.sum('net');
    };
  }

  beginStep(): void {
    for (let place = 0; place < this.accounts.length; place++)
      this.accounts[place].opening ??= this.context.engine.totals.kineticEnergy(this.accounts[place].index);
  }

  beforeStep(): void {
    for (let place = 0; place < this.accounts.length; place++)
      this.accounts[place].step.start.take(this.context.engine, this.accounts[place].index);
  }

  /** Enters the work of the step that the engine has just taken. */
  book(): void {
    const { engine, assembly } = this.context;
    for (let place = 0; place < this.accounts.length; place++) {
      const { step, index, joules } = this.accounts[place];
      step.end.take(engine, index);
      step.share(engine, index);
      for (let item = 0; item < step.end.forces.count; item++) {
        const force = step.end.forces.items[item];
        const source = sourceOf(assembly, force) ?? NO_SOURCE;
        let byType = joules.get(source);
        if (!byType) joules.set(source, (byType = new Float64Array(TYPES.length)));
        byType[TYPES.indexOf(typeOf(assembly, force))] += step.estimates[item].work;
      }
    }
  }

  save(): { wanted: string[]; entries: [id: string, Entries][] } {
    return { wanted: [...this.wanted], entries: this.accounts.map((account) => [account.id, account.save()]) };
  }

  /** A game that starts again starts with no work done. */
  load({ wanted, entries }: ReturnType<WorkAccounts['save']>, isRestart: boolean): void {
    for (const id of wanted) this.open(id);
    const saved = new Map(entries);
    const isLate = !isRestart && this.context.engine.steps > 0;
    for (const account of this.accounts) account.load(saved.get(account.id) ?? { opening: null, isLate, joules: [] });
  }

  /** A body that the edit has added starts with no work done. */
  carryFrom(previous: WorkAccounts): void {
    this.load(previous.save(), false);
    for (const account of this.accounts)
      if (!findObject(previous.context.scene, account.id, 'body')) account.isLate = false;
  }
}

/** Books the work before anything else has touched the bodies that the engine has moved. */
export class WorkBooking implements System {
  constructor(private readonly accounts: WorkAccounts) {}

  afterStep(): void {
    this.accounts.book();
  }
}
