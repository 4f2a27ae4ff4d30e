import type { Finding } from '../../scene/checks';
import { isInstrument } from '../../scene/instruments';
import { kindOf } from '../../scene/kinds';
import { PlumbError } from '../../scene/message';
import type { Scene } from '../../scene/scene';
import { Simulation } from '../simulation';
import { probe } from './probe';
import { watchlistOf } from './watchlist';

/**
 * What only a run knows: its quantities, and whether its joints can be met. Setting one up throws for a rule's mistake,
 * but an instrument has to be asked.
 */
export function runFindings(scene: Scene): Finding[] {
  const simulation = new Simulation(scene);
  const mistakes = scene.order
    .filter((id) => isInstrument(scene.objects[id]))
    .flatMap((id) =>
      watchlistOf({ ...scene, order: [id] }).formulas.flatMap((formula): Finding[] => {
        const { mistake } = probe(simulation, formula);
        return mistake ? [{ ...mistake, text: `${id}: ${mistake.text}`, severity: 'error', objectId: id }] : [];
      }),
    );
  return [...mistakes, ...simulation.warnings().map((warning): Finding => ({ ...warning, severity: 'warning' }))];
}

/** The same, or else the mistake that keeps a run from starting. No run is set up unless there is need. */
export function findingsOfTrialRun(scene: Scene): Finding[] {
  const objects = scene.order.map((id) => scene.objects[id]);
  if (!objects.some((object) => isInstrument(object) || kindOf(object).isCheckedByRun?.(object))) return [];
  try {
    return runFindings(scene);
  } catch (error) {
    if (error instanceof PlumbError) return [{ ...error.problem, severity: 'error' }];
    throw error;
  }
}
