import { bodyPose } from '../../../src/draw/placement';
import { tidyPoint } from '../../../src/math/tidy';
import { distance, type Vec2 } from '../../../src/math/vec2';
import { addObject } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import type { Pivot } from '../../../src/scene/kinds/pivot';
import { objectsOfKind } from '../../../src/scene/scene';
import { currentScene } from '../../editor/document';
import { setTool } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { attachmentMarks } from '../../tools/attaching';
import { dragEdit } from '../../tools/gestures';
import { objectsAt } from '../../tools/picking';
import type { Gesture, Mark, Pointer, Tool } from '../../tools/tool';
import { type EditorKind, offCanvas, toolIcon } from '../kind';
import { holdAt } from '../rulers';
import { memberMarks, selectedMatter } from './members';

/** A point that rides the moving body under the pointer, unless Alt is held. */
export function ridingPointAt(pointer: Pointer): { fields: { position: Vec2; rides?: string }; marks: Mark[] } {
  const held = holdAt(pointer);
  const { target, anchor, point } = held;
  return target?.kind === 'body' && target.motion !== 'static' && !pointer.alt
    ? { fields: { position: anchor.point ?? [0, 0], rides: target.id }, marks: attachmentMarks(held) }
    : { fields: { position: tidyPoint(point) }, marks: attachmentMarks({ anchor, point }) };
}

/** Goes back to Select once the gesture is over, so that the next click does not make another. */
export function thenSelecting(gesture: Gesture): Gesture {
  return {
    ...gesture,
    release(pointer) {
      gesture.release(pointer);
      // Not from within the gesture, which a change of tool would cancel.
      queueMicrotask(() => setTool('select'));
    },
  };
}

/** The selected bodies, or else the one under the pointer, or else the nearest. */
function membersAt(pointer: Pointer): string[] {
  const isLoose = (object: { kind: string }): object is Body =>
    object.kind === 'body' && (object as Body).motion === 'dynamic';
  const selected = selectedMatter().filter(isLoose);
  if (selected.length > 0) return selected.map(({ id }) => id);
  const under = objectsAt(pointer).find(isLoose);
  if (under) return [under.id];
  const moment = currentMoment();
  let nearest = { ids: [] as string[], gap: Infinity };
  for (const body of objectsOfKind(currentScene(), 'body').filter(isLoose)) {
    const pose = bodyPose(body, moment);
    const gap = pose ? distance(pose.position, pointer.point) : Infinity;
    if (gap < nearest.gap) nearest = { ids: [body.id], gap };
  }
  return nearest.ids;
}

const pivotTool: Tool = {
  id: 'pivot',
  title: 'Moments about a point',
  hint: 'Click the point. It measures the selected bodies, or else the nearest. On a moving body it rides along, unless you hold Alt.',
  icon: 'M12 12v.01M20 12a8 8 0 1 1-2.6-5.9M18.5 2.5V7H14M12 12h8',
  slot: 'rulers',
  group: 'measure',
  worksInRun: true,
  hover: (pointer) => ({
    marks: [...membersAt(pointer).map((id): Mark => ({ type: 'outline', id })), ...ridingPointAt(pointer).marks],
  }),
  press(start) {
    const pivot = { kind: 'pivot', members: membersAt(start), ...ridingPointAt(start).fields } as const;
    return thenSelecting(dragEdit({ label: 'Take moments', onClick: true }, (draft) => [addObject(draft, pivot)]));
  },
};

export const pivotEditing: EditorKind<Pivot> = {
  ...offCanvas,
  icon: () => toolIcon(pivotTool),
  tools: [pivotTool],
  marks: memberMarks,
};
