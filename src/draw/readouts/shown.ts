// What the force diagrams showed in the last picture: so that the next can leave things where they were, and so that an
// arrow can be pointed at.
import type { Bounds } from '../../math/bounds';
import { segmentDistance } from '../../math/polygon';
import type { Vec2 } from '../../math/vec2';
import type { Scene } from '../../scene/scene';
import type { Camera } from '../camera';
import type { Arrow } from './arrows';

/** In pixels. */
const REACH = 5;

export interface ShownArrow {
  arrow: Arrow;
  /** The id of the object that it belongs to. */
  owner: string;
  tail: Vec2;
  tip: Vec2;
  label?: Bounds;
}

interface Shown {
  width: number;
  height: number;
  arrows: readonly ShownArrow[];
  /** By each arrow's key: its lane, and the place of its label. */
  lanes: Map<string, number>;
  labels: Map<string, number>;
}

/** By a scene's order, which outlasts an edit of its objects. */
const pictures = new WeakMap<Scene['order'], Shown>();

/** A picture of another size, such as a video's, starts afresh. */
export function lastShown({ order }: Scene, { width, height }: Camera): Shown {
  const shown = pictures.get(order);
  if (shown?.width === width && shown.height === height) return shown;
  pictures.set(order, { width, height, arrows: [], lanes: new Map(), labels: new Map() });
  return pictures.get(order)!;
}

/** By its label, or else its shaft. */
export function arrowAt(scene: Scene, camera: Camera, [x, y]: Vec2): ShownArrow | undefined {
  const { arrows } = lastShown(scene, camera);
  return (
    arrows.find(({ label }) => label && x >= label.minX && x <= label.maxX && y >= label.minY && y <= label.maxY) ??
    arrows.find(({ tail, tip }) => segmentDistance([x, y], tail, tip) <= REACH)
  );
}
