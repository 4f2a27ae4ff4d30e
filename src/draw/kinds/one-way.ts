import type { Vec2 } from '../../math/vec2';
import type { PaintContext } from '../kind';
import { alongLine, polar, traceLine } from '../trace';

/** In pixels. */
const SPACING = 16;
const ARM = 4.5;
const DEPTH = 4.5;
/** An edge that faces the solid side by less than this cosine is a side. */
const SIDE = 0.1;

/**
 * A heavy line along the edges that are solid, and under it chevrons that point the way through. The line is on the screen,
 * and runs clockwise unless it is a chain. `heading` is that of the body's x.
 */
export function paintOneWay(
  context: PaintContext,
  line: Vec2[],
  isChain: boolean,
  heading: number,
  color: string,
): void {
  const { painter, camera } = context;
  const isTop = (along: number): boolean => isChain || Math.cos(along - heading) > SIDE;
  const down = heading + Math.PI / 2;
  painter.begin();
  for (let place = 1; place < line.length; place++) {
    const [from, to] = [line[place - 1], line[place]];
    if (!isChain && isTop(Math.atan2(to[1] - from[1], to[0] - from[0]))) traceLine(context, [from, to]);
  }
  painter.stroke(color, 3);
  painter.begin();
  alongLine(camera, line, SPACING, -SPACING / 2, (point, along) => {
    const tip = polar(point, DEPTH, down);
    if (isTop(along)) traceLine(context, [polar(tip, ARM, down + 0.8), tip, polar(tip, ARM, down - 0.8)]);
  });
  painter.stroke(color, 1.5);
}
