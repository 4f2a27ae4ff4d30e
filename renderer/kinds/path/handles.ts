import { Bezier } from '../../../src/math/bezier';
import { curveHandles, type Handles } from '../../../src/math/spline';
import { tidyPoint } from '../../../src/math/tidy';
import { add, distance, length, normalize, scale, subtract, type Vec2 } from '../../../src/math/vec2';
import type { Path } from '../../../src/scene/kinds/path';
import type { Scene } from '../../../src/scene/scene';
import { edit } from '../../editor/document';
import { edgesOf } from '../../editor/outline';
import { constrainDirection } from '../../editor/snapping';
import { viewStore } from '../../editor/view';
import { dragEdit } from '../../tools/gestures';
import { pointHandles, type PointList } from '../../tools/point-handles';
import type { Handle, HandleContext, Pointer } from '../../tools/tool';

function pathList({ id, points, closed, handles }: Path): PointList {
  const splice = (draft: Scene, index: number, removed: number, added: Vec2[]): void => {
    const path = draft.objects[id] as Path;
    path.points = points.toSpliced(index, removed, ...added);
    if (handles && removed !== added.length) path.handles = handles.toSpliced(index, removed, ...added.map(() => null));
  };
  return {
    owner: id,
    key: 'path',
    points,
    closed,
    solid: false,
    least: 2,
    allows: () => true,
    move: (draft, index, point) => splice(draft, index, 1, [point]),
    insert: (draft, index, point) => splice(draft, index, 0, [point]),
    remove: (draft, index) => splice(draft, index, 1, []),
  };
}

function spanMiddles(path: Path): Vec2[] {
  const handles = curveHandles(path);
  return edgesOf(path.points, path.closed).map(([from, to], index) => {
    const span = new Bezier(from, handles[index][1], handles[(index + 1) % path.points.length][0], to);
    return [span.x(0.5), span.y(0.5)];
  });
}

function setHandles(path: Path, index: number, pair: Handles | null): void {
  const all = path.points.map((_, place) => (place === index ? pair : (path.handles?.[place] ?? null)));
  if (all.some(Boolean)) path.handles = all;
  else delete path.handles;
}

/** A corner has no handles yet, so they are offered this many pixels along its two edges. */
const OFFERED_HANDLE = 28;

function bezierHandles(path: Path, index: number, pixel: number): Handle[] {
  const { points, closed, id } = path;
  const pair = curveHandles(path)[index];
  const origin = points[index];
  return ([0, 1] as const).flatMap((side): Handle[] => {
    const next = index + (side === 0 ? -1 : 1);
    const neighbour = closed ? points.at(next % points.length) : points[next];
    if (!neighbour) return [];
    const offered = scale(
      normalize(subtract(neighbour, origin)),
      Math.min(OFFERED_HANDLE * pixel, distance(neighbour, origin) / 3),
    );
    const point = add(origin, length(pair[side]) > 0 ? pair[side] : offered);
    const bend = (draft: Path, pointer: Pointer): void => {
      const tip = pointer.shift ? constrainDirection(origin, pointer.point, pixel) : pointer.snapped;
      const own = tidyPoint(subtract(tip, origin), length(origin));
      const opposite = tidyPoint(scale(normalize(own), -(length(pair[1 - side]) || length(own))));
      const other = pointer.alt ? pair[1 - side] : opposite;
      setHandles(draft, index, side === 0 ? [own, other] : [other, own]);
    };
    return [
      {
        id: `path point ${index} handle ${side}`,
        point,
        look: 'solid',
        hint: 'Drag to bend the path; Alt moves this handle alone. Double-click resets it.',
        marks: [{ type: 'line', points: [origin, point] }],
        press({ clicks }) {
          if (clicks !== 2)
            return dragEdit({ label: 'Bend a path' }, (draft, pointer) => bend(draft.objects[id] as Path, pointer));
          edit('Bend a path', (draft) => setHandles(draft.objects[id] as Path, index, null));
          return undefined;
        },
      },
    ];
  });
}

/** The index of the point that was last pressed, itself or by one of its Bézier handles. */
export function activePoint(): number | undefined {
  const digits = /^path point (\d+)/.exec(viewStore.getState().activeHandle ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function pathHandles(path: Path, { pixel }: HandleContext): Handle[] {
  const active = activePoint() ?? Infinity;
  return [
    ...pointHandles(pathList(path), pixel, spanMiddles(path)),
    ...(active < path.points.length ? bezierHandles(path, active, pixel) : []),
  ];
}
