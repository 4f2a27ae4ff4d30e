import type { Vec2 } from '../../src/math/vec2';
import type { ObjectOf, SceneObject } from '../../src/scene/kinds';
import { findObject } from '../../src/scene/scene';
import { quantitiesOf } from '../../src/sim/measure/quantities';
import { currentScene } from '../editor/document';
import { cardAt, cardFrame, placingCard } from '../tools/cards';
import { objectsAt } from '../tools/picking';
import type { Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';

/** From the pointer to the corner of a meter that is put on an object, in pixels. */
const METER_OFFSET: Vec2 = [40, 80];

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
    return placingCard('Add a meter', ({ point: [x, y], pixel, dragged }) => {
      const [dx, dy] = id === undefined || dragged ? [0, 0] : METER_OFFSET;
      return { kind: 'meter', formula: usualQuantity(id), ...cardAt([x + dx * pixel, y + dy * pixel]) };
    });
  },
};

export const meterEditing: EditorKind<ObjectOf<'meter'>> = {
  icon: () => toolIcon(meterTool),
  tools: [meterTool],
  handles: null,
  frame: cardFrame,
  outline: null,
  startFrom: null,
};
