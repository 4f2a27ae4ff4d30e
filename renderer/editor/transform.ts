// Moving, turning and resizing objects of any kind. Kinds agree on the names of their fields (`position`, `angle`,
// `points`, the ends `a` and `b`), so a new kind that keeps to them needs nothing here.
import { tidyPoint } from '../../src/math/tidy';
import { add, length, type Pose, rotate, subtract, toLocal, toWorld, type Vec2 } from '../../src/math/vec2';
import { plainScene } from '../../src/scene/edit/draft';
import type { SceneObject } from '../../src/scene/kinds';
import type { Emitter } from '../../src/scene/kinds/emitter';
import { endsOf, isPinned, movePin } from '../../src/scene/layout';
import { findObject, type Scene } from '../../src/scene/scene';
import { sceneIndex } from './scene-index';
import { stretchObject } from './stretch';

interface Mapping {
  point(point: Vec2): Vec2;
  /** For offsets between points. */
  vector(vector: Vec2): Vec2;
  turn: number;
}

/** The objects, and the connectors between them and cloth hung on them, whose own world points must come along. */
function withLaidConnectors(scene: Scene, ids: Iterable<string>): Set<string> {
  const moved = new Set(ids);
  for (const id of moved) {
    for (const referrer of sceneIndex.referrersOf(id)) {
      const object = scene.objects[referrer];
      const ends = object && endsOf(object);
      if (ends && moved.has(ends.a.object ?? '') && moved.has(ends.b.object ?? '')) moved.add(referrer);
      const hangsOnMoved =
        object?.kind === 'cloth' && object.pins.length === 0 && object.bodyPins?.every((pin) => moved.has(pin.object));
      if (hangsOnMoved && object.bodyPins?.length) moved.add(referrer);
    }
  }
  return moved;
}

function mapOwnPoints(object: SceneObject, source: SceneObject, mapping: Mapping): void {
  if ('position' in source && source.position && 'position' in object) object.position = mapping.point(source.position);
  if (mapping.turn !== 0 && 'angle' in object && typeof object.angle === 'number') object.angle += mapping.turn;
  if ('points' in source && 'points' in object)
    object.points = source.points.map(mapping.point) as typeof object.points;
  if (source.kind === 'path' && object.kind === 'path' && source.handles) {
    object.handles = source.handles.map((pair) => pair && [mapping.vector(pair[0]), mapping.vector(pair[1])]);
  }
  if ('via' in source && source.via && 'via' in object) object.via = source.via.map(mapping.point);
  if ('over' in source && 'over' in object)
    object.over = [mapping.point(source.over[0]), mapping.point(source.over[1])];
}

function mapWorldEnds(object: SceneObject, mapping: Mapping): void {
  const ends = endsOf(object);
  if (!ends) return;
  const anchors = 'vertex' in object ? [ends.a, ends.b, object.vertex] : [ends.a, ends.b];
  for (const end of anchors) if (end.object === undefined) end.point = mapping.point(end.point ?? [0, 0]);
  if ('axis' in object && ends.a.object === undefined && mapping.turn !== 0) {
    object.axis = tidyPoint(rotate(object.axis, mapping.turn));
  }
}

/** An emitter that rides a body is placed in that body's frame, and goes along when the body is moved too. */
function mapRider(emitter: Emitter, carrier: Pose, mapping: Mapping): void {
  emitter.position = tidyPoint(toLocal(carrier, mapping.point(toWorld(carrier, emitter.position))));
}

function mapObjects(draft: Scene, scene: Scene, moved: ReadonlySet<string>, mapping: Mapping): void {
  for (const id of moved) {
    const source = scene.objects[id];
    const object = draft.objects[id];
    const carrier = source.kind === 'emitter' ? findObject(scene, source.rides, 'body') : undefined;
    if (carrier && moved.has(carrier.id)) continue;
    if (carrier) mapRider(object as Emitter, carrier, mapping);
    else mapOwnPoints(object, source, mapping);
    if (mapping.turn !== 0 && object.kind === 'emitter') object.velocity = mapping.vector(object.velocity);
    if (mapping.turn !== 0 && 'vector' in object) object.vector = mapping.vector(object.vector);
    if (!endsOf(source)) continue;
    const isPinAlone =
      source.kind === 'joint' &&
      isPinned(scene, source) &&
      !moved.has(source.a.object ?? '') &&
      !moved.has(source.b.object ?? '');
    if (isPinAlone) movePin(draft, scene, source, mapping.point);
    else mapWorldEnds(object, mapping);
  }
}

export function moveObjects(draft: Scene, ids: Iterable<string>, offset: Vec2): void {
  const scene = plainScene(draft);
  const size = length(offset);
  if (size === 0) return;
  mapObjects(draft, scene, withLaidConnectors(scene, ids), {
    point: (point) => tidyPoint(add(point, offset), size),
    vector: (vector) => vector,
    turn: 0,
  });
}

export function rotateObjects(draft: Scene, ids: Iterable<string>, pivot: Vec2, turn: number): void {
  const scene = plainScene(draft);
  if (turn === 0) return;
  mapObjects(draft, scene, withLaidConnectors(scene, ids), {
    point: (point) => tidyPoint(add(pivot, rotate(subtract(point, pivot), turn)), length(pivot)),
    vector: (vector) => tidyPoint(rotate(vector, turn)),
    turn,
  });
}

/** Scales what is attached to a body with it, so that a spring on a corner stays on that corner. */
function stretchAttachments(draft: Scene, scene: Scene, id: string, [x, y]: Vec2): void {
  for (const referrer of sceneIndex.referrersOf(id)) {
    const ends = scene.objects[referrer] && endsOf(scene.objects[referrer]);
    for (const side of ['a', 'b'] as const) {
      const point = ends?.[side].object === id ? ends[side].point : undefined;
      const end = point && endsOf(draft.objects[referrer])?.[side];
      if (end) end.point = tidyPoint([point[0] * x, point[1] * y]);
    }
  }
}

/**
 * Scales by positive `factors` along the axes of `frame`, whose origin stays put. Unless the two factors are equal,
 * each object's own axes must be the frame's.
 */
export function resizeObjects(draft: Scene, ids: Iterable<string>, frame: Pose, factors: Vec2): void {
  const scene = plainScene(draft);
  const resized = withLaidConnectors(scene, ids);
  const stretch = ([x, y]: Vec2): Vec2 => [x * factors[0], y * factors[1]];
  mapObjects(draft, scene, resized, {
    point: (point) => tidyPoint(toWorld(frame, stretch(toLocal(frame, point))), length(frame.position)),
    vector: (vector) => tidyPoint(rotate(stretch(rotate(vector, -frame.angle)), frame.angle)),
    turn: 0,
  });
  for (const id of resized) {
    stretchObject(draft.objects[id], factors);
    if (findObject(scene, id, 'body')) stretchAttachments(draft, scene, id, factors);
  }
}
