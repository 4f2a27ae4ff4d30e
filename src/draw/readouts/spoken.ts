import { nameOf } from '../../scene/kind';
import { objectsOfKind } from '../../scene/scene';
import type { Moment, Translate } from '../kind';
import { drawingOf, kindsWith } from '../kinds';
import { arrowLabel, diagramArrows } from './arrows';

const MAX_LINES = 100;

const SPOKEN_KINDS = kindsWith('spoken');

/** What the force diagrams and the instruments on the canvas say, for a screen reader. */
export function spokenReadings(moment: Moment, translate: Translate): string[] {
  const { scene, readings } = moment;
  const arrows = [...(readings?.diagrams ?? [])].flatMap(([id, diagram]) =>
    diagramArrows(id, diagram, moment).map((arrow) => `${nameOf(scene.objects[id])}: ${arrowLabel(arrow, translate)}`),
  );
  const others = objectsOfKind(scene, ...SPOKEN_KINDS).flatMap(
    (object) => (!object.hidden && drawingOf(object).spoken?.(object, moment, translate)) || [],
  );
  return [...arrows, ...others].slice(0, MAX_LINES);
}
