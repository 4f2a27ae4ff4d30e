import { FORCE_QUANTITY_NAMES, parseForceQuantity } from '../scene/force-quantities';
import { compileFormula, type Evaluate } from '../scene/formula';
import { namesInFormula } from '../scene/formula/names';
import { findObject, hasObject } from '../scene/scene';
import { measureForces } from '../sim/forces';
import type { SimBody } from '../sim/kinds/body';
import type { Simulation } from '../sim/simulation';
import { unknownName, withPlainErrors } from './arguments';
import { type HostedRun, MAX_CALLS } from './hosted-run';
import type { BodyIds } from './ids';

/** A game may ask about new copies for hours. Those that it still asks about are soon compiled again. */
const MAX_READERS = 10_000;

/** A `-` in it may yet turn out to be a minus. */
const COPY_ID = /[\p{L}_][\p{L}\p{N}_-]*#\d+/gu;

/** Compiles the formulas that a program measures, once each. */
export class Measurer {
  private readonly readers = new Map<string, Evaluate>();
  /** What the readers are good for. */
  private simulation?: Simulation;
  private counted?: ReadonlySet<string>;

  constructor(
    private readonly hosted: HostedRun,
    private readonly ids: BodyIds,
  ) {}

  measure(text: string): number {
    this.dropStaleReaders();
    return (this.readers.get(text) ?? this.add(text))();
  }

  private dropStaleReaders(): void {
    const { simulation, counted } = this.hosted;
    if (simulation === this.simulation && counted === this.counted && this.readers.size < MAX_READERS) return;
    this.readers.clear();
    this.simulation = simulation;
    this.counted = counted;
  }

  private add(text: string): Evaluate {
    const read = withPlainErrors(() => this.compile(text));
    this.dropStaleReaders();
    this.readers.set(text, read);
    return read;
  }

  /** A formula has no `#`, so each copy goes by another name in it. */
  private compile(given: string): Evaluate {
    const { scene } = this.hosted.simulation.assembly;
    const hasId = (id: string): boolean => hasObject(scene, id);
    const copies = new Map<string, string>();
    const text = given.replace(COPY_ID, (match) => {
      const starts = [0, ...Array.from(match.matchAll(/-/g), ({ index }) => index + 1)];
      const start = starts.find((at) => hasId(match.slice(at, match.indexOf('#')))) ?? 0;
      let alias = `copy${copies.size}`;
      while (given.includes(alias)) alias += '_';
      this.ids.checkCopy(match.slice(start));
      copies.set(alias, match.slice(start));
      return match.slice(0, start) + alias;
    });
    const audited = namesInFormula(text, hasId).flatMap((name) => {
      const [id, key] = splitName(name);
      return findObject(scene, id, 'body') && parseForceQuantity(key, hasId)?.aspect === 'work' ? id : [];
    });
    if (!this.hosted.countWork(audited)) {
      throw new Error(
        `${given} needs the run played again, which cannot be done after ${MAX_CALLS} calls that change it. Measure it once at the start.`,
      );
    }
    const { simulation } = this.hosted;
    if (copies.size === 0) return simulation.formula(text);
    const resolve = (name: string): Evaluate => {
      const [alias, key] = splitName(name);
      const id = copies.get(alias);
      return id === undefined ? simulation.formula(name) : this.copyReader(id, key);
    };
    return compileFormula(text, { ...simulation.formulas.names(), resolve });
  }

  /** As a body's, it gives NaN while the copy is gone. */
  private copyReader(id: string, key: string): Evaluate {
    const { assembly } = this.hosted.simulation;
    const source = assembly.objects.get(id.split('#')[0]) as SimBody;
    const force = parseForceQuantity(key, (other) => hasObject(assembly.scene, other));
    if (force?.aspect === 'work') throw new Error(`${id}.${key}: the work done on a copy is not counted.`);
    const quantities = source.quantities();
    if (!force && !(Object.hasOwn(quantities, key) && quantities[key])) {
      const known = new Set([...Object.keys(quantities), ...FORCE_QUANTITY_NAMES]);
      throw unknownName(
        'quantity',
        `${id}.${key}`,
        Array.from(known, (name) => `${id}.${name}`),
      );
    }
    let index = -1;
    let read: Evaluate | undefined;
    return () => {
      const now = this.ids.find(id);
      if (now < 0) return NaN;
      if (force) return measureForces(assembly, now, force);
      if (now !== index) read = source.quantities((index = now))[key];
      return read!();
    };
  }
}

function splitName(name: string): [id: string, key: string] {
  const dot = name.indexOf('.');
  return dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot + 1)];
}
