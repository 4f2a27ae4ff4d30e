import { type Bounds, uniteBounds } from '../../src/math/bounds';
import type { Pose, Vec2 } from '../../src/math/vec2';
import { sceneIndex } from '../editor/scene-index';

/** The box that the selection is resized and turned by. */
export interface SelectionFrame extends Pose {
  /** In the frame's own axes. */
  box: Bounds;
  /** Whether width and height can change apart. */
  free: boolean;
  /** It is drawn a little apart from the object, whose own handles lie on its outline. */
  padded?: boolean;
  /** It has no handle to turn it by. */
  upright?: boolean;
  /** Its size is shown and typed as a radius. */
  round?: boolean;
  /** In the world: what it turns about, if not its middle. */
  pivot?: Vec2;
}

/** Round the objects, along the axes of the world. */
export function boundsFrame(
  ids: readonly string[],
  traits: Omit<SelectionFrame, keyof Pose | 'box'>,
): SelectionFrame | undefined {
  const box = ids.reduce<Bounds | null>((all, id) => uniteBounds(all, sceneIndex.boundsOf(id)), null);
  const hasSize = box && (box.maxX > box.minX || box.maxY > box.minY);
  return hasSize ? { position: [0, 0], angle: 0, box, ...traits } : undefined;
}
