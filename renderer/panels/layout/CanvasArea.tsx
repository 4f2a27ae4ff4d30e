import type { MouseEvent, ReactNode } from 'react';
import { toWorldPoint } from '../../../src/draw/camera';
import type { Vec2 } from '../../../src/math/vec2';
import { contextEntries } from '../../commands/entries';
import { currentSelection, select } from '../../editor/document';
import { pasteFromMenuAt } from '../../editor/insert';
import { objectName } from '../../editor/naming';
import { currentCamera } from '../../editor/view';
import { objectIcon } from '../../kinds';
import { objectsAt } from '../../tools/picking';
import { t } from '../../ui/i18n';
import { type MenuEntry, openContextMenu } from '../../ui/Menu';
import { usePresenting } from '../../ui/tabs';
import { arrowEntries, withForces } from '../measure/context-menu';

const REACH_PIXELS = 5;
const MAX_BENEATH = 20;

/** The point of the world under a point of the window, if that is on the canvas. */
export function worldPointAt({ clientX, clientY }: { clientX: number; clientY: number }): Vec2 | undefined {
  const { left, top, right, bottom } = document.querySelector('.canvas-area')!.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return undefined;
  return toWorldPoint(currentCamera(), [clientX - left, clientY - top]);
}

/** Everything under the pointer, locked or covered, where a click alone would not reach it all. */
function beneathEntry(point: Vec2): MenuEntry[] {
  if (usePresenting.getState()) return [];
  const objects = objectsAt({ point, pixel: 1 / currentCamera().zoom, reach: REACH_PIXELS }).slice(0, MAX_BENEATH);
  if (objects.length < 2 && !objects.some(({ locked, group }) => locked || group)) return [];
  const entries = objects.map((object) => ({
    label: objectName(object),
    icon: objectIcon(object),
    run: () => select([object.id]),
  }));
  return [{ label: t('Select here'), entries }];
}

function openMenu(event: MouseEvent): void {
  const point = worldPointAt(event);
  if (!point || event.defaultPrevented || (event.target as Element).closest('button, input, textarea')) return;
  event.preventDefault();
  pasteFromMenuAt(point);
  const entries = contextEntries(currentSelection().length > 0 ? 'selection' : 'canvas');
  openContextMenu(event, [...arrowEntries(point), ...beneathEntry(point), ...withForces(entries)], () =>
    pasteFromMenuAt(null),
  );
}

export function CanvasArea({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="canvas-area" data-region onContextMenu={openMenu}>
      {children}
    </div>
  );
}
