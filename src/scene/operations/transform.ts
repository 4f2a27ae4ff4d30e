// Moving, turning, mirroring and resizing objects of any kind, in place.
import { tidyPoint } from '../../math/tidy';
import { length, type Pose, toLocal, toWorld, type Vec2 } from '../../math/vec2';
import type { Anchor } from '../anchor';
import { addOwnLogic } from '../belongings';
import { plainScene } from '../edit/draft';
import { cloneData, type Container, sameData, setValueAt } from '../field-path';
import { withWholeGroups } from '../groups';
import { kindOf, type SceneObject } from '../kinds';
import { isPinned } from '../layout';
import { jointsToGround } from '../mechanism/connected';
import { inOrder } from '../order';
import { addReferrers, referencesOf, referrersTo } from '../references';
import { findObject, objectsOfKind, type Scene } from '../scene';
import { IDENTITY, isRigid, onlyShifts, type Transform } from '../transform';
import { anchorsOf, type Movement } from './transform-fields';
import { changesTo } from './transform-formulas';

/** The ids of what holds the object up, `undefined` for the world. */
function supportsOf(object: SceneObject): (string | undefined)[] {
  return kindOf(object).supports?.(object) ?? anchorsOf(object).map((anchor) => anchor.object);
}

function restsOn(object: SceneObject, ids: ReadonlySet<string>): boolean {
  const supports = supportsOf(object);
  return supports.length > 0 && supports.every((id) => id !== undefined && ids.has(id));
}

/** The objects, and whatever rests on them alone, such as a rope between two: its own world points must come along. */
function withSupported(scene: Scene, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  for (let latest = new Set(all); latest.size > 0;) {
    latest = new Set([...referrersTo(scene, latest)].filter((id) => !all.has(id) && restsOn(scene.objects[id], all)));
    for (const id of latest) all.add(id);
  }
  return all;
}

/**
 * What Mirror and Repeat act on, in the scene's order: the objects with their whole groups and all that is attached to
 * them. Unlike a drag, which stretches a pendulum's rod, these take the rod and its far end too.
 */
export function withAttached(scene: Scene, ids: readonly string[]): Set<string> {
  const picked = new Set(ids);
  const chosen = withWholeGroups(scene, ids);
  addReferrers(scene, chosen, (object) => {
    const goesWith = kindOf(object).goesWith?.(object);
    if (!goesWith) return restsOn(object, chosen);
    const holds = referencesOf(object).flatMap(({ onDelete, target }) => (onDelete === 'object' ? target : []));
    const isWithin = holds.length > 0 && holds.every((target) => chosen.has(target));
    return isWithin || (goesWith === 'any' && holds.some((target) => picked.has(target)));
  });
  return new Set(inOrder(scene.order, chosen));
}

function applyMovement(draft: Scene, movement: Movement): void {
  const { scene, transform, moved } = movement;
  // What stays behind keeps hold of the same spots, so that a spring on a corner stays on that corner.
  const affected = isRigid(transform) ? moved : new Set([...moved, ...referrersTo(scene, moved)]);
  for (const id of affected) {
    const original = scene.objects[id];
    const changes = changesTo(original, movement);
    for (const key in changes) {
      // Each field that is written costs a patch, and the editor's side effects go by those.
      if (sameData(changes[key], (original as Container)[key])) continue;
      setValueAt(draft.objects[id], [key], cloneData(changes[key]));
    }
  }
}

/** Something that stands still in the world, which the places in a rule about it are likely to be measured from. */
function isLandmark(object: SceneObject): boolean {
  const isFixed = object.kind === 'path' || (object.kind === 'body' && object.motion === 'static');
  return isFixed || (object.kind === 'joint' && supportsOf(object).includes(undefined));
}

function transformObjects(
  draft: Scene,
  ids: Iterable<string>,
  transform: Transform,
  gesture: Movement['gesture'],
  scene = plainScene(draft),
): void {
  const picked = new Set(ids);
  const isAlone = picked.size === 1;
  const moved = withSupported(scene, isAlone ? picked : [...picked, ...jointsToGround(scene, picked)]);
  // Dragging a ball and a bat elsewhere must not take along the line at which the ball is lost.
  if (!isAlone && (!onlyShifts(transform) || [...moved].some((id) => isLandmark(scene.objects[id])))) {
    addOwnLogic(scene, moved);
  }
  applyMovement(draft, { scene, transform, moved, gesture, isAlone });
}

/** Puts copies, or what was pasted, in their place: all of them together, so that they move there as they would here. */
export function placeObjects(draft: Scene, ids: Iterable<string>, shift: Vec2, slidesEnds = false): void {
  if (length(shift) === 0) return;
  applyMovement(draft, {
    scene: plainScene(draft),
    transform: { ...IDENTITY, shift },
    moved: new Set(ids),
    slidesEnds,
  });
}

/** Moves, turns or mirrors just these objects, as one. */
export function placeTransformed(draft: Scene, ids: Iterable<string>, transform: Transform): void {
  applyMovement(draft, { scene: plainScene(draft), transform, moved: new Set(ids) });
}

/** Bodies are going to these poses. Cloth that hangs on one of them alone goes with it. */
export function carryCloth(draft: Scene, scene: Scene, poses: ReadonlyMap<string, Pose>): void {
  for (const cloth of objectsOfKind(scene, 'cloth')) {
    const [id = '', ...others] = new Set(supportsOf(cloth));
    const [from, to] = [findObject(scene, id, 'body'), poses.get(id)];
    if (!from || !to || others.length > 0) continue;
    const position = tidyPoint(toWorld(to, toLocal(from, cloth.position)));
    Object.assign(draft.objects[cloth.id], { position, angle: cloth.angle + to.angle - from.angle });
  }
}

/** Each set of objects by a shift of its own. No object may be in two of them. */
export function moveEach(draft: Scene, moves: readonly (readonly [ids: Iterable<string>, shift: Vec2])[]): void {
  const scene = plainScene(draft);
  for (const [ids, shift] of moves)
    if (length(shift) > 0) transformObjects(draft, ids, { ...IDENTITY, shift }, 'drag', scene);
}

export const moveObjects = (draft: Scene, ids: Iterable<string>, shift: Vec2): void => moveEach(draft, [[ids, shift]]);

export function rotateObjects(draft: Scene, ids: Iterable<string>, pivot: Vec2, turn: number): void {
  if (turn !== 0) transformObjects(draft, ids, { ...IDENTITY, pivot, turn }, 'handle');
}

/** Turns what is being dragged, so that it lies flush on a surface. */
export function tiltObjects(draft: Scene, ids: Iterable<string>, pivot: Vec2, turn: number): void {
  transformObjects(draft, ids, { ...IDENTITY, pivot, turn }, 'drag');
}

/**
 * Scales by positive `factors` along the axes of `frame`, whose origin stays put. Unless the two factors are equal,
 * each object's own axes must be the frame's.
 */
export function resizeObjects(draft: Scene, ids: Iterable<string>, frame: Pose, factors: Vec2): void {
  transformObjects(draft, ids, { ...IDENTITY, pivot: frame.position, axes: frame.angle, factors }, 'handle');
}

/** The ends by which pins hold the objects to bodies that stay behind, as an arm is held to its shoulder. */
export function mountsOf(scene: Scene, ids: readonly string[]): Anchor[] {
  const moved = withAttached(scene, ids);
  return [...moved].flatMap((id) => {
    const joint = findObject(scene, id, 'joint');
    if (!joint || !isPinned(scene, joint)) return [];
    const behind = [joint.a, joint.b].filter(({ object = '' }) => !moved.has(object));
    return behind.length === 1 && behind[0].object !== undefined ? behind : [];
  });
}

/** Flips x, which swaps left and right, or y, about a point. */
export function mirrorObjects(draft: Scene, ids: readonly string[], flip: 'x' | 'y', pivot: Vec2): void {
  const scene = plainScene(draft);
  const transform: Transform = { ...IDENTITY, pivot, factors: flip === 'x' ? [-1, 1] : [1, -1] };
  const moved = withAttached(scene, ids);
  addOwnLogic(scene, moved);
  applyMovement(draft, { scene, transform, moved });
}
