import { boundsAround } from '../../src/math/bounds';
import { add, distance, length, rotate, scale, subtract, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import { isOnScreen } from '../../src/scene/kinds/cards';
import { anchorPoint, endsOf } from '../../src/scene/layout';
import { type LinkDrag, linkDrag } from '../../src/scene/mechanism/dragging';
import { withJointsKept } from '../../src/scene/mechanism/posing';
import { moveObjects, tiltObjects } from '../../src/scene/operations/transform';
import { findObject, type Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { unlocked } from '../editor/flags';
import { sceneIndex } from '../editor/scene-index';
import { pixelsOf, shiftOnScreen } from '../editor/screen-cards';
import { duplicateBy } from '../editor/selection-edits';
import { angleOf, constrainDirection, nearest, neighboursIn, POINT_REACH } from '../editor/snapping';
import { editorKindOf, outlineOf } from '../kinds';
import { currentMoment } from '../playback/moment';
import { dragEdit } from '../tools/gestures';
import type { Gesture, Mark, Pointer } from '../tools/tool';
import { keyPoints, snapToLines } from './snapping';

interface Placement {
  offset: Vec2;
  /** About the moved object's origin, when it has been laid flush on a slope. */
  turn?: number;
  marks: Mark[];
}

/** The point of the dragged object that goes to the grid. */
function referencePoint(scene: Scene, object: SceneObject, otherwise: Vec2): Vec2 {
  if ('position' in object && object.position) return object.position;
  const ends = endsOf(object);
  return ends
    ? anchorPoint(scene, ends.a.object === undefined ? ends.a : ends.b)
    : (outlineOf(object).corners[0] ?? otherwise);
}

const [MOVING, COPYING] = [{ label: 'Move' }, { label: 'Duplicate' }];

const MAX_SNAPPING_POINTS = 24;

/** Brings a centre or corner of the dragged object on to a like point of another. */
function pointToPoint(points: Vec2[], offset: Vec2, pixel: number, ignore: ReadonlySet<string>): Placement | undefined {
  const reach = (POINT_REACH - 2) * pixel;
  const pairs = points.slice(0, MAX_SNAPPING_POINTS).flatMap((own) => {
    const moved = add(own, offset);
    const targets = neighboursIn(boundsAround(moved, reach), ignore).flatMap((other) => keyPoints(outlineOf(other)));
    return targets.map((target) => ({ own, target, gap: distance(moved, target) }));
  });
  const pair = nearest(pairs, ({ gap }) => gap, reach);
  return (
    pair && { offset: subtract(pair.target, pair.own), marks: [{ type: 'dot', point: pair.target, look: 'snap' }] }
  );
}

function place(
  scene: Scene,
  held: SceneObject,
  alone: boolean,
  start: Pointer,
  pointer: Pointer,
  ignore: ReadonlySet<string>,
): Placement {
  const { pixel, typed } = pointer;
  if (isOnScreen(held) || ('textSize' in held && currentMoment().camera?.shift)) {
    // The camera may be following a body meanwhile.
    const [right, down] = scale(subtract(pointer.screen, start.screen), pixel);
    return { offset: pointer.shift ? constrainDirection([0, 0], [right, -down], pixel) : [right, -down], marks: [] };
  }
  const free = subtract(pointer.point, start.point);
  if (typed.distance !== undefined || typed.direction !== undefined) {
    const aimed = pointer.shift ? constrainDirection([0, 0], free, pixel) : free;
    return { offset: rotate([typed.distance ?? length(aimed), 0], typed.direction ?? angleOf(aimed)), marks: [] };
  }
  const reference = referencePoint(scene, held, start.point);
  if (pointer.shift) {
    const offset = constrainDirection([0, 0], free, pixel);
    return { offset, marks: [{ type: 'line', points: [reference, add(reference, offset)], guide: true }] };
  }
  if (!pointer.snapping) return { offset: free, marks: [] };

  const lined = snapToLines(add(reference, free), pixel, ignore);
  const offset = subtract(lined.point, reference);
  const { centers, corners } = outlineOf(held);
  const onPoint = pointToPoint([reference, ...centers, ...corners], free, pixel, ignore);
  const drop = {
    scene,
    position: add(reference, onPoint?.offset ?? offset),
    onPoint: onPoint !== undefined,
    pixel,
    ignore,
  };
  const rest = alone ? editorKindOf(held).restNearby?.(held, drop) : undefined;
  if (rest) {
    const marks: Mark[] = [{ type: 'line', points: rest.edge, guide: true }];
    return { offset: subtract(rest.position, reference), turn: rest.turn, marks };
  }
  return onPoint ?? { offset, marks: lined.guides.map((points) => ({ type: 'line', points, guide: true })) };
}

const HINTS = {
  onScreen: { hint: 'It stays on the screen wherever it is put.' },
  moving: { hint: 'Shift keeps the direction to 15° steps. Ctrl suspends snapping. Type a distance to make it exact.' },
  posing: { hint: 'The mechanism follows. Hold Ctrl to move this part alone, or select it all to move it whole.' },
  parting: { hint: 'This part moves alone, and its joints take hold where it is put.' },
  locked: { hint: 'It is in a group with something that is locked, so it stays where it is.' },
};

/** What a press on a body with joints offers. */
export const POSING = {
  hint: 'Drag to pose the mechanism. Ctrl-drag moves this part alone. Ctrl+Shift+A selects it all, to move it whole.',
};

/** Whether it is a body that a drag may pose. A bead only goes along its rail, and a servo gives way. */
export function isJointed(id: string): boolean {
  const scene = currentScene();
  const ties = (other: string): boolean =>
    !['rail', 'servo', undefined].includes(findObject(scene, other, 'joint')?.type);
  return scene.objects[id].kind === 'body' && sceneIndex.referrersOf(id).some(ties);
}

/** Drags `ids` by the object `heldId`. A link poses its mechanism, unless Ctrl is held. With Alt it drags a copy. */
export function moving(selection: readonly string[], heldId: string, start: Pointer): Gesture {
  const scene = currentScene();
  const view = currentMoment();
  const isCard = isOnScreen(scene.objects[heldId]);
  const ids = unlocked(selection);
  const own = new Set(ids);
  const isLink = ids.length === 1 && isJointed(heldId);
  /** Null once it is known that the drag poses nothing. */
  let link: LinkDrag | null | undefined;
  let copies = start.alt;
  let placement: Placement | undefined;
  const usual = isCard ? HINTS.onScreen : HINTS.moving;
  let doing = usual;

  function pose(draft: Scene, drag: LinkDrag, pointer: Pointer): void {
    const { offset } = place(scene, scene.objects[heldId], false, start, { ...pointer, snapping: false }, own);
    const target = add(start.point, offset);
    drag.pullTo(target);
    drag.write(draft);
    const marks: Mark[] = [
      { type: 'line', points: [drag.point, target], dashed: true },
      { type: 'dot', point: drag.point, look: 'solid' },
    ];
    placement = { offset, marks };
  }

  function shift(draft: Scene, pointer: Pointer): readonly string[] {
    const moved = copies ? selection : ids;
    const [held, isAlone] = [scene.objects[heldId], moved.length === 1 && !isLink];
    placement = place(scene, held, isAlone, start, pointer, copies ? new Set() : own);
    const { offset, turn } = placement;
    const shiftCards = (made?: ReadonlyMap<string, string>): void =>
      shiftOnScreen(draft, view, moved, pixelsOf(offset), made);
    if (!copies) shiftCards();
    const placed = copies ? duplicateBy(draft, moved, offset, shiftCards) : moved;
    const move = (): void => {
      if (!copies) moveObjects(draft, moved, offset);
      if (!turn || placed.length > 1) return;
      const [x, y] = referencePoint(draft, draft.objects[placed[0]], start.point);
      tiltObjects(draft, placed, [x, y], turn);
    };
    if (copies || pointer.mod) move();
    else withJointsKept(draft, moved, move);
    return copies ? placed : selection;
  }

  const drag = dragEdit(
    {
      get label() {
        return (copies ? COPYING : MOVING).label;
      },
      snaps: false,
      cursor: 'move',
      marks: () => placement?.marks ?? [],
      dimensions: () =>
        placement && !isCard
          ? [
              { key: 'distance', label: 'Distance', unit: 'm', value: length(placement.offset), signed: true },
              { key: 'direction', label: 'Direction', unit: 'rad', value: angleOf(placement.offset), signed: true },
            ]
          : [],
    },
    (draft, pointer) => {
      copies = start.alt || pointer.alt;
      const isFree = copies || own.has(heldId);
      const joints = isLink && !copies ? (pointer.mod ? HINTS.parting : HINTS.posing) : undefined;
      doing = isFree ? (joints ?? usual) : HINTS.locked;
      if (!isFree) return selection;
      if (doing !== HINTS.posing) return shift(draft, pointer);
      if (link === undefined) link = linkDrag(scene, heldId, start.point) ?? null;
      if (!link) return shift(draft, pointer);
      pose(draft, link, pointer);
      return selection;
    },
  );
  return {
    ...drag,
    get hint() {
      return doing.hint;
    },
  };
}
