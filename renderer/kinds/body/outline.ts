import { toWorld, type Vec2 } from '../../../src/math/vec2';
import type { SceneObject } from '../../../src/scene/kinds';
import type { Body } from '../../../src/scene/kinds/body';
import { bodyMass } from '../../../src/scene/mass';
import { shapeCore } from '../../../src/scene/shape';
import { type Disc, type Edge, edgesOf, type Outline } from '../../editor/outline';

export const centerOfMass = (body: Body): Vec2 => toWorld(body, bodyMass(body).center);

function capsuleSides([from, to]: Vec2[], radius: number): Edge[] {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [radius, -radius].map((side) => [
    toWorld({ position: from, angle }, [0, side]),
    toWorld({ position: to, angle }, [0, side]),
  ]);
}

function outlineAfresh(body: Body): Outline {
  const pieces = body.shapes.map(shapeCore).flatMap(({ rings, radius, filled }) =>
    rings.map((ring) => {
      const points = ring.map((point) => toWorld(body, point));
      if (radius === 0) return { corners: points, edges: edgesOf(points, filled), discs: [] };
      const edges = points.length === 2 ? capsuleSides(points, radius) : [];
      return { corners: [], edges, discs: points.map((center) => ({ center, radius })) };
    }),
  );
  const discs = pieces.flatMap((piece) => piece.discs);
  return {
    centers: [centerOfMass(body), ...discs.map((disc) => disc.center)],
    corners: pieces.flatMap((piece) => piece.corners),
    edges: pieces.flatMap((piece) => piece.edges),
    discs,
  };
}

const outlines = new WeakMap<Body, Outline>();

export function worldOutline(body: Body): Outline {
  let outline = outlines.get(body);
  if (!outline) outlines.set(body, (outline = outlineAfresh(body)));
  return outline;
}

/** The circle of a body that is one circle and nothing else. */
export function rimOf(object: SceneObject | undefined): Disc | undefined {
  const isRound = object?.kind === 'body' && object.shapes.length === 1 && object.shapes[0].type === 'circle';
  return isRound ? worldOutline(object).discs[0] : undefined;
}
