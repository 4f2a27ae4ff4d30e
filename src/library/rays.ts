// Casts a ray at the true outlines of all that is solid in a run.
import { signedArea } from '../math/polygon';
import { Ray } from '../math/ray';
import { spanReach } from '../math/span-geometry';
import type { Span } from '../math/spans';
import { add, cross, length, normalize, rotate, scale, subtract, type Vec2 } from '../math/vec2';
import { isPaintOn, surfaceOf } from '../scene/contact';
import type { Body } from '../scene/kinds/body';
import { bodyMass } from '../scene/mass';
import { ropeLinks } from '../scene/rope-links';
import { objectsOfKind } from '../scene/scene';
import { type Shape, shapeCore } from '../scene/shape';
import { shapeCurves } from '../scene/shape-curves';
import { shapeSpans } from '../scene/shape-spans';
import type { Edges } from '../scene/surroundings';
import type { RunServices } from '../sim/services';
import { isSolid } from '../sim/systems/edges/walls';
import type { BodyIds } from './ids';
import type { Mesh, RayHit } from './plumb';
import type { MeshReader } from './reading';

/** A shape in its body's frame. */
interface Outline {
  rings: Vec2[][];
  radius: number;
  spans?: Span[][];
  /** For each ring, as `Ray` takes it. */
  outsides: number[];
  /** Nothing of it is farther from the origin. */
  reach: number;
}

const outlines = new WeakMap<Shape, Outline>();

function outlineOf(shape: Shape): Outline {
  let outline = outlines.get(shape);
  if (!outline) {
    const { rings, radius, filled } = shapeCore(shape);
    const spans = shapeCurves(shape) && shapeSpans(shape);
    const outsides = rings.map((ring, place) => (filled ? Math.sign(signedArea(ring)) * (place > 0 ? -1 : 1) : 0));
    const reaches = spans?.flat().map((span) => length(span.start) + spanReach(span)) ?? rings.flat().map(length);
    const reach = radius + reaches.reduce((most, each) => Math.max(most, each), 0);
    outlines.set(shape, (outline = { rings, radius, spans, outsides, reach }));
  }
  return outline;
}

/** All that lies within `radius` of the line between two points. */
function castAtCapsule(ray: Ray, start: Vec2, end: Vec2, radius: number): boolean {
  if (ray.startsNear(start, end, radius)) return false;
  const [x, y] = scale(normalize(subtract(end, start)), radius);
  return [
    ray.castAtDisc(start, radius),
    ray.castAtDisc(end, radius),
    ray.castAtEdge(add(start, [y, -x]), add(end, [y, -x]), 1),
    ray.castAtEdge(add(start, [-y, x]), add(end, [-y, x]), -1),
  ].includes(true);
}

function castAtOutline(ray: Ray, { rings, radius, spans, outsides }: Outline): boolean {
  if (radius > 0) return castAtCapsule(ray, rings[0][0], rings[0].at(-1)!, radius);
  let isHit = false;
  outsides.forEach((outside, place) => {
    const ring = rings[place];
    // A line that is closed ends where it starts, and a ring does not.
    const count = spans?.[place].length ?? ring.length - (outside === 0 ? 1 : 0);
    for (let at = 0; at < count; at++) {
      if (
        spans
          ? ray.castAtSpan(spans[place][at], outside)
          : ray.castAtEdge(ring[at], ring[(at + 1) % ring.length], outside)
      )
        isHit = true;
    }
  });
  return isHit;
}

function castAtMesh(ray: Ray, { points, links, whole }: Mesh, radius: number, outside: number): boolean {
  const pointAt = (end: number): Vec2 => [points[2 * links[end]], points[2 * links[end] + 1]];
  let isHit = false;
  for (let link = 0; link < whole.length; link++) {
    if (!whole[link]) continue;
    const [start, end] = [pointAt(2 * link), pointAt(2 * link + 1)];
    if (radius > 0 ? castAtCapsule(ray, start, end, radius) : ray.castAtEdge(start, end, outside)) isHit = true;
  }
  return isHit;
}

function castAtEdges(ray: Ray, edges: Edges): boolean {
  const corner = (x: number, y: number): Vec2 => add(edges.center, [(x * edges.width) / 2, (y * edges.height) / 2]);
  const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  return [edges.bottom, edges.right, edges.top, edges.left]
    .map((behaviour, side) => isSolid(behaviour) && ray.castAtEdge(corners[side], corners[(side + 1) % 4], -1))
    .includes(true);
}

const isSolidShape = (body: Body, shape: Shape): boolean => !surfaceOf(body, shape).sensor && !isPaintOn(body, shape);

export function castRay(
  { assembly, registry }: RunServices,
  readers: { ids: BodyIds; meshes: MeshReader },
  [from, to]: [Vec2, Vec2],
  accepts: (id: string) => boolean,
): RayHit | null {
  const { engine, scene } = assembly;
  const along = subtract(to, from);
  let nearest: { id: string; share: number; normal: Vec2 } | undefined;
  const offer = (id: string, ray: Ray, angle = 0): void => {
    if (accepts(id)) nearest = { id, share: ray.share, normal: rotate(ray.normal, angle) };
  };
  for (let index = 0; index < engine.bodies.count; index++) {
    const body = engine.bodies.isPresent(index) && registry.bodyOf(index);
    if (!body) continue;
    const { x, y, angle } = engine.bodies.poseOf(index);
    const arm: Vec2 = [from[0] - x, from[1] - y];
    // A body that has merged has grown about its centre of mass.
    const growth = registry.existingInstance(index)?.state.scale ?? 1;
    const miss = growth === 1 ? Math.abs(cross(along, arm)) / length(along) : 0;
    let ray: Ray | undefined;
    let isHit = false;
    for (const shape of body.shapes) {
      const outline = outlineOf(shape);
      if (miss > outline.reach || !isSolidShape(body, shape)) continue;
      if (!ray) {
        const center: Vec2 = growth === 1 ? [0, 0] : bodyMass(body).center;
        const start = add(center, scale(subtract(rotate(arm, -angle), center), 1 / growth));
        ray = new Ray(start, scale(rotate(along, -angle), 1 / growth), nearest?.share);
      }
      if (castAtOutline(ray, outline)) isHit = true;
    }
    if (isHit) offer(readers.ids.idOf(index, body.id), ray!, angle);
  }
  for (const object of objectsOfKind(scene, 'softBody', 'rope', 'cloth')) {
    const isSoft = object.kind === 'softBody';
    if (!engine.bodies.isPresent(assembly.owners.bodies.lastIndexOf(object.id))) continue;
    const radius = object.kind === 'rope' ? ropeLinks(scene, object).radius : 0;
    const ray = new Ray(from, along, nearest?.share);
    if (castAtMesh(ray, readers.meshes.read(object.id), radius, Number(isSoft))) offer(object.id, ray);
  }
  const { edges } = assembly.live.get(scene.world);
  const ray = new Ray(from, along, nearest?.share);
  if (edges && castAtEdges(ray, edges)) offer('world', ray);
  if (!nearest) return null;
  // Adding zero makes 0 of −0.
  return { id: nearest.id, point: add(from, scale(along, nearest.share)), normal: add(nearest.normal, [0, 0]) };
}
