import { isInstrument } from '../../scene/instruments';
import type { Curve, Population } from '../../scene/kind';
import { kindOf } from '../../scene/kinds';
import { plotCurves } from '../../scene/kinds/plot';
import { lookupIn } from '../../scene/lookup';
import { objectFilter, objectsOfKind, type Scene } from '../../scene/scene';
import { quantitiesOf } from './quantities';

/** What a scene's instruments need to be told about a run. */
export interface Watchlist {
  formulas: string[];
  /** The bodies that show forces, velocity or acceleration. */
  bodies: string[];
  curves: Curve[];
  populations?: Population[];
}

export function curveKey({ x, y, run }: Curve): string {
  return JSON.stringify([x, y, run]);
}

export function curveOfKey(key: string): Curve {
  const [x, y, run] = JSON.parse(key) as [string, string, number | null];
  return { x, y, run: run ?? undefined };
}

/** What the scene's plots show, each once and without the time itself. */
export function plottedFormulas(scene: Scene): string[] {
  const curves = objectsOfKind(scene, 'plot').flatMap((plot) => plotCurves(plot, undefined));
  return [...new Set(curves.flatMap(({ x, y }) => [x, y]))].filter((formula) => formula !== 't');
}

const watchers = objectFilter((object) => kindOf(object).isWatching?.(object) ?? isInstrument(object));

/** `inspected` is an object whose quantities are wanted too. */
export function watchlistOf(scene: Scene, inspected?: string): Watchlist {
  const lookup = lookupIn(scene);
  const formulas = new Set<string>();
  const bodies: string[] = [];
  const curves: Curve[] = [];
  const populations: Population[] = [];
  for (const object of watchers(scene)) {
    const watch = kindOf(object).watch?.(object, lookup) ?? {};
    if (watch.diagram) bodies.push(object.id);
    for (const formula of watch.formulas ?? []) formulas.add(formula);
    curves.push(...(watch.curves ?? []));
    populations.push(...(watch.populations ?? []));
  }
  for (const { x, y } of curves) formulas.add(x).add(y);
  if (inspected !== undefined)
    for (const { name } of quantitiesOf(scene, inspected)) formulas.add(`${inspected}.${name}`);
  return { formulas: [...formulas], bodies, curves, populations };
}
