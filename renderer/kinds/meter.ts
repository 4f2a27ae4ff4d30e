import type { ObjectOf, SceneObject } from '../../src/scene/kinds';
import { findObject } from '../../src/scene/scene';
import { quantitiesOf } from '../../src/sim/measure/quantities';
import { currentScene } from '../editor/document';
import { placingCard } from '../tools/cards';
import { objectsAt } from '../tools/picking';
import type { Pointer, Tool } from '../tools/tool';
import { cardEditing } from './card';
import { type EditorKind, toolIcon } from './kind';

/** A static body has quantities too, but they never change. */
export function isWorthMeasuring(object: SceneObject): boolean {
  return quantitiesOf(currentScene(), object.id).length > 0 && !(object.kind === 'body' && object.motion === 'static');
}

const measurableAt = (pointer: Pointer): string | undefined => objectsAt(pointer).find(isWorthMeasuring)?.id;

function usualQuantity(id: string | undefined): string {
  if (id === undefined) return 't';
  return `${id}.${findObject(currentScene(), id, 'body') ? 'speed' : quantitiesOf(currentScene(), id)[0].name}`;
}

const meterTool: Tool = {
  id: 'meter',
  title: 'Meter',
  hint: 'Click a body for its speed, a connector for its force, or empty space for a clock. Change its formula in the inspector.',
  icon: 'M3.3 19a10 10 0 1 1 17.4 0M12 14l4-4',
  key: 'Q',
  slot: 'cards',
  snaps: false,
  group: 'measure',
  worksInRun: true,
  hover(pointer) {
    const id = measurableAt(pointer);
    return id === undefined ? undefined : { marks: [{ type: 'outline', id }] };
  },
  press(start) {
    const id = measurableAt(start);
    // At the pointer it would cover what it measures.
    return placingCard('Add a meter', { kind: 'meter', formula: usualQuantity(id) }, { stacks: id !== undefined });
  },
};

export const meterEditing: EditorKind<ObjectOf<'meter'>> = {
  ...cardEditing,
  icon: () => toolIcon(meterTool),
  tools: [meterTool],
};
