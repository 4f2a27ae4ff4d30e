import { bodyOutline } from '../../src/draw/placement';
import { tidyPoint } from '../../src/math/tidy';
import { add, lerp, type Pose, rotate, toWorld, type Vec2 } from '../../src/math/vec2';
import { timesDepth, WATER_DENSITY } from '../../src/scene/depth';
import { addObject } from '../../src/scene/edit';
import type { SceneObject } from '../../src/scene/kinds';
import type { Body } from '../../src/scene/kinds/body';
import type { Scale } from '../../src/scene/kinds/scale';
import { objectsOfKind } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { significant } from '../editor/rounding';
import { dragEdit } from '../tools/gestures';
import { objectsAt } from '../tools/picking';
import type { Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';

/** In pixels: a new pan's width and height, and how far above or below the pointer it looks for a surface to stand on. */
const PAN: Vec2 = [110, 16];
const SEEK = 60;
const PAN_COLOR = '#8b95a5';

const connectorAt = (pointer: Pointer): SceneObject | undefined =>
  objectsAt(pointer).find(({ kind }) => kind === 'spring' || kind === 'rope' || kind === 'joint');

/** The points of a body's outline that face upwards, straight above or below `x`, with the slope there. */
function ledgesOf(body: Body, x: number): Pose[] {
  return bodyOutline(body).cores.flatMap(({ rings, radius, filled }) =>
    rings.flatMap((ring) =>
      ring.slice(filled ? 0 : 1).flatMap((_, place): Pose[] => {
        const [from, to] = [place, (place + 1) % ring.length].map((index) => toWorld(body, ring[index]));
        const share = (x - from[0]) / (to[0] - from[0]);
        // An outline winds counter-clockwise, so its top runs to the left.
        if (!(share >= 0 && share <= 1) || (filled && to[0] > from[0])) return [];
        const angle = Math.atan((to[1] - from[1]) / (to[0] - from[0])) + 0;
        return [{ position: add(lerp(from, to, share), rotate([0, radius], angle)), angle }];
      }),
    ),
  );
}

/** A pan that stands on the nearest surface, and so rides in a lift. Far from any, it is fixed in the air. */
function panAt({ snapped, point, pixel }: Pointer): Pose & { motion: Body['motion']; width: number; height: number } {
  const [width, height] = PAN.map((side) => significant(side * pixel, 2));
  const away = ({ position }: Pose): number => Math.abs(position[1] - point[1]);
  const [ledge] = objectsOfKind(currentScene(), 'body')
    .filter(
      (body) => !body.sensor && !body.template && Math.abs(body.position[0] - snapped[0]) <= bodyOutline(body).reach,
    )
    .flatMap((body) => ledgesOf(body, snapped[0]))
    .filter((found) => away(found) <= SEEK * pixel)
    .sort((a, b) => away(a) - away(b));
  if (!ledge) return { position: tidyPoint(snapped), angle: 0, motion: 'static', width, height };
  return { position: tidyPoint(toWorld(ledge, [0, height / 2])), angle: ledge.angle, motion: 'dynamic', width, height };
}

const scaleTool: Tool = {
  id: 'scale',
  title: 'Weighing scale',
  hint: 'Click a floor to stand a scale on it, or a spring, rope or rod to make it a spring balance.',
  icon: 'M3 6h18M12 6v3M6 9h12l2 11H4zM12 16l2-3',
  key: 'Shift+M',
  slot: 'rulers',
  group: 'measure',
  hover(pointer) {
    const connector = connectorAt(pointer);
    if (connector) return { marks: [{ type: 'outline', id: connector.id }] };
    const { width, height, ...pose } = panAt(pointer);
    const corners: Vec2[] = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ];
    const points = corners.map(([x, y]) => toWorld(pose, [(x * width) / 2, (y * height) / 2]));
    return { marks: [{ type: 'line', points, closed: true }] };
  },
  press(start) {
    const connector = connectorAt(start);
    const { width, height, ...placed } = panAt(start);
    return dragEdit({ label: 'Add a scale', onClick: true }, (draft) => {
      const shapes = [{ type: 'box' as const, width, height }];
      const density = timesDepth(WATER_DENSITY, draft.world);
      const on =
        connector?.id ?? addObject(draft, { kind: 'body', ...placed, shapes, density, color: PAN_COLOR }, 'pan');
      return [addObject(draft, { kind: 'scale', on })];
    });
  },
};

export const scaleEditing: EditorKind<Scale> = {
  icon: () => toolIcon(scaleTool),
  tools: [scaleTool],
  handles: null,
  frame: null,
  outline: null,
  startFrom: null,
};
