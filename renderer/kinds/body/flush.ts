// Resting a body on a surface exactly: no gap to fall through and no overlap to be pushed out of.
import { bodyOutline } from '../../../src/draw/placement';
import { boundsAround, growBounds } from '../../../src/math/bounds';
import { segmentDistance } from '../../../src/math/polygon';
import { flattenSpans, type Focus, nearestOnSpans } from '../../../src/math/span-geometry';
import { tangentOn } from '../../../src/math/spans';
import { tidyPoint } from '../../../src/math/tidy';
import {
  add,
  cross,
  distance,
  dot,
  normalize,
  type Pose,
  rotate,
  scale,
  subtract,
  type Vec2,
} from '../../../src/math/vec2';
import { plainScene } from '../../../src/scene/edit/draft';
import type { Body } from '../../../src/scene/kinds/body';
import { bodyContains } from '../../../src/scene/kinds/body/geometry';
import { mechanismsOf } from '../../../src/scene/mechanism/connected';
import { message, PlumbError } from '../../../src/scene/message';
import { moveObjects } from '../../../src/scene/operations/transform';
import { findObject, type Scene } from '../../../src/scene/scene';
import { currentScene, edit } from '../../editor/document';
import { type Disc, type Edge, edgesOf, midpoint } from '../../editor/outline';
import { sceneIndex } from '../../editor/scene-index';
import { designSelection } from '../../tools/design';
import { angleOf, EDGE_REACH, nearest, neighboursIn, POINT_REACH } from '../../editor/snapping';
import { downward } from '../../tools/defaults';
import type { Drop, Rest } from '../kind';
import { centerOfMass, worldOutline } from './outline';
import { lanesMeet } from '../../../src/math/surface';

/** A body as straight edges and discs, a corner being a disc of no radius. */
interface Facets {
  edges: Edge[];
  discs: Disc[];
}

/** How far the chords of a curve stray from it, as a share of the size of the body that is placed: its own, and a surface's. */
const OWN_FACETS = 1e-5;
const SURFACE_FACETS = 1e-6;

function facetsOf(body: Body, tolerance: number, focus?: Focus): Facets {
  const { corners, discs, edges, curves } = worldOutline(body);
  const lines = curves.map((span) => flattenSpans([span], tolerance, focus));
  const all = [...[...corners, ...lines.flat()].map((center) => ({ center, radius: 0 })), ...discs];
  return {
    edges: [...edges, ...lines.flatMap((line) => edgesOf(line, false))],
    discs: all.length > 0 ? all : [{ center: body.position, radius: 0 }],
  };
}

const knownFacets = new WeakMap<Body, Facets>();

function ownFacets(body: Body): Facets {
  if (!knownFacets.has(body)) knownFacets.set(body, facetsOf(body, OWN_FACETS * bodyOutline(body).reach));
  return knownFacets.get(body)!;
}

const extremes = (body: Body): Disc[] => ownFacets(body).discs;

/** How far it reaches from its centre of mass. */
function sizeOf(body: Body): number {
  const center = centerOfMass(body);
  return extremes(body).reduce((most, disc) => Math.max(most, distance(disc.center, center) + disc.radius), 0);
}

/** What of a surface lies in the way of a body that moves along `way`, or back. */
function facetsAhead(body: Body, surface: Body, way: Vec2): Facets {
  const [center, size] = [centerOfMass(body), sizeOf(body)];
  const isInWay: Focus = (point, reach) => Math.abs(cross(subtract(point, center), way)) <= size + reach;
  const { edges, discs } = facetsOf(surface, SURFACE_FACETS * (size || bodyOutline(surface).reach), isInWay);
  return {
    edges: edges.filter((edge) => isInWay(midpoint(edge), distance(...edge))),
    discs: discs.filter((disc) => isInWay(disc.center, disc.radius + 1e-9 * size)),
  };
}

/** The tangent, `reach` each way, of the surface's curve where it is nearest to a point, if that is no end of it. */
function tangentNear(surface: Body, point: Vec2, reach: number): Edge | undefined {
  const foot = nearestOnSpans(worldOutline(surface).curves, point, reach);
  if (!foot) return undefined;
  const along = tangentOn(foot.span, foot.t);
  if (Math.abs(dot(along, subtract(point, foot.point))) > 1e-6 * reach) return undefined;
  return [add(foot.point, scale(along, -reach)), add(foot.point, scale(along, reach))];
}

/** The least height of any point of the body along `up`. */
function lowest(body: Body, up: Vec2): number {
  return extremes(body).reduce((least, { center, radius }) => Math.min(least, dot(center, up) - radius), Infinity);
}

/** The edge's unit normal on the side where `point` lies. */
function normalToward([from, to]: Edge, point: Vec2): Vec2 {
  const [x, y] = normalize(subtract(to, from));
  return cross([x, y], subtract(point, from)) < 0 ? [y, -x] : [-y, x];
}

const shifted = (body: Body, offset: Vec2): Body => ({ ...body, position: add(body.position, offset) });

/** Turns the body about its centre, by the least angle that lays one of its outer faces square to `up`. */
function squaredTo(body: Body, up: Vec2): Body {
  const center = centerOfMass(body);
  const turnFor = (face: Edge): number => {
    const inward = normalToward(face, center);
    return angleOf([dot(inward, up), cross(inward, up)]);
  };
  const face = worldOutline(body)
    .edges.toSorted((a, b) => Math.abs(turnFor(a)) - Math.abs(turnFor(b)))
    .find((edge) => {
      const inward = normalToward(edge, center);
      return dot(edge[0], inward) - lowest(body, inward) <= 1e-9 * distance(...edge);
    });
  const turn = face ? turnFor(face) : 0;
  if (Math.abs(turn) < 1e-12) return body;
  return { ...body, angle: body.angle + turn, position: add(center, rotate(subtract(body.position, center), turn)) };
}

function poseOf({ position, angle }: Body): Pose {
  return { position: tidyPoint(position), angle: Math.abs(angle) < 1e-12 ? 0 : angle };
}

/** How far along `up` the body must go to touch the part of a surface that lies near one of its edges or tangents. */
function liftOnto(body: Body, surface: Body, [onEdge]: Edge, up: Vec2): number {
  const center = centerOfMass(body);
  const [down, height, size] = [scale(up, -1), dot(subtract(center, onEdge), up), sizeOf(body)];
  const isBelow = (point: Vec2): boolean => {
    const depth = dot(subtract(point, center), down);
    return depth > 0 && depth < height + size;
  };
  const { edges, discs } = facetsAhead(body, surface, down);
  const below = {
    edges: edges.filter((edge) => edge.some(isBelow)),
    discs: discs.filter((disc) => isBelow(disc.center)),
  };
  return -landingsOf(ownFacets(body), below, down).reduce((least, { travel }) => Math.min(least, travel), Infinity);
}

/** Turning lifts a body's lowest corner, so a slope must reach further than other things that it snaps to. */
const TURNING_REACH = 2 * POINT_REACH;

/** Where a dragged body would lie flush with an edge that is within a few pixels of that. */
function flushNearby(
  scene: Scene,
  body: Body,
  pixel: number,
  ignore: ReadonlySet<string>,
): { pose: Pose; edge: Edge } | undefined {
  const center = centerOfMass(body);
  const size = sizeOf(body);
  const reach = TURNING_REACH * pixel;
  const surfaces = neighboursIn(boundsAround(center, size + reach), ignore).filter(
    (other): other is Body =>
      other.kind === 'body' && !other.sensor && lanesMeet(body.lane, other.lane) && !bodyContains(other, center),
  );
  const options = surfaces
    .flatMap((other) => {
      const tangent = tangentNear(other, center, size + reach);
      return [...worldOutline(other).edges, ...(tangent ? [tangent] : [])].map((edge) => ({ edge, other, tangent }));
    })
    .filter(({ edge: [from, to] }) => {
      const facing =
        dot(subtract(center, from), subtract(to, from)) > 0 && dot(subtract(center, to), subtract(from, to)) > 0;
      return facing && segmentDistance(center, from, to) < size + reach;
    })
    .map(({ edge, other, tangent }) => {
      const up = normalToward(edge, center);
      // Only what will fall is turned, and only by a surface that could carry it.
      const carries = body.motion === 'dynamic' && dot(up, downward(scene)) < -0.1 && distance(...edge) > size;
      const turned = carries ? squaredTo(body, up) : body;
      // Beside a curve, a straight stretch does not say where all of the body comes to lie.
      const lift = tangent ? liftOnto(turned, other, edge, up) : dot(edge[0], up) - lowest(turned, up);
      // One that has been pushed into the ground is lifted right out. Into another body it may be meant to go, for a hinge.
      const [least, most] = [
        turned === body ? -EDGE_REACH * pixel : -reach,
        carries && other.motion === 'static' ? size : EDGE_REACH * pixel,
      ];
      return { edge, lift, placed: shifted(turned, scale(up, lift)), isNear: lift > least && lift < most };
    })
    .filter(({ isNear }) => isNear);
  const best = nearest(options, ({ lift }) => -lift, Infinity);
  return best && { pose: poseOf(best.placed), edge: best.edge };
}

/** A ball that has snapped to a point stays on it. */
export function restNearby(body: Body, { scene, position, onPoint, pixel, ignore }: Drop): Rest | undefined {
  if (onPoint && body.shapes.some(({ type }) => type === 'circle')) return undefined;
  const flush = flushNearby(scene, { ...body, position }, pixel, ignore);
  return flush && { position: flush.pose.position, turn: flush.pose.angle - body.angle, edge: flush.edge };
}

/** How far a disc can go along `way` before it meets the edge's face. Negative if it is through it already. */
function travelToEdge({ center, radius }: Disc, way: Vec2, [from, to]: Edge): number {
  const facing = normalToward([from, to], subtract(from, scale(way, distance(from, to))));
  const closing = -dot(way, facing);
  if (closing < 1e-9) return Infinity;
  const travel = (dot(subtract(center, from), facing) - radius) / closing;
  const along = dot(subtract(add(center, scale(way, travel)), from), subtract(to, from)) / distance(from, to) ** 2;
  return along >= -1e-12 && along <= 1 + 1e-12 ? travel : Infinity;
}

function travelToDisc(moving: Disc, way: Vec2, fixed: Disc): number {
  const between = subtract(fixed.center, moving.center);
  const spare = (moving.radius + fixed.radius) ** 2 - cross(between, way) ** 2;
  return spare > 0 ? dot(between, way) - Math.sqrt(spare) : Infinity;
}

interface Landing {
  travel: number;
  /** The straight surface that it meets, if it meets one. */
  edge?: Edge;
}

/** The edges of the one that moves meet the other's discs, and its discs meet everything. */
function landingsOf(own: Facets, theirs: Facets, down: Vec2): Landing[] {
  const landings: Landing[] = [];
  const across = (point: Vec2): number => cross(point, down);
  const meetEdges = (discs: Disc[], edges: Edge[], way: Vec2, areTheirs: boolean): void => {
    const places = discs.map(({ center }) => across(center));
    for (const edge of edges) {
      const [left, right] = edge.map(across).sort((a, b) => a - b);
      const margin = 1e-9 * (right - left);
      discs.forEach((disc, index) => {
        if (places[index] + disc.radius + margin < left || places[index] - disc.radius - margin > right) return;
        landings.push({ travel: travelToEdge(disc, way, edge), edge: areTheirs ? edge : undefined });
      });
    }
  };
  meetEdges(own.discs, theirs.edges, down, true);
  meetEdges(theirs.discs, own.edges, scale(down, -1), false);
  const round = theirs.discs.filter(({ radius }) => radius > 0);
  for (const disc of own.discs)
    for (const fixed of disc.radius > 0 ? theirs.discs : round)
      landings.push({ travel: travelToDisc(disc, down, fixed) });
  return landings;
}

function landingOn(body: Body, other: Body, down: Vec2): (Landing & { other: Body }) | undefined {
  const own = extremes(body);
  const up = scale(down, -1);
  const landings = landingsOf(ownFacets(body), facetsAhead(body, other, down), down);
  // A body that has sunk in is lifted out, by its own height at most, and never on to something that hangs over it.
  const height = -lowest(body, down) - lowest(body, up);
  const overlaps = own.some(({ center, radius }) => bodyContains(other, center, radius));
  const highest = (overlaps ? -1 : -1e-9) * height * (1 - 1e-9);
  const first = nearest(
    landings.filter(({ travel }) => travel > highest),
    ({ travel }) => travel,
    Infinity,
  );
  return first && { ...first, other };
}

/** Far enough to reach any surface, and near enough that the sums stay exact. */
const LONGEST_DROP = 1e6;

/** What the body could meet on its way down. */
function surfacesBelow(scene: Scene, body: Body, ignore: ReadonlySet<string>, landed: readonly Body[]): Body[] {
  const down = downward(scene);
  const bounds = sceneIndex.boundsOf(body.id) ?? boundsAround(body.position, 1);
  const shaft = growBounds(bounds, Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY));
  const [x, y] = scale(down, LONGEST_DROP * (shaft.maxX - shaft.minX || 1));
  const fall = {
    minX: shaft.minX + Math.min(0, x),
    minY: shaft.minY + Math.min(0, y),
    maxX: shaft.maxX + Math.max(0, x),
    maxY: shaft.maxY + Math.max(0, y),
  };
  return sceneIndex
    .search(fall)
    .map((id) => scene.objects[id])
    .filter(
      (other): other is Body => other.kind === 'body' && other.shapes.length > 0 && !other.sensor && !other.template,
    )
    .filter(({ id }) => id !== body.id && !ignore.has(id))
    .concat(landed)
    .filter(({ lane }) => lanesMeet(body.lane, lane));
}

/** How far a mechanism goes down before any of its links touches something. */
function dropShift(
  scene: Scene,
  links: Body[],
  ignore: ReadonlySet<string>,
  landed: readonly Body[],
): Vec2 | undefined {
  const down = downward(scene);
  const landings = links.flatMap((link) =>
    surfacesBelow(scene, link, ignore, landed).flatMap((other) => landingOn(link, other, down) ?? []),
  );
  const first = nearest(landings, ({ travel }) => travel, Infinity);
  return first && scale(down, first.travel);
}

const SETTLING_ROUNDS = 6;

/** Where the body comes to lie if it is lowered straight down and laid flat on what it meets. `landed` were dropped just before it. */
function dropPose(scene: Scene, body: Body, ignore: ReadonlySet<string>, landed: readonly Body[]): Pose | undefined {
  const down = downward(scene);
  const surfaces = surfacesBelow(scene, body, ignore, landed);
  const land = (falling: Body): ReturnType<typeof landingOn> =>
    nearest(
      surfaces.flatMap((other) => landingOn(falling, other, down) ?? []),
      ({ travel }) => travel,
      Infinity,
    );

  const first = land(body);
  if (!first) return undefined;
  const above = (edge: Edge): Vec2 => subtract(edge[0], scale(down, distance(...edge)));
  let resting = shifted(body, scale(down, first.travel));
  // On a curve it is squared to the slope beneath its centre, which moves as it settles.
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const tangent = tangentNear(first.other, centerOfMass(resting), 1.001 * sizeOf(body));
    const edge = tangent ?? first.edge;
    const turned = edge ? squaredTo(body, normalToward(edge, above(edge))) : body;
    const next = land(turned);
    if (next) resting = shifted(turned, scale(down, next.travel));
    if (!next || !tangent || turned === body) break;
  }
  return poseOf(resting);
}

/** Lowers the selected bodies, the lowest first, until each lies flush on whatever is beneath it. A mechanism is lowered whole. */
export function dropSelection(): void {
  const down = downward(currentScene());
  const bodies = designSelection()
    .flatMap((id) => findObject(currentScene(), id, 'body') ?? [])
    .sort((a, b) => dot(subtract(b.position, a.position), down));
  edit('Drop onto a surface', (draft) => {
    const scene = plainScene(draft);
    const mechanisms = mechanismsOf(
      scene,
      bodies.map(({ id }) => id),
    ).filter(({ links }) => links.length > 1);
    const waiting = new Set([...bodies, ...mechanisms.flatMap(({ links }) => links)].map((body) => body.id));
    const landed: Body[] = [];
    for (const body of bodies) {
      const links = mechanisms.find((mechanism) => mechanism.links.some(({ id }) => id === body.id))?.links;
      if (links) {
        const shift = !landed.some(({ id }) => id === body.id) && dropShift(scene, links, waiting, landed);
        if (shift)
          moveObjects(
            draft,
            links.map(({ id }) => id),
            shift,
          );
        if (shift) landed.push(...links.map((link) => shifted(link, shift)));
        continue;
      }
      const pose = dropPose(scene, body, waiting, landed);
      if (pose) Object.assign(draft.objects[body.id], pose);
      if (pose) landed.push({ ...body, ...pose });
    }
    if (landed.length === 0) throw new PlumbError(message('There is no surface below to drop it onto.'));
  });
}
