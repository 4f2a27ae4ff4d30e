import { boundsAround } from '../../src/math/bounds';
import { add, distance, length, rotate, subtract, type Vec2 } from '../../src/math/vec2';
import { duplicateObjects } from '../../src/scene/edit';
import type { SceneObject } from '../../src/scene/kinds';
import { anchorPoint, endsOf } from '../../src/scene/layout';
import { moveObjects, tiltObjects } from '../../src/scene/operations/transform';
import type { Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { unlocked } from '../editor/flags';
import { angleOf, constrainDirection, nearest, neighboursIn, POINT_REACH } from '../editor/snapping';
import { editorKindOf, outlineOf } from '../kinds';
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

/** Drags `ids` by the object `heldId`. With Alt it drags a copy. */
export function moving(selection: readonly string[], heldId: string, start: Pointer): Gesture {
  const scene = currentScene();
  const ids = unlocked(selection);
  const own = new Set(ids);
  let copies = start.alt;
  let placement: Placement | undefined;
  return dragEdit(
    {
      get label() {
        return (copies ? COPYING : MOVING).label;
      },
      snaps: false,
      cursor: 'move',
      hint: 'Shift keeps the direction to 15° steps. Ctrl suspends snapping. Type a distance to make it exact.',
      marks: () => placement?.marks ?? [],
      dimensions: () =>
        placement
          ? [
              { key: 'distance', label: 'Distance', unit: 'm', value: length(placement.offset), signed: true },
              { key: 'direction', label: 'Direction', unit: 'rad', value: angleOf(placement.offset), signed: true },
            ]
          : [],
    },
    (draft, pointer) => {
      copies = start.alt || pointer.alt;
      placement = place(scene, scene.objects[heldId], ids.length === 1, start, pointer, copies ? new Set() : own);
      const moved = copies ? [...duplicateObjects(draft, ids).values()] : ids;
      moveObjects(draft, moved, placement.offset);
      if (placement.turn) {
        const [x, y] = referencePoint(draft, draft.objects[moved[0]], start.point);
        tiltObjects(draft, moved, [x, y], placement.turn);
      }
      return copies ? moved : selection;
    },
  );
}
