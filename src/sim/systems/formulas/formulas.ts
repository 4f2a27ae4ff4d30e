import type { Random } from '../../../math/random';
import { parseForceQuantity } from '../../../scene/force-quantities';
import { compileFormula, type Evaluate, type FormulaScope, type Summary } from '../../../scene/formula';
import { inField, randomFor } from '../../../scene/formula/apply';
import { changingVariables, variablesSetByRules } from '../../../scene/formula/changing';
import { namesInFormula } from '../../../scene/formula/names';
import { derivedVariables } from '../../../scene/formula/variables';
import { POINTER_NAMES } from '../../../scene/inputs';
import { message, PlumbError } from '../../../scene/message';
import { findObject, hasObject, objectsOfKind, type Scene } from '../../../scene/scene';
import type { CompileWith, Context } from '../../context';
import type { System } from '../../system';
import { bodiesBehind } from './gone';

/** Odd multipliers that spread a small count over all 32 bits. */
const SPREAD = [0x9e3779b1, 0x85ebca6b];
const MIXING_ROUNDS = 6;

const FROM_FORCES = /\.(ax|ay|acceleration|force|torque|moment|anticlockwise|clockwise|\w+Moment(\..+)?)$/;

/** Whether a quantity is worked out from the forces, and at the start from a trial run of the scene. */
export function isFromForces(scene: Scene, name: string): boolean {
  const [id, quantity = ''] = name.split('.');
  if (findObject(scene, id, 'scale')) return true;
  const force = findObject(scene, id, 'body') && parseForceQuantity(quantity, () => true);
  return force ? force.aspect !== 'work' : FROM_FORCES.test(name);
}

let isReadingForces = false;

/** The trial run has the same variables, which must not ask for a trial of their own. */
function readOnce(read: Evaluate): number {
  if (isReadingForces) return 0;
  isReadingForces = true;
  try {
    return read();
  } finally {
    isReadingForces = false;
  }
}

/** For the formulas that are evaluated while the forces are. */
function refuseForces(scene: Scene, name: string): undefined {
  if (!isFromForces(scene, name)) return undefined;
  throw new PlumbError(
    message('“{{name}}” is only known after a step. Give it to a variable, and use that.', { name }),
  );
}

/**
 * Random numbers that start afresh at each evaluation. A formula that uses them can then be evaluated any number of
 * times, by an integrator's stages or by a meter, without changing the run.
 */
class RepeatableChance {
  private readonly first: Int32Array;
  isFresh = true;

  constructor(
    private readonly random: Random,
    private readonly keys: readonly Evaluate[],
  ) {
    this.first = random.state.slice();
  }

  readonly next = (): number => {
    const { random, keys } = this;
    if (this.isFresh) {
      this.isFresh = false;
      random.state.set(this.first);
      for (let key = 0; key < keys.length; key++) {
        random.state[key] ^= Math.imul(keys[key](), SPREAD[key]);
        for (let round = 0; round < MIXING_ROUNDS; round++) random.next();
      }
    }
    return random.next();
  };
}

/** `max(q)` would otherwise read as q, where its greatest value over the run was meant. */
function refuseSummary(name: Summary): never {
  throw new PlumbError(
    message('“{{name}}” of one value covers a whole run, which only a sweep can measure.', { name }),
  );
}

type Hooks = Pick<FormulaScope, 'summarise' | 'compare'>;

/** A variable whose formula changes in a run. `rank` is its turn among those, and `place` is that of its value. */
interface Derived {
  id: string;
  text: string;
  rank: number;
  place: number;
  evaluate: Evaluate;
}

/** A run's variables, and the compiling of formulas that read the run. */
export class Formulas implements System {
  private readonly places = new Map<string, number>();
  private readonly values: Float64Array;
  /** Set for a variable that a rule has given a value, after which it no longer follows its formula. */
  private readonly overruled: Uint8Array;
  private readonly derived: Derived[] = [];
  private readonly derivedById = new Map<string, Derived>();
  private readonly setByRules: Set<string>;
  /** The body whose absence has just left an observed formula without a value. */
  gone: string | undefined;
  /** Gives the reader of a name that is observed otherwise than the run knows it, as in a frame of reference. */
  seen?: (name: string) => Evaluate | undefined;

  constructor(private readonly context: Context) {
    const variables = objectsOfKind(context.scene, 'variable');
    variables.forEach(({ id }, place) => this.places.set(id, place));
    this.values = Float64Array.from(variables, ({ value }) => value);
    this.overruled = new Uint8Array(variables.length);
    this.setByRules = variablesSetByRules(context.scene);
  }

  connect(): void {
    const { ordered, cycles } = derivedVariables(this.context.scene);
    if (cycles.length > 0) throw new PlumbError(cycles[0]);
    const changing = changingVariables(this.context.scene);
    for (const { id, formulas } of ordered) {
      const text = formulas?.value ?? '';
      const evaluate = this.compileField(id, 'value', text);
      if (!changing.has(id)) continue;
      const derived = { id, text, rank: this.derived.length, place: this.places.get(id) ?? 0, evaluate };
      this.derived.push(derived);
      this.derivedById.set(id, derived);
    }
  }

  resume(): void {
    this.refresh();
  }

  valueOf(id: string): number {
    return this.values[this.places.get(id) ?? -1];
  }

  setVariable(id: string, value: number): void {
    const place = this.places.get(id) ?? -1;
    this.values[place] = value;
    this.overruled[place] = 1;
    this.refresh();
  }

  /** Brings the variables that have formulas up to date. */
  refresh(): void {
    for (let index = 0; index < this.derived.length; index++) {
      const { place, evaluate } = this.derived[index];
      if (!this.overruled[place]) this.values[place] = evaluate();
    }
  }

  /** `local` is asked first for each name. A mistake is reported as one in this field of this object. */
  compile(id: string, field: string, text: string, random: Evaluate, local?: FormulaScope['resolve']): Evaluate {
    try {
      return compileFormula(text, this.scope(random, local));
    } catch (error) {
      throw error instanceof PlumbError ? new PlumbError(inField(error.problem, id, field)) : error;
    }
  }

  /** The formula of a number field or a variable. It gives the random numbers that the design got. */
  compileField(id: string, field: string, text: string, local?: FormulaScope['resolve']): Evaluate {
    return this.repeatable(`${id}.${field}`, [], (random) => this.compile(id, field, text, random, local));
  }

  /** `serial` tells copies of one body apart, so that each has chances of its own. */
  compilerFor(id: string, serial = 0): CompileWith {
    const { engine } = this.context;
    return (field, text, locals, occasion) =>
      this.repeatable(`${id}.${field}`, occasion ? [occasion, () => engine.steps] : [() => serial], (random) =>
        this.compile(id, field, text, random, (name) =>
          Object.hasOwn(locals, name) ? locals[name] : refuseForces(this.context.scene, name),
        ),
      );
  }

  /** The scene's names, with no random numbers. */
  names(): FormulaScope {
    return this.scope(undefined, undefined);
  }

  /** For meters and plots. It gives NaN if it reads a body that is gone. Throws a `FormulaError`. */
  observe(text: string, hooks: Hooks = {}): Evaluate {
    const evaluate = this.watch(text, hooks);
    return () => this.unlessGone(evaluate);
  }

  /** As `observe`, but only what it reads of a body that is gone is NaN. `t` is not set back by a restart. */
  watch(text: string, hooks: Hooks = {}): Evaluate {
    const { engine } = this.context;
    const local = (name: string): Evaluate | undefined =>
      name === 't' && !this.places.has(name) ? () => engine.time : this.whilePresent(name);
    return this.repeatable(text, [() => engine.steps], (random) =>
      compileFormula(text, { ...this.scope(random, local), summarise: refuseSummary, ...hooks }),
    );
  }

  /** Evaluates a formula that is watched, or a part of one, and leaves `gone` set if it gives NaN for that reason. */
  unlessGone(evaluate: Evaluate): number {
    this.gone = undefined;
    const value = evaluate();
    return this.gone === undefined ? value : NaN;
  }

  /** What these names come down to: the variables that follow a formula, in order, and all else that changes but `t`. */
  sourcesOf(names: readonly string[]): { variables: Derived[]; inputs: string[] } {
    const { scene } = this.context;
    const reached = new Set(names);
    const [variables, inputs]: [Derived[], string[]] = [[], []];
    for (const name of reached) {
      const derived = this.setByRules.has(name) ? undefined : this.derivedById.get(name);
      if (derived) {
        variables.push(derived);
        for (const used of namesInFormula(derived.text, (id) => hasObject(scene, id))) reached.add(used);
      } else if (this.setByRules.has(name) || name.includes('.')) inputs.push(name);
    }
    return { variables: variables.sort((a, b) => a.rank - b.rank), inputs };
  }

  save(): { values: Float64Array; overruled: Uint8Array } {
    return { values: this.values.slice(), overruled: this.overruled.slice() };
  }

  load({ values, overruled }: ReturnType<Formulas['save']>): void {
    this.values.set(values);
    this.overruled.set(overruled);
  }

  /** A variable keeps what the rules gave it, unless it is what was edited. */
  carryFrom(old: Formulas): void {
    for (const [id, place] of this.places) {
      const [before, after] = [old, this].map(({ context }) => findObject(context.scene, id, 'variable'));
      const isSame = before?.value === after?.value && before?.formulas?.value === after?.formulas?.value;
      if (!isSame || !old.overruled[old.places.get(id) ?? -1]) continue;
      this.values[place] = old.valueOf(id);
      this.overruled[place] = 1;
    }
  }

  private repeatable(label: string, keys: readonly Evaluate[], compile: (random: Evaluate) => Evaluate): Evaluate {
    const chance = new RepeatableChance(randomFor(this.context.scene, label), keys);
    const evaluate = compile(chance.next);
    return () => {
      chance.isFresh = true;
      return evaluate();
    };
  }

  private scope(random: Evaluate | undefined, local: FormulaScope['resolve']): FormulaScope {
    const { scene } = this.context;
    return {
      random,
      hasId: (id) => hasObject(scene, id),
      names: () => ['t', ...this.places.keys()],
      resolve: (name) => local?.(name) ?? this.resolve(name),
    };
  }

  /** A reader that gives NaN while a body that the name depends on is gone. Undefined if the run's own will do. */
  private whilePresent(name: string): Evaluate | undefined {
    const { context } = this;
    const { inputs } = this.sourcesOf([name]);
    const ids = [...new Set(inputs.flatMap((input) => bodiesBehind(context.scene, input)))];
    const read = this.seen?.(name) ?? (ids.length > 0 ? this.resolve(name) : undefined);
    if (!read) return undefined;
    const indices = ids.map((id) => context.indexOf(id));
    const owner = context.assembly.objects.get(name.split('.')[0]);
    return () => {
      for (let place = 0; place < indices.length; place++) {
        if (context.engine.bodies.isPresent(indices[place]) || owner?.holdsPieceOf?.(indices[place])) continue;
        this.gone = ids[place];
        return NaN;
      }
      return read();
    };
  }

  private resolve(name: string): Evaluate | undefined {
    const { context, values } = this;
    const place = this.places.get(name);
    if (place !== undefined) return () => values[place];
    if (name === 't') return () => context.clock;
    const ofPointer = POINTER_NAMES.indexOf(name);
    if (ofPointer >= 0 && !hasObject(context.scene, 'pointer')) return () => context.player.readPointer(ofPointer);
    if (!name.includes('.')) return undefined;
    const read = context.assembly.quantity(name);
    return isFromForces(context.scene, name) ? () => readOnce(read) : read;
  }
}
