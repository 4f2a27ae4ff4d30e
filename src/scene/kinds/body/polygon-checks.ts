import { type Ring, ringContains, selfCrosses, turn } from '../../../math/polygon';
import { distance } from '../../../math/vec2';
import { type FieldPath, formatPath } from '../../field-path';
import { message } from '../../message';
import type { Shape } from '../../shape';
import type { Report } from '../../checks/finding';

/** False if all points lie on one line, to rounding. The signed area would not do: a bow tie's is zero too. */
export function enclosesArea(ring: Ring): boolean {
  const [first] = ring;
  const farthest = ring.reduce((far, point) => (distance(first, point) > distance(first, far) ? point : far));
  const size = distance(first, farthest);
  return ring.some((point) => Math.abs(turn(first, farthest, point)) > 1e-12 * size * size);
}

function checkRing(id: string, ring: Ring, path: FieldPath, report: Report): void {
  const values = { id, field: formatPath(path) };
  if (!enclosesArea(ring)) {
    report('error', path, message('{{id}}: {{field}} encloses no area. Move a point off the line.', values));
  } else if (selfCrosses(ring)) {
    report('error', path, message('{{id}}: {{field}} crosses itself. Move or reorder its points.', values));
  }
}

export function checkPolygon(id: string, shape: Shape & { type: 'polygon' }, path: FieldPath, report: Report): void {
  checkRing(id, shape.points, [...path, 'points'], report);
  shape.holes?.forEach((hole, index) => {
    const holePath = [...path, 'holes', index];
    checkRing(id, hole, holePath, report);
    // One point inside is enough: a hole may touch the outline, and a point on it can count as outside.
    if (hole.some((point) => ringContains(shape.points, point))) return;
    const values = { id, field: formatPath(holePath) };
    report('error', holePath, message('{{id}}: {{field}} lies outside its polygon.', values));
  });
}
