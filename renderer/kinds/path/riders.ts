// Putting a body on a path: driven along it, or free to slide on it.
import { buildCurve } from '../../../src/math/curve';
import type { Body } from '../../../src/scene/kinds/body';
import type { Path } from '../../../src/scene/kinds/path';
import { message, PlumbError } from '../../../src/scene/message';
import { createObject, type Scene } from '../../../src/scene/scene';
import { edit } from '../../editor/document';
import { significant } from '../../editor/rounding';
import { selectedOfKind } from '../../editor/selection-edits';
import { bodyAt } from '../../tools/attaching';
import { isDrag } from '../../tools/dragging';
import { objectsAt } from '../../tools/picking';
import type { Mark, Pointer, Tool } from '../../tools/tool';

/** One trip takes about this many seconds, whatever the path's size. */
const TRIP_SECONDS = 4;

function sendAlong(draft: Scene, body: Body, path: Path): string[] {
  const speed = significant(buildCurve(path).length / TRIP_SECONDS, 1);
  const follow = { path: path.id, speed, mode: path.closed ? 'loop' : 'pingpong' } as const;
  const target = draft.objects[body.id] as Body;
  target.motion = 'kinematic';
  target.position = [...path.points[0]];
  target.velocity = [0, 0];
  delete target.drive;
  target.follow = createObject({ id: body.id, kind: 'body', follow }).follow;
  return [body.id];
}

export function sendSelectionAlong(): void {
  edit('Send along a path', (draft) => sendAlong(draft, selectedOfKind('body')[0], selectedOfKind('path')[0]));
}

const PATH_REACH = 10;

const pathAt = (pointer: Pointer): Path | undefined =>
  objectsAt({ ...pointer, reach: Math.max(pointer.reach, PATH_REACH) }).find((object) => object.kind === 'path');

const outline = (object: Body | Path | undefined): Mark[] => (object ? [{ type: 'outline', id: object.id }] : []);

/** Picks a body and a path, in either order, by a drag or by two clicks. */
export function pairing(label: string, join: typeof sendAlong): Pick<Tool, 'hover' | 'press' | 'snaps'> {
  return {
    snaps: false,
    hover(pointer) {
      const marks = outline(bodyAt(pointer) ?? pathAt(pointer));
      return marks.length > 0 ? { marks } : { cursor: 'not-allowed' };
    },
    press(start) {
      const first = bodyAt(start) ?? pathAt(start);
      if (!first) throw new PlumbError(message('Start on a body, and go on to a path.'));
      let [latest, presses] = [start, 1];
      const second = (): Body | Path | undefined => (first.kind === 'body' ? pathAt(latest) : bodyAt(latest));
      return {
        snaps: false,
        ...(first.kind === 'body' ? { hint: 'Go on to the path.' } : { hint: 'Go on to the body.' }),
        move: (pointer) => void (latest = pointer),
        press: () => void presses++,
        release(pointer) {
          if (presses === 1 && !isDrag(start, pointer)) return 'continue';
          const other = second();
          if (!other) throw new PlumbError(message('Start on a body, and go on to a path.'));
          const [body, path] = (first.kind === 'body' ? [first, other] : [other, first]) as [Body, Path];
          return edit(label, (draft) => join(draft, body, path));
        },
        cancel() {},
        marks: () => [...outline(first), ...outline(second()), { type: 'arrow', from: start.point, to: latest.point }],
      };
    },
  };
}

export const followTool: Tool = {
  id: 'follow',
  title: 'Send along a path',
  hint: 'Drag from a body to a path: the body travels along it at a steady speed.',
  icon: 'M2 14h9v6H2zM11 17c5 0 8-4 8-12M15.5 7.5L19 4l3.5 3.5',
  key: 'Shift+T',
  group: 'soft',
  ...pairing('Send along a path', sendAlong),
};
