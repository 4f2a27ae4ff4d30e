import type { Finding } from '../../scene/checks';
import { isInstrument } from '../../scene/instruments';
import { kindOf } from '../../scene/kinds';
import { PlumbError } from '../../scene/message';
import type { Scene } from '../../scene/scene';
import { Simulation } from '../simulation';
import { probe } from './probe';
import { watchlistOf } from './watchlist';

/** Only a run knows its quantities. Setting one up throws for a rule's mistake, but an instrument has to be asked. */
export function instrumentMistakes(scene: Scene): Finding[] {
  const simulation = new Simulation(scene);
  return scene.order
    .filter((id) => isInstrument(scene.objects[id]))
    .flatMap((id) =>
      watchlistOf({ ...scene, order: [id] }).formulas.flatMap((formula): Finding[] => {
        const { mistake } = probe(simulation, formula);
        return mistake ? [{ ...mistake, text: `${id}: ${mistake.text}`, severity: 'error', objectId: id }] : [];
      }),
    );
}

/** The mistakes in instruments, or else the one that keeps a run from starting. No run is set up unless there is need. */
export function quantityMistakes(scene: Scene): Finding[] {
  const objects = scene.order.map((id) => scene.objects[id]);
  if (!objects.some((object) => isInstrument(object) || kindOf(object).isCheckedByRun)) return [];
  try {
    return instrumentMistakes(scene);
  } catch (error) {
    if (error instanceof PlumbError) return [{ ...error.problem, severity: 'error' }];
    throw error;
  }
}
