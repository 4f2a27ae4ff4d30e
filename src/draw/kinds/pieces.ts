// The pieces of a body that has shattered or been cut, as a frame has them.
import { add, lerp, type Pose, rotate, subtract } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { shapesBox } from '../../scene/kinds/body/art';
import { type Outline, pieceBody } from '../../scene/pieces';
import { BODY_BLOCK, LOOK } from '../../sim/blocks';
import type { FrameView } from '../../sim/frame';

/** Of one body. A long game makes ever more, so past this they are forgotten. */
const MOST_KEPT = 3000;

/** By a checksum of their outlines, since a rewind can give a slot or a serial number to another piece. */
const known = new WeakMap<Body['shapes'], Map<number, { outline: Outline; of?: Body; piece?: Body }>>();

/** A piece keeps its body's origin, which swings round it as it spins. So between two steps it is its middle that goes straight. */
export function steadied(piece: Body, pose: Pose, frame: FrameView, start: number): Pose {
  if (frame.latest(start + LOOK.outline) === 0) return pose;
  const [from, to] = [frame.earlier(start + BODY_BLOCK.angle), frame.latest(start + BODY_BLOCK.angle)];
  if (pose.angle === to) return pose;
  const { center } = shapesBox(piece.shapes);
  const straight = lerp(rotate(center, from), rotate(center, to), frame.blend);
  return { ...pose, position: add(pose.position, subtract(straight, rotate(center, pose.angle))) };
}

/** What to paint for the slot that starts here: the body itself, unless that holds a piece of it. */
export function bodyInSlot(body: Body, frame: FrameView, start: number): Body {
  const at = frame.latest(start + LOOK.outline);
  if (at === 0) return body;
  const length = frame.latest(at);
  let checksum = length;
  for (let place = 1; place <= length; place++) checksum += frame.latest(at + place) * Math.sqrt(place + 1);
  let pieces = known.get(body.shapes);
  if (!pieces || pieces.size > MOST_KEPT) known.set(body.shapes, (pieces = new Map()));
  const entry = pieces.get(checksum) ?? {
    outline: Float64Array.from({ length }, (_, place) => frame.latest(at + 1 + place)),
  };
  pieces.set(checksum, entry);
  if (entry.of !== body) Object.assign(entry, { of: body, piece: pieceBody(body, entry.outline) });
  return entry.piece!;
}
