import type { Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { type Outline, pieceBody } from '../../scene/pieces';

/** What makes a copy one piece of its body. It never changes. */
export interface Piece {
  outline: Outline;
  mass: number;
  center: Vec2;
  inertia: number;
  /** How often what it is part of has shattered. Cuts do not count. */
  shatterings: number;
  /** It comes from the body itself, and not from a copy. */
  isOfOriginal: boolean;
}

/** A thrust that was meant for the whole would fling its pieces, so they have none. */
export function bodyOfPiece(body: Body, { outline, mass, center, inertia }: Piece): Body {
  return { ...pieceBody(body, outline), mass, centerOfMass: center, inertia, force: [0, 0], torque: 0 };
}
