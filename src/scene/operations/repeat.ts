// Mirror and repeat: both move a set of objects together with whatever is attached to it.
import { tidyPoint } from '../../math/tidy';
import { distance, length, rotate, scale, subtract, toLocal, type Vec2 } from '../../math/vec2';
import { insertObjects } from '../edit';
import { plainScene } from '../edit/draft';
import { idMaker } from '../edit/ids';
import { cloneData } from '../field-path';
import { withWholeGroups } from '../groups';
import { kindOf, type SceneObject } from '../kinds';
import { anchorPoint, type Connector, isConnector } from '../layout';
import { LIMITS } from '../limits';
import { type Message, message, PlumbError } from '../message';
import { referencesOf, remapNames } from '../references';
import { findObject, hasObject, type Scene } from '../scene';
import { carriedAnchor, flipped, type Motion, movedPoint, movedVector, moveObject } from './motion';
import { dropStaleFormulas } from './rework';

/** The ids with their whole groups, and the connectors, pairs and riding emitters that are attached to them, in the scene's order. */
function withAttached(scene: Scene, ids: readonly string[]): SceneObject[] {
  const picked = new Set(ids);
  const chosen = withWholeGroups(scene, ids);
  const attachable = scene.order
    .map((id) => scene.objects[id])
    .filter((object) => kindOf(object).goesWith)
    .map((object) => ({
      id: object.id,
      holds: referencesOf(object)
        .filter(({ onDelete }) => onDelete === 'object')
        .map(({ target }) => target),
      needsAll: kindOf(object).goesWith?.(object) === 'all',
    }));
  for (let before = -1; before !== chosen.size;) {
    before = chosen.size;
    for (const { id, holds, needsAll } of attachable) {
      const isWithin = holds.length > 0 && holds.every((target) => chosen.has(target));
      if (isWithin || (!needsAll && holds.some((target) => picked.has(target)))) chosen.add(id);
    }
  }
  return scene.order.filter((id) => chosen.has(id)).map((id) => scene.objects[id]);
}

/** An end on a body that stays behind goes along too if `slides`, and takes hold of that body where it arrives. */
function moveEnds(
  connector: Connector,
  motion: Motion,
  scene: Scene,
  moved: ReadonlySet<string>,
  slides: boolean,
): void {
  const carrier = findObject(scene, connector.a.object, 'body');
  if ('axis' in connector) {
    const angle = carrier?.angle ?? 0;
    connector.axis =
      carrier && moved.has(carrier.id)
        ? flipped(motion, connector.axis)
        : rotate(movedVector(motion, rotate(connector.axis, angle)), -angle);
  }
  const points = { a: anchorPoint(scene, connector.a), b: anchorPoint(scene, connector.b) };
  const isPin = distance(points.a, points.b) <= 1e-9 * (1 + length(points.a));
  for (const side of ['a', 'b'] as const) {
    const anchor = connector[side];
    const body = findObject(scene, anchor.object, 'body');
    const arrival = movedPoint(motion, points[side]);
    if (anchor.object === undefined) anchor.point = arrival;
    else if (moved.has(anchor.object)) connector[side] = carriedAnchor(anchor, motion);
    else if (body && (slides || isPin)) anchor.point = tidyPoint(toLocal(body, arrival), length(arrival));
  }
}

function movedCopies(scene: Scene, objects: readonly SceneObject[], motion: Motion, slides: boolean): SceneObject[] {
  const moved = new Set(objects.map(({ id }) => id));
  return objects.map((object) => {
    const copy = cloneData(object);
    moveObject(copy, motion, scene);
    if (isConnector(copy)) moveEnds(copy, motion, scene, moved, slides);
    dropStaleFormulas(copy, object);
    return copy;
  });
}

/** Flips x, which swaps left and right, or y, about a point. */
export function mirrorObjects(draft: Scene, ids: readonly string[], flip: 'x' | 'y', pivot: Vec2): void {
  const scene = plainScene(draft);
  for (const image of movedCopies(scene, withAttached(scene, ids), { pivot, flip, turn: 0, shift: [0, 0] }, false)) {
    draft.objects[image.id] = image;
  }
}

/** `count`, `columns` and `rows` include the original. */
export type Pattern =
  | { type: 'row'; count: number; step: Vec2 }
  | { type: 'grid'; columns: number; rows: number; step: Vec2 }
  | { type: 'circle'; count: number; center: Vec2; sweep: number; turns: boolean };

const patternSize = (pattern: Pattern): number =>
  pattern.type === 'grid' ? pattern.columns * pattern.rows : pattern.count;

/** `middle` is that of the original, which is what goes round a circle when the copies do not turn. */
function motionTo(pattern: Pattern, index: number, middle: Vec2): Motion {
  const shifted = (shift: Vec2): Motion => ({ pivot: middle, turn: 0, shift });
  if (pattern.type === 'row') return shifted(scale(pattern.step, index));
  if (pattern.type === 'grid') {
    return shifted([
      pattern.step[0] * (index % pattern.columns),
      pattern.step[1] * Math.floor(index / pattern.columns),
    ]);
  }
  // On a whole circle the last copy stops a step short of the original; on an arc it lies at the end.
  const isWhole = Math.abs(pattern.sweep) > 2 * Math.PI - 1e-9;
  const turn = (pattern.sweep * index) / (isWhole ? pattern.count : pattern.count - 1);
  const turning: Motion = { pivot: pattern.center, turn, shift: [0, 0] };
  return pattern.turns ? turning : shifted(subtract(movedPoint(turning, middle), middle));
}

export function repeatProblem(scene: Scene, ids: readonly string[], pattern: Pattern): Message | undefined {
  const count = scene.order.length + withAttached(scene, ids).length * (patternSize(pattern) - 1);
  if (count <= LIMITS.objects) return undefined;
  return message('That would make {{count}} objects, past the limit of {{limit}}.', { count, limit: LIMITS.objects });
}

/** Gives the ids and those of their copies. Throws what `repeatProblem` finds. */
export function repeatObjects(draft: Scene, ids: readonly string[], pattern: Pattern, middle: Vec2): string[] {
  const scene = plainScene(draft);
  const originals = withAttached(scene, ids);
  const problem = repeatProblem(scene, ids, pattern);
  if (problem) throw new PlumbError(problem);
  const makeId = idMaker((id) => hasObject(scene, id));
  const made: SceneObject[] = [];
  const selection = [...ids];
  for (let index = 1; index < patternSize(pattern); index++) {
    const newIds = new Map(originals.map(({ id, kind }) => [id, makeId(id, kind)]));
    for (const copy of movedCopies(scene, originals, motionTo(pattern, index, middle), true)) {
      remapNames(copy, { scene, newIds });
      made.push({ ...copy, id: newIds.get(copy.id) as string });
    }
    for (const id of ids) selection.push(newIds.get(id) as string);
  }
  insertObjects(draft, made);
  return selection;
}
