import type { SceneObject } from '../../scene/kinds';
import type { Message } from '../../scene/message';
import { findObject, objectsOfKind } from '../../scene/scene';
import type { Moment } from '../kind';
import { energyRows } from '../kinds/energy-bars';
import { meterText, meterTitle } from '../kinds/meter';
import { noteText } from '../kinds/note';
import { measuredPoints, measuredText } from '../kinds/rulers';
import { arrowLabel, bodyArrows } from './arrows';
import { formatReading } from '../text';

const MAX_LINES = 100;

function wordsOf(object: SceneObject, moment: Moment, translate: (sentence: Message) => string): string[] {
  const diagram = moment.readings?.diagrams.get(object.id);
  if (object.kind === 'body' && diagram) {
    return bodyArrows(object, diagram, moment).map(
      (arrow) => `${object.name || object.id}: ${arrowLabel(arrow, translate)}`,
    );
  }
  if (object.kind === 'meter') return [`${meterTitle(object)}: ${meterText(object, moment)}`];
  if (object.kind === 'note') return [noteText(object, moment)];
  if (object.kind === 'energyBars') {
    return energyRows(object, moment).map(({ name, value }) => `${translate(name)}: ${formatReading(value, 'J')}`);
  }
  const isRuler = object.kind === 'ruler' || object.kind === 'protractor';
  return isRuler ? [`${object.name || object.id}: ${measuredText(measuredPoints(object, moment))}`] : [];
}

/** What the instruments on the canvas say, for a screen reader. */
export function spokenReadings(moment: Moment, translate: (sentence: Message) => string): string[] {
  const { scene, readings } = moment;
  const bodies = [...(readings?.diagrams.keys() ?? [])].flatMap((id) => findObject(scene, id, 'body') ?? []);
  const instruments = objectsOfKind(scene, 'meter', 'note', 'energyBars', 'ruler', 'protractor');
  return [...bodies, ...instruments]
    .flatMap((object) => (object.hidden ? [] : wordsOf(object, moment, translate)))
    .slice(0, MAX_LINES);
}
