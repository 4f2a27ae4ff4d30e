import { splitTemplate } from '../../scene/formula';
import { isInstrument } from '../../scene/instruments';
import type { Comparison } from '../../scene/kinds/comparison';
import type { Plot } from '../../scene/kinds/plot';
import { objectFilter, objectsOfKind, type Scene } from '../../scene/scene';
import { energyFormulas } from './energy';
import { quantitiesOf } from './quantities';

export interface Curve {
  x: string;
  y: string;
  /** Which of the comparison's runs it follows; left out, the scene's own. */
  run?: number;
}

/** What a scene's instruments need to be told about a run. */
export interface Watchlist {
  formulas: string[];
  /** The bodies that show forces, velocity or acceleration. */
  bodies: string[];
  curves: Curve[];
}

export function curveKey({ x, y, run }: Curve): string {
  return JSON.stringify([x, y, run]);
}

/** The plot's own curves. A comparison adds its exact solution, and the same curves of each of its runs. */
export function plotCurves(plot: Plot, comparison: Comparison | undefined): Curve[] {
  const formulas = plot.curves.map(({ formula }) => formula);
  const exact = plot.against === 't' && comparison && formulas.includes(comparison.quantity) && comparison.exact;
  const own = [...formulas, ...(exact && !formulas.includes(exact) ? [exact] : [])].map((y) => ({
    x: plot.against,
    y,
  }));
  const measured = own.filter(({ x, y }) => isMeasured(x) || isMeasured(y));
  return [...own, ...(comparison?.runs ?? []).flatMap((_, run) => measured.map((curve) => ({ ...curve, run })))];
}

/** What the scene's plots show, each once and without the time itself. */
export function plottedFormulas(scene: Scene): string[] {
  const curves = objectsOfKind(scene, 'plot').flatMap((plot) => plotCurves(plot, undefined));
  return [...new Set(curves.flatMap(({ x, y }) => [x, y]))].filter((formula) => formula !== 't');
}

/** False for a curve of time and variables alone, such as an exact solution: it is the same in every run. */
export function isMeasured(formula: string): boolean {
  return /[\p{L}_][\p{L}\p{N}_-]*\.[\p{L}_]/u.test(formula);
}

const watchers = objectFilter((object) =>
  object.kind === 'body' ? object.showForces || object.showVelocity || object.showAcceleration : isInstrument(object),
);

/** `inspected` is an object whose quantities are wanted too. */
export function watchlistOf(scene: Scene, inspected?: string): Watchlist {
  const [comparison] = objectsOfKind(scene, 'comparison');
  const formulas = new Set<string>();
  const bodies: string[] = [];
  const curves: Curve[] = [];
  for (const object of watchers(scene)) {
    if (object.kind === 'body') bodies.push(object.id);
    else if (object.kind === 'meter') formulas.add(object.formula);
    else if (object.kind === 'variableSlider') formulas.add(object.variable);
    else if (object.kind === 'energyBars')
      Object.values(energyFormulas(object, scene)).forEach((name) => formulas.add(name));
    else if (object.kind === 'note') splitTemplate(object.text).forEach((text, i) => i % 2 === 1 && formulas.add(text));
    else if (object.kind === 'plot') curves.push(...plotCurves(object, comparison));
  }
  for (const { x, y } of curves) formulas.add(x).add(y);
  if (comparison) formulas.add(comparison.quantity).add(comparison.exact ?? 't');
  if (inspected !== undefined)
    for (const { name } of quantitiesOf(scene, inspected)) formulas.add(`${inspected}.${name}`);
  return { formulas: [...formulas], bodies, curves };
}
