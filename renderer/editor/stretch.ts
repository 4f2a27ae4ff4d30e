import { tidy, tidyPoint } from '../../src/math/tidy';
import type { Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import type { Shape } from '../../src/scene/shape';

const stretchPoint = ([x, y]: Vec2, factors: Vec2): Vec2 => tidyPoint([x * factors[0], y * factors[1]]);

/** Whether a shape stays what it is when its body is stretched by different amounts along x and y. */
export function stretchesFreely(shape: Shape, isOnlyShape: boolean): boolean {
  return shape.angle === 0 && shape.type !== 'circle' && (shape.type !== 'capsule' || isOnlyShape);
}

function stretchShape(shape: Shape, factors: Vec2): void {
  const [x, y] = factors;
  const stretchRing = (ring: Vec2[]): Vec2[] => ring.map((point) => stretchPoint(point, factors));
  shape.offset = stretchPoint(shape.offset, factors);
  if (shape.type === 'capsule') shape.length = tidy(Math.max(0, shape.length * x + 2 * shape.radius * (x - y)));
  if ('radius' in shape) shape.radius = tidy(shape.radius * y);
  if (shape.type === 'box') [shape.width, shape.height] = [tidy(shape.width * x), tidy(shape.height * y)];
  if ('points' in shape) shape.points = stretchRing(shape.points);
  if (shape.type === 'polygon' && shape.holes) shape.holes = shape.holes.map(stretchRing);
}

/** Changes an object's own sizes, and with them its physics, about its own origin. */
export function stretchObject(object: SceneObject, factors: Vec2): void {
  const [x, y] = factors;
  if (object.kind === 'body') {
    for (const shape of object.shapes) stretchShape(shape, factors);
    if (object.centerOfMass) object.centerOfMass = stretchPoint(object.centerOfMass, factors);
  }
  if (object.kind === 'body' && object.sprite?.size) object.sprite.size = stretchPoint(object.sprite.size, factors);
  if (object.kind === 'field' && object.region) {
    const { region } = object;
    if (region.type === 'circle') region.radius = tidy(region.radius * y);
    else [region.width, region.height] = stretchPoint([region.width, region.height], factors);
  }
  if (object.kind === 'cloth') [object.width, object.height] = [tidy(object.width * x), tidy(object.height * y)];
  if ('textSize' in object) object.textSize = tidy(object.textSize * y);
  if ('length' in object && typeof object.length === 'number' && x === y) object.length = tidy(object.length * x);
}
