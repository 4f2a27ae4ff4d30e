// Handles that move, add and remove the points of a line or an outline.
import { tidyPoint } from '../../src/math/tidy';
import { distance, type Vec2 } from '../../src/math/vec2';
import { message, PlumbError } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import { edit } from '../editor/document';
import { edgesOf, midpoint } from '../editor/outline';
import { constrainDirection } from '../editor/snapping';
import { dragEdit } from './gestures';
import type { Dimension, Gesture, Handle, Pointer } from './tool';

/** A path, a chain or one ring of a polygon, read and edited in the world's frame. */
export interface PointList {
  owner: string;
  /** Tells it from the object's other lists. */
  key: string;
  points: Vec2[];
  closed: boolean;
  /** Whether it bounds an area. */
  solid: boolean;
  /** The fewest points that it can have. */
  least: number;
  allows(points: Vec2[]): boolean;
  move(draft: Scene, index: number, point: Vec2): void;
  insert(draft: Scene, index: number, point: Vec2): void;
  remove(draft: Scene, index: number): void;
}

/** An edge shorter than this many pixels gets no handle for adding a point. */
const SHORTEST_SPLIT = 28;

function draggingPoint(list: PointList, index: number, from: Vec2, inserts: boolean): Gesture {
  let point = from;
  const dimensions = (): Dimension[] => [
    { key: 'x', label: 'x', unit: 'm', value: point[0], signed: true },
    { key: 'y', label: 'y', unit: 'm', value: point[1], signed: true },
  ];
  const options = {
    label: inserts ? 'Add a point' : 'Move a point',
    onClick: inserts,
    ignore: new Set([list.owner]),
    hint: 'Shift keeps the direction to 15° steps. Ctrl suspends snapping.',
    dimensions,
  };
  const placedBy = ({ dragged, shift, pixel, typed, snapped, point: free }: Pointer): Vec2 => {
    const aimed = !dragged ? from : shift ? constrainDirection(from, free, pixel) : snapped;
    return [typed.x ?? aimed[0], typed.y ?? aimed[1]];
  };
  let refused = false;
  const drag = dragEdit(options, (draft, pointer) => {
    const wanted = placedBy(pointer);
    // An outline that would cross itself stays as it last was.
    refused = !list.allows(list.points.toSpliced(index, inserts ? 0 : 1, wanted));
    if (!refused) point = wanted;
    if (inserts) list.insert(draft, index, point);
    else if (point !== from) list.move(draft, index, point);
  });
  return {
    ...drag,
    get hint() {
      return refused ? CROSSING.hint : drag.hint;
    },
  };
}

const CROSSING = { hint: 'The outline cannot cross itself, so the point stops here.' };

function removePoint(list: PointList, index: number): void {
  if (list.points.length <= list.least) {
    throw new PlumbError(message('It needs at least {{count}} points.', { count: list.least }));
  }
  if (!list.allows(list.points.toSpliced(index, 1))) {
    throw new PlumbError(message('Without that point, the outline would cross itself.'));
  }
  edit('Remove a point', (draft) => list.remove(draft, index));
}

/** `middles` are where each edge offers a new point, which on a curved edge is not halfway between its ends. */
export function pointHandles(
  list: PointList,
  pixel: number,
  middles = edgesOf(list.points, list.closed).map(midpoint),
): Handle[] {
  const { points, key } = list;
  const corners = points.map((point, index): Handle => ({
    id: `${key} point ${index}`,
    point,
    look: 'round',
    hint: 'Drag to move this point. Double-click or Alt-click removes it.',
    press: () => draggingPoint(list, index, point, false),
    remove: () => removePoint(list, index),
  }));
  const splits = middles.flatMap((point, index): Handle[] =>
    distance(points[index], points[(index + 1) % points.length]) < SHORTEST_SPLIT * pixel
      ? []
      : [
          {
            id: `${key} edge ${index}`,
            point,
            look: 'small',
            hint: 'Click or drag to add a point.',
            press: () => draggingPoint(list, index + 1, tidyPoint(point), true),
          },
        ],
  );
  return [...corners, ...splits];
}
