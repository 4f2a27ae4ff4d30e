import { tidy } from '../../math/tidy';
import { distance, length, scale, subtract, toWorld, type Vec2 } from '../../math/vec2';
import { surfaceOf } from '../contact';
import { dropReferences } from '../edit/delete';
import { plainScene } from '../edit/draft';
import { colorOf, copyCalled, idMaker, newIdProblem } from '../edit/ids';
import { cloneData, type Container, formatPath, parsePath, sameData, setValueAt, valueAt } from '../field-path';
import { savedObject } from '../file/parse';
import { ownerOf } from '../formula/apply';
import { mapTemplate, renameInFormula } from '../formula/names';
import type { SceneObject } from '../kinds';
import type { Body } from '../kinds/body';
import { pinnedTexture, reframedArt, reframedTexture, spriteKept, textureOf } from '../kinds/body/art';
import type { Claim, Gluing } from '../kinds/body/gluing';
import { CLEAR } from '../kinds/body/look';
import type { Rule } from '../kinds/rule';
import { bodyMass, massOfShapes } from '../mass';
import { formulasOf, referencesOf, remapNames } from '../references';
import { findObject, hasObject, type Scene } from '../scene';
import type { Shape } from '../shape';
import { IDENTITY, type Transform } from '../transform';
import { gluedLook, SUMMED, summedFields } from './glue';
import { centered, installHeirs, replaceWithPieces, shapeFormulas, withFormulas, withShapes } from './rework';
import { changeFrame, type Material, MATERIAL_KEYS, materialOf, withoutMaterial } from './solids';
import { imageOf } from './transform-formulas';

function bodyOfShape(body: Body, shape: Shape): Body {
  const shared = withShapes(body, [shape]);
  const own = materialOf(shape);
  // The shape's material becomes the body's, and its formulas go with it.
  const formulas = Object.entries(shared.formulas ?? {})
    .filter(([key]) => !(key in own))
    .map(([key, text]): [string, string] => [
      key.slice('shapes.0.'.length) in own ? key.slice('shapes.0.'.length) : key,
      text,
    ]);
  const piece = withFormulas({ ...shared, ...own }, formulas);
  if (shape.friction !== undefined && shape.staticFriction === undefined) delete piece.staticFriction;
  const bare = withoutMaterial(shared.shapes[0]);
  if (body.follow || body.drive || body.sprite) return { ...piece, shapes: [bare] };
  const pose = { position: toWorld(body, shape.offset), angle: body.angle + shape.angle };
  const placed = formulas.filter(([key]) => !/^shapes\.0\.(offset|angle)/.test(key));
  const moved: Body = { ...piece, ...pose, shapes: [{ ...bare, ...textureOf(bare), offset: [0, 0], angle: 0 }] };
  return centered(withFormulas(reframedArt(moved, body), placed));
}

function areNear(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return distance(a as Vec2, b as Vec2) <= 1e-9 * (1e-3 + length(a as Vec2));
  return typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= 1e-9 * Math.abs(a) + 1e-300 : a === b;
}

const sceneWith = (scene: Scene, objects: readonly SceneObject[]): Scene => ({
  world: scene.world,
  objects: Object.fromEntries(objects.map((object) => [object.id, object])),
  order: objects.map(({ id }) => id),
});

/** The remembered objects, mirrored, scaled, turned and moved as the whole has been since. */
function caughtUp(scene: Scene, whole: Body, [x, y]: Vec2, remembered: SceneObject[]): SceneObject[] {
  const first = remembered[0] as Body;
  const still: Transform = { ...IDENTITY, pivot: first.position, axes: first.angle };
  const steps: (Partial<Transform> | false)[] = [
    x < 0 && { factors: [-1, 1] },
    y < 0 && { factors: [1, -1] },
    (Math.abs(x) !== 1 || Math.abs(y) !== 1) && { factors: [Math.abs(x), Math.abs(y)] },
    whole.angle !== first.angle && { turn: whole.angle - first.angle },
    !sameData(whole.position, first.position) && { shift: subtract(whole.position, first.position) },
  ];
  return steps.reduce((objects, step) => {
    if (!step) return objects;
    const moved = new Set(objects.map(({ id }) => id));
    const movement = { scene: sceneWith(scene, objects), transform: { ...still, ...step }, moved };
    return objects.map((object) => imageOf(object, movement));
  }, remembered);
}

/** What was changed on the whole was meant for all of it. Its name, its sprite and the like stay with the first piece. */
const SHARED = [
  ...MATERIAL_KEYS.filter((key) => key !== 'color'),
  'motion',
  'gravityScale',
  'group',
  'hidden',
  'locked',
] as const;

/** A shape of the whole within its piece, with only the material that the piece does not give it. */
function shapeWithin(piece: Body, weight: number, whole: Body, { piece: tags = [], ...shape }: Shape): Shape {
  const { staticFriction, friction } = surfaceOf(whole, shape);
  const color = shape.color ?? (piece.color === undefined ? undefined : whole.color);
  const density = tidy((shape.density ?? whole.density) / weight);
  const own: Material = { ...materialOf(whole), ...materialOf(shape), density, staticFriction, color };
  const given = {
    ...piece,
    color: colorOf(piece),
    staticFriction: friction === piece.friction ? surfaceOf(piece).staticFriction : friction,
  };
  const keys = MATERIAL_KEYS.filter((key) => !areNear(own[key], given[key]));
  const isInPlace = sameData([piece.position, piece.angle], [whole.position, whole.angle]);
  return {
    ...withoutMaterial(shape),
    ...materialOf(Object.fromEntries(keys.map((key) => [key, own[key]]))),
    ...(!isInPlace && {
      offset: changeFrame(shape.offset, whole, piece, length(shape.offset)),
      angle: tidy(shape.angle + whole.angle - piece.angle, 10),
    }),
    ...(tags.length > 1 && { piece: tags.slice(1) }),
  };
}

/** Gives a piece back the pictures that gluing handed to its shapes, unless they have been changed since. */
function restoreArt(piece: Body, old: Body, whole: Body, isFirst: boolean): void {
  if (isFirst) setValueAt(piece, ['texture'], old.texture);
  if (isFirst && whole.sprite) {
    const showShapes = old.sprite?.showShapes ?? whole.sprite.showShapes;
    piece.sprite = { ...spriteKept(whole, whole.sprite, piece.shapes), showShapes };
  }
  const given = gluedLook({ ...piece.shapes[0], texture: undefined }, piece, whole).texture;
  for (const shape of piece.shapes) {
    const texture = shape.texture
      ? pinnedTexture(shape.texture, shape)
      : whole.texture && pinnedTexture(whole.texture, whole.shapes);
    const isGiven =
      texture && given && Object.entries(given).every(([key, value]) => areNear(value, (texture as Container)[key]));
    setValueAt(shape, ['texture'], texture && !isGiven ? reframedTexture(texture, whole, piece) : undefined);
    if (shape.color === CLEAR && piece.sprite) delete shape.color;
  }
}

/** A remembered body with the shapes that the whole has of it now. It has none if they have all been removed. */
function pieceOf(whole: Body, gluing: Gluing, remembered: Body[], index: number, hadMass: boolean): Body {
  const [first, old, { weight }] = [remembered[0], remembered[index], gluing.pieces[index]];
  const piece = cloneData(index === 0 ? whole : old);
  for (const key of index === 0 ? SUMMED : []) setValueAt(piece, [key], old[key]);
  for (const key of SHARED)
    if (!areNear(whole[key], first[key]) && areNear(old[key], first[key])) setValueAt(piece, [key], whole[key]);
  if (index === 0) setValueAt(piece, ['glued'], whole.glued?.length === 1 ? undefined : whole.glued?.slice(0, -1));

  const own = whole.shapes.flatMap((shape, place) => (shape.piece?.[0] === index ? place : []));
  piece.shapes = own.map((place) => shapeWithin(piece, weight, whole, whole.shapes[place]));
  restoreArt(piece, old, whole, index === 0);
  const mass = tidy(weight * massOfShapes(piece));
  if (!hadMass) delete piece.mass;
  else if (mass > 0 && !areNear(mass, piece.mass) && !old.formulas?.mass) piece.mass = mass;

  const isSummed = (key: string): boolean => (SUMMED as readonly unknown[]).includes(parsePath(key)[0]);
  const isPlacement = (key: string): boolean =>
    /^shapes\.\d+\.(offset|angle)/.test(key) && sameData(gluing.stretch, [1, 1]);
  const formulas = [
    ...Object.entries(index === 0 ? (whole.formulas ?? {}) : {}).filter(
      ([key]) => !key.startsWith('shapes.') && !isSummed(key),
    ),
    ...Object.entries(old.formulas ?? {}).filter(([key]) =>
      key.startsWith('shapes.') ? isPlacement(key) : index > 0 || isSummed(key),
    ),
    ...own.flatMap((place, shape) =>
      shapeFormulas(whole, place)
        .filter(([key]) => !old.formulas?.[key] && !(key === 'density' && old.formulas?.mass))
        .map(([key, text]): [string, string] => [`shapes.${shape}.${key}`, text]),
    ),
  ];
  return withFormulas(
    piece,
    formulas.filter(([key]) => !key.startsWith('shapes.') || valueAt(piece, parsePath(key)) !== undefined),
  );
}

/** Where the whole has been given another mass, motion or force, the pieces share that, and not what they had. */
function withShares(whole: Body, pieces: Body[]): Body[] {
  const summed = summedFields(pieces, { ...whole, mass: undefined });
  const total = pieces.reduce((sum, piece) => sum + bodyMass(piece).mass, 0);
  const differ = (...keys: (typeof SUMMED)[number][]): boolean =>
    keys.some(
      (key) => !areNear(whole[key], summed[key]) && !(Math.abs(Number(whole[key]) - Number(summed[key])) < 1e-9),
    );
  const center = toWorld(whole, bodyMass(whole).center);
  return pieces.map((piece) => {
    const share = bodyMass(piece).mass / total;
    const [x, y] = subtract(toWorld(piece, bodyMass(piece).center), center);
    const { velocity, angularVelocity, force, forceFrame, torque, mass } = whole;
    const shares = {
      ...(mass !== undefined && !areNear(mass, total) && { mass: tidy(mass * share) }),
      ...(differ('velocity', 'angularVelocity') && {
        velocity: [velocity[0] - y * angularVelocity, velocity[1] + x * angularVelocity] as Vec2,
        angularVelocity,
      }),
      ...(differ('force', 'torque') && { force: scale(force, share), forceFrame, torque: torque * share }),
    };
    const formulas = Object.entries(piece.formulas ?? {}).filter(([key]) => !(parsePath(key)[0] in shares));
    return withFormulas({ ...piece, ...shares }, formulas);
  });
}

/** Gives a field that names the whole the pieces that it named before, name by name. */
function reclaim(
  draft: Scene,
  scene: Scene,
  { object = 'world', field, was }: Claim,
  wholeId: string,
  newIds: ReadonlyMap<string, string>,
): void {
  const owner = ownerOf(plainScene(draft), object);
  const found = [...referencesOf(owner), ...formulasOf(owner)].find(({ path }) => formatPath(path) === field);
  if (!found) return;
  const isKnown = (id: string): boolean => hasObject(scene, id) || newIds.has(id);
  const renamed = (text: string, rename: (id: string, alone: boolean) => string | undefined): string => {
    if ('target' in found) return rename(text, false) ?? text;
    const inFormula = (formula: string): string => renameInFormula(formula, rename, isKnown);
    return found.template ? mapTemplate(text, inFormula) : inFormula(text);
  };
  const pieces: string[] = [];
  renamed(was, (id, alone) => void (!alone && newIds.has(id) && pieces.push(newIds.get(id)!)));
  const text = renamed(valueAt(owner, found.path) as string, (id, alone) =>
    id === wholeId && !alone ? pieces.shift() : undefined,
  );
  if (pieces.length === 0) setValueAt(ownerOf(draft, object), found.path, text);
}

/** Gives the ids of the pieces, or undefined, having changed nothing, if what the body remembers is of no use. */
function unglue(draft: Scene, id: string): string[] | undefined {
  const scene = plainScene(draft);
  const whole = scene.objects[id] as Body;
  const gluing = whole.glued?.at(-1);
  const saved = gluing?.pieces.map(({ object }) => savedObject(object));
  if (!gluing || !saved?.every((object) => object !== undefined) || saved[0].kind !== 'body') return undefined;
  const hasShapes = (index: number): boolean => whole.shapes.some(({ piece }) => piece?.[0] === index);
  if (!hasShapes(0) || gluing.stretch.includes(0) || new Set(saved.map((object) => object.id)).size < saved.length)
    return undefined;

  // Each takes its old id if that is free, and everything that they name takes the id that it has now.
  const others = new Map(
    gluing.names.filter(({ object }) => hasObject(scene, object)).map(({ was, object }) => [was, object]),
  );
  const makeId = idMaker((tried) => hasObject(scene, tried) || saved.some((object) => object.id === tried));
  const newIds = new Map<string, string>();
  saved.forEach((object, index) => {
    if (object.kind === 'body' ? !hasShapes(index) : others.has(object.id)) return;
    const isFree = !hasObject(scene, object.id) && (object.id.includes('-') || !newIdProblem(scene, object.id));
    newIds.set(object.id, index === 0 ? id : isFree ? object.id : makeId(object.id));
  });
  const allIds = new Map([...others, ...newIds]);
  const brokenIn = (object: SceneObject): ReturnType<typeof referencesOf> =>
    referencesOf(object).filter(({ target }) => !allIds.has(target));
  // A joint on a piece whose shapes have been removed does not come back, nor then a gear joint on that joint.
  for (const object of [...saved, ...saved]) {
    if (brokenIn(object).some(({ onDelete }) => onDelete === 'object') && !others.has(object.id)) {
      allIds.delete(object.id);
      newIds.delete(object.id);
    }
  }
  const named = sceneWith(scene, [...saved, ...[...others].map(([was, now]) => ({ ...scene.objects[now], id: was }))]);
  const objects = caughtUp(scene, whole, gluing.stretch, saved).map((object, index) => {
    const copy = index === 0 ? cloneData(object) : copyCalled(allIds.get(object.id) ?? object.id, object);
    dropReferences(copy, brokenIn(copy));
    remapNames(copy, { scene: named, newIds: allIds });
    return copy;
  });

  const returning = saved.flatMap((object, index) => (newIds.has(object.id) ? index : []));
  const bodies = returning.filter((index) => saved[index].kind === 'body');
  const loose = whole.shapes
    .filter(({ piece = [] }) => !bodies.includes(piece[0]))
    .map((shape) => copyCalled(makeId(id), bodyOfShape(whole, shape)));
  const pieces = withShares(whole, [
    ...bodies.map((index) => pieceOf(whole, gluing, objects as Body[], index, 'mass' in (saved[index] as Container))),
    ...loose,
  ]);
  const restored = new Set(newIds.values());
  for (const object of objects.filter((each, index) => each.kind === 'rule' && others.has(saved[index].id))) {
    const rule = findObject(draft, object.id, 'rule');
    (object as Rule).do.forEach((action, place) => {
      if (
        action.type === 'set-field' &&
        restored.has(action.object ?? '') &&
        !pieces.some((piece) => piece.id === action.object)
      )
        rule?.do.splice(place, 0, action);
    });
  }

  // An end that has been dragged elsewhere since goes to the piece that lies there.
  const claims = gluing.claims.filter(({ object = 'world', field, point }) => {
    if (object !== 'world' && !hasObject(scene, object)) return false;
    return !point || areNear(point, valueAt(ownerOf(scene, object), [...parsePath(field).slice(0, -1), 'point']));
  });
  const claimed = new Map(
    claims.flatMap(({ object, field, was }) => (newIds.has(was) ? [[`${object}.${field}`, newIds.get(was)!]] : [])),
  );
  installHeirs(draft, plainScene(draft), new Map([[id, pieces]]), claimed);
  for (const claim of claims) reclaim(draft, scene, claim, id, newIds);

  const order = plainScene(draft).order.filter((other) => other === id || !restored.has(other));
  const placed = returning.slice(1).map((index) => ({ object: objects[index], place: gluing.pieces[index].place }));
  const origin = order.indexOf(id) + placed.filter(({ place }) => place < 0).length;
  for (const { object, place } of placed.sort((a, b) => a.place - b.place)) {
    if (object.kind !== 'body') draft.objects[object.id] = object;
    order.splice(Math.max(0, origin + place), 0, object.id);
  }
  draft.order = order;
  return pieces.map((piece) => piece.id);
}

/** Gives back the bodies that each was last glued from. Of any other compound body, it makes a body of each shape. */
export function takeApart(draft: Scene, ids: readonly string[]): string[] {
  const compounds = ids.filter((id) => (findObject(draft, id, 'body')?.shapes.length ?? 0) > 1);
  const unglued = new Map(compounds.map((id) => [id, findObject(draft, id, 'body')?.glued && unglue(draft, id)]));
  const scene = plainScene(draft);
  const plain = compounds.filter((id) => !unglued.get(id)).map((id) => scene.objects[id] as Body);
  const piecesOf = new Map(plain.map((body) => [body, body.shapes.map((shape) => bodyOfShape(body, shape))]));
  return [...[...unglued.values()].flatMap((pieces) => pieces ?? []), ...replaceWithPieces(draft, scene, piecesOf)];
}
