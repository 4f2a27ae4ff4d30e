// The pieces of a body that has shattered or been cut, as a frame has them.
import type { Body } from '../../scene/kinds/body';
import { type Outline, pieceBody } from '../../scene/pieces';
import { LOOK } from '../../sim/blocks';
import type { FrameView } from '../../sim/frame';

/** Of one body. A long game makes ever more, so past this they are forgotten. */
const MOST_KEPT = 3000;

/** By a checksum of their outlines, since a rewind can give a slot or a serial number to another piece. */
const known = new WeakMap<Body['shapes'], Map<number, { outline: Outline; of?: Body; piece?: Body }>>();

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
