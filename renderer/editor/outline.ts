import { lerp, toWorld, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import type { Body } from '../../src/scene/kinds/body';
import { clothNode } from '../../src/scene/kinds/cloth';
import { endsOf } from '../../src/scene/layout';
import { bodyMass } from '../../src/scene/mass';
import { shapeCore } from '../../src/scene/shape';

export interface Disc {
  center: Vec2;
  radius: number;
}

export type Edge = [from: Vec2, to: Vec2];

/** An object's exact geometry in the world, for snapping and for resting one thing on another. */
export interface Outline {
  centers: Vec2[];
  corners: Vec2[];
  edges: Edge[];
  discs: Disc[];
}

export function edgesOf(points: readonly Vec2[], closed: boolean): Edge[] {
  const edges = points.slice(1).map((to, index): Edge => [points[index], to]);
  return closed && points.length > 2 ? [...edges, [points[points.length - 1], points[0]]] : edges;
}

export const midpoint = ([from, to]: Edge): Vec2 => lerp(from, to, 0.5);

export const centerOfMass = (body: Body): Vec2 => toWorld(body, bodyMass(body).center);

function capsuleSides([from, to]: Vec2[], radius: number): Edge[] {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [radius, -radius].map((side) => [
    toWorld({ position: from, angle }, [0, side]),
    toWorld({ position: to, angle }, [0, side]),
  ]);
}

function bodyOutline(body: Body): Outline {
  const parts = body.shapes.map(shapeCore).flatMap(({ rings, radius, filled }) =>
    rings.map((ring) => {
      const points = ring.map((point) => toWorld(body, point));
      if (radius === 0) return { corners: points, edges: edgesOf(points, filled), discs: [] };
      const edges = points.length === 2 ? capsuleSides(points, radius) : [];
      return { corners: [], edges, discs: points.map((center) => ({ center, radius })) };
    }),
  );
  const discs = parts.flatMap((part) => part.discs);
  return {
    centers: [centerOfMass(body), ...discs.map((disc) => disc.center)],
    corners: parts.flatMap((part) => part.corners),
    edges: parts.flatMap((part) => part.edges),
    discs,
  };
}

function outlineAfresh(object: SceneObject): Outline {
  const none: Outline = { centers: [], corners: [], edges: [], discs: [] };
  if (object.kind === 'body') return bodyOutline(object);
  if (object.kind === 'path') {
    const straight = !object.smooth && !object.handles;
    return { ...none, corners: object.points, edges: straight ? edgesOf(object.points, object.closed) : [] };
  }
  if (object.kind === 'cloth') {
    const [right, bottom] = [object.columns - 1, object.rows - 1];
    // prettier-ignore
    const corners = [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(([x, y]) => clothNode(object, x, y));
    return { ...none, corners, edges: edgesOf(corners, true) };
  }
  const ends = endsOf(object);
  const fixedEnds = ends ? [ends.a, ends.b].filter((end) => end.object === undefined) : [];
  const centers = fixedEnds.map((end): Vec2 => end.point ?? [0, 0]);
  if ('over' in object) centers.push(...object.over);
  return { ...none, centers };
}

const outlines = new WeakMap<SceneObject, Outline>();

export function outlineOf(object: SceneObject): Outline {
  let outline = outlines.get(object);
  if (!outline) outlines.set(object, (outline = outlineAfresh(object)));
  return outline;
}
