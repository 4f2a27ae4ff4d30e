import { type Bounds, boundsOfPoints, uniteBounds } from '../../math/bounds';
import { add, distance, scale, type Vec2 } from '../../math/vec2';
import { rectangleBounds, SIDES } from '../../scene/surroundings';
import { bodyMass } from '../../scene/mass';
import { findObject, objectsOfKind, type Scene } from '../../scene/scene';
import { visibleBounds } from '../camera';
import type { Moment } from '../kind';
import { carrierPose } from '../kinds/emitter';
import { bodyPose } from '../placement';
import { lookingAt } from './backdrop';
import { previewOf } from '../kinds/emitter-preview';

/** The old end of a spray has faded, and has often fallen far below everything else. */
const VISIBLE_LIFE = 0.8;
/** Orbits are seldom circles. */
const ORBIT_ROOM = 1.25;
/** In metres. Edges this far apart that remove on every side are there to catch strays, and frame nothing. */
const NET_WIDTH = 1000;

const squareAbout = (center: Vec2, half: number): Bounds =>
  rectangleBounds({ center, width: 2 * half, height: 2 * half });

/** Orbits go all the way round the centre of mass. */
function orbitBounds(moment: Moment): Bounds | null {
  const placed = objectsOfKind(moment.scene, 'body').flatMap((body) => {
    const pose = !body.hidden && !body.template && bodyPose(body, moment);
    return pose ? [{ position: pose.position, mass: bodyMass(body).mass }] : [];
  });
  if (placed.length < 2) return null;
  const total = placed.reduce((sum, { mass }) => sum + mass, 0);
  const center = placed.reduce<Vec2>((sum, { position, mass }) => add(sum, scale(position, mass / total)), [0, 0]);
  const farthest = placed.reduce((far, { position }) => Math.max(far, distance(position, center)), 0);
  return squareAbout(center, ORBIT_ROOM * farthest);
}

/** The room that a scene's motion takes beyond its objects: its edges, or else its circles, sprays and orbits. */
export function roomForMotion(moment: Moment): Bounds | null {
  const { scene } = moment;
  const { edges } = scene.world;
  const isNet = edges && edges.width >= NET_WIDTH && SIDES.every((side) => edges[side] === 'remove');
  if (edges && !isNet) return rectangleBounds(edges);
  const circuits = objectsOfKind(scene, 'body').map(({ drive }) =>
    drive?.type === 'circle' ? squareAbout(drive.center, Math.max(drive.radius, drive.radiusY ?? 0)) : null,
  );
  const sprays = objectsOfKind(scene, 'emitter')
    .filter(({ rate, burst, hidden }) => !hidden && (rate > 0 || burst))
    .map((emitter) => previewOf(emitter, carrierPose(emitter, scene), scene).filter(({ life }) => life < VISIBLE_LIFE))
    .map((dots) => boundsOfPoints(dots.map(({ point }) => point)));
  return [...circuits, ...sprays, scene.world.attraction ? orbitBounds(moment) : null].reduce(uniteBounds, null);
}

/** What a following camera of a set height shows at the start, or in `frame`, in a picture of this size. */
export function cameraBounds(
  scene: Scene,
  width: number,
  height: number,
  frame: Moment['frame'] = null,
): Bounds | null {
  const { camera } = scene.world;
  const body = findObject(scene, camera?.follow, 'body') ?? findObject(scene, camera?.follow, 'softBody');
  if (!body || camera?.height === undefined) return null;
  const { position } = (body.kind === 'body' && bodyPose(body, { scene, frame })) || body;
  return visibleBounds(lookingAt(position, { center: [0, 0], zoom: height / camera.height, width, height }, camera));
}
