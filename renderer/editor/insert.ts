import { sceneBounds } from '../../src/draw/geometry';
import { boundsCenter } from '../../src/math/bounds';
import { subtract, type Vec2 } from '../../src/math/vec2';
import { extractObjects, pasteObjects } from '../../src/scene/edit';
import { serializeScene } from '../../src/scene/file';
import { kindOf } from '../../src/scene/kinds';
import { message, PlumbError } from '../../src/scene/message';
import { moveObjects } from '../../src/scene/operations/transform';
import type { Scene } from '../../src/scene/scene';
import { currentScene, currentSelection, edit } from './document';
import { gridAt } from './rounding';
import { currentCamera, viewStore } from './view';

/** The selection as the text of a scene file, for the clipboard or the library of parts. */
export function selectionAsText(): string {
  const extract = extractObjects(currentScene(), currentSelection());
  if (extract.order.length > 0) return serializeScene(extract);
  throw new PlumbError(message('This cannot be copied alone. Select what it belongs to as well.'));
}

/** A move of a round length, so that round positions stay round. */
function roundOffset([x, y]: Vec2): Vec2 {
  const step = gridAt(1 / currentCamera().zoom).snap;
  return [Math.round(x / step) * step, Math.round(y / step) * step];
}

/** Adds another scene's objects, centred on a point or else where they were, and selects them. */
export function insertScene(label: string, source: Scene, center?: Vec2): void {
  const bounds = sceneBounds({ scene: source, frame: null });
  edit(label, (draft) => {
    const ids = [...pasteObjects(draft, source).values()];
    if (center && bounds) moveObjects(draft, ids, roundOffset(subtract(center, boundsCenter(bounds))));
    const isShared = (id: string): boolean => kindOf(draft.objects[id]).role === 'resource';
    return ids.every(isShared) ? ids : ids.filter((id) => !isShared(id));
  });
}

/** While a context menu is open the pointer is off the canvas, so this remembers where it was opened. */
let menuPoint: Vec2 | null = null;

export function pasteFromMenuAt(point: Vec2 | null): void {
  menuPoint = point;
}

export const pastePoint = (): Vec2 => menuPoint ?? viewStore.getState().pointer ?? currentCamera().center;
