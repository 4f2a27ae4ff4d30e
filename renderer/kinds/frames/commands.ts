// Choosing the frame of reference.
import type { SceneObject } from '../../../src/scene/kinds';
import { canCarryFrame, canTurnFrame, isFrameTurning } from '../../../src/scene/reference-frame';
import { currentScene, currentSelection, edit } from '../../editor/document';
import type { KindCommand } from '../kind';
import { centerOf, selectedMatter } from './members';

/** The selected object, if it is alone and can carry a frame. */
export function selectedCarrier(): SceneObject | undefined {
  const selection = currentSelection();
  const object = selection.length === 1 ? currentScene().objects[selection[0]] : undefined;
  return object && canCarryFrame(object) ? object : undefined;
}

function isInUse(turning: boolean): boolean {
  const scene = currentScene();
  const id = selectedCarrier()?.id;
  return id !== undefined && scene.world.frame?.object === id && isFrameTurning(scene) === turning;
}

function leaveFrame(): void {
  edit('Back to the ground', (draft) => void delete draft.world.frame);
}

/** Several objects, or a rope or a cloth, are followed by their centre of mass. */
function toggleFrame(turning: boolean): void {
  if (isInUse(turning)) return leaveFrame();
  edit('Choose a frame of reference', (draft) => {
    const object = selectedCarrier()?.id ?? centerOf(draft, selectedMatter());
    draft.world.frame = { object, turning };
    return [object];
  });
}

const inMenu = { menu: 'object', group: 'measure', section: 'Frame of reference', context: 'selection' } as const;

export const frameCommands: KindCommand[] = [
  {
    id: 'frame.follow',
    title: 'See from this',
    ...inMenu,
    enabled: () =>
      selectedCarrier() !== undefined ||
      selectedMatter().some((object) => object.kind !== 'body' || object.motion !== 'static'),
    checked: () => isInUse(false),
    run: () => toggleFrame(false),
  },
  {
    id: 'frame.turn',
    title: 'See from this, turning with it',
    ...inMenu,
    enabled: () => [selectedCarrier()].some((object) => object && canTurnFrame(object)),
    checked: () => isInUse(true),
    run: () => toggleFrame(true),
  },
  {
    id: 'frame.ground',
    title: 'Back to the ground',
    ...inMenu,
    context: 'both',
    enabled: () => currentScene().world.frame !== undefined,
    run: leaveFrame,
  },
];
