import type { Vec2 } from '../../../math/vec2';
import type { Figure } from '../../figure';
import type { Moment, PaintContext } from '../../kind';

/** How one type of joint looks while it is whole. `ends` are in the world. */
export interface JointLook<J> {
  paint(joint: J, ends: [Vec2, Vec2], context: PaintContext): void;
  figures(joint: J, ends: [Vec2, Vec2], moment: Moment): Figure[];
}
