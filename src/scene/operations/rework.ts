// Replaces bodies by others made from them, and hands on whatever was attached.
import { tidy, tidyPoint } from '../../math/tidy';
import { add, length, rotate, scale, subtract, toLocal, toWorld, type Vec2 } from '../../math/vec2';
import type { Anchor } from '../anchor';
import { deleteObjects } from '../edit';
import { copyCalled, idMaker } from '../edit/ids';
import { cloneData, type Container, parsePath, sameData, setValueAt, valueAt } from '../field-path';
import { combine, textOf } from '../formula/sums';
import { kindOf, type SceneObject } from '../kinds';
import type { Body } from '../kinds/body';
import { pieceOfArt, reframedArt } from '../kinds/body/art';
import { anchorPoint, isConnector } from '../layout';
import { bodyMass } from '../mass';
import { inOrder } from '../order';
import { referencesOf, referrersTo, remapNames } from '../references';
import { findObject, hasObject, type Scene } from '../scene';
import type { Shape } from '../shape';
import { userDataOf } from '../user-data';
import { readSum, remadeFormulas } from './carry-formulas';
import { changeFrame, cheapest, massByDensity, shapeDistance } from './solids';
import { fieldsWith } from './transform-fields';

/** The formulas of one of its shapes, by their paths within that shape. */
export function shapeFormulas({ formulas = {} }: Body, index: number): [path: string, text: string][] {
  const prefix = `shapes.${index}.`;
  return Object.entries(formulas).flatMap(([key, text]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
  );
}

export function withFormulas({ formulas: _old, ...body }: Body, formulas: readonly [string, string][]): Body {
  return formulas.length > 0 ? { ...body, formulas: Object.fromEntries(formulas) } : body;
}

/** A formula would put its own number back. That of a mass takes the piece's share, and others that differ are dropped. */
function withFreshFormulas(scene: Scene, changed: Body, original: Body): Body {
  const fresh = Object.entries(changed.formulas ?? {}).flatMap(([key, text]): [string, string][] => {
    const [now, old] = [changed, original].map((body) => valueAt(body, parsePath(key)));
    if (key.startsWith('shapes.') || text !== original.formulas?.[key] || areSame(now, old)) return [[key, text]];
    const sum = key === 'mass' && changed.mass && original.mass && readSum(scene, text);
    return sum ? [[key, textOf(combine([changed.mass! / original.mass!, sum]))]] : [];
  });
  return withFormulas(changed, fresh);
}

const areSame = (a: unknown, b: unknown): boolean => Math.abs(Number(a) - Number(b)) <= 1e-12 * Math.abs(Number(b));

/** The body with other shapes, of the same stuff and moving as that piece of it did. Shapes that it had keep their formulas. */
export function withShapes(body: Body, shapes: Shape[]): Body {
  const formulas = [
    ...Object.entries(body.formulas ?? {}).filter(([key]) => !key.startsWith('shapes.')),
    ...shapes.flatMap((shape, index) =>
      shapeFormulas(body, body.shapes.indexOf(shape)).map(([key, text]): [string, string] => [
        `shapes.${index}.${key}`,
        text,
      ]),
    ),
  ];
  const {
    inertia: _inertia,
    inertiaOf: _inertiaOf,
    centerOfMass: _center,
    glued: _glued,
    ...rest
  } = withFormulas({ ...pieceOfArt(body, shapes), ...(body.label && { label: body.label }) }, formulas);
  const piece: Body = cloneData({ ...rest, shapes: shapes.map(({ piece: _piece, ...shape }) => shape) });
  if (body.mass !== undefined)
    piece.mass = (body.mass * massByDensity(body, shapes)) / massByDensity(body, body.shapes);
  const [x, y] = rotate(subtract(bodyMass(piece).center, bodyMass(body).center), body.angle);
  piece.velocity = add(body.velocity, scale([-y, x], body.angularVelocity));
  return piece;
}

/** The same body with its origin at its centre of mass, unless something else counts on the origin. */
export function centered(body: Body): Body {
  if (body.follow || body.drive || body.sprite) return body;
  const { center } = bodyMass(body);
  const shapes = body.shapes.map((shape): Shape => {
    if (!('points' in shape) || shape.angle !== 0) return { ...shape, offset: subtract(shape.offset, center) };
    const shift = (ring: Vec2[]): Vec2[] => ring.map((point) => tidyPoint(subtract(add(point, shape.offset), center)));
    const holes = shape.type === 'polygon' && shape.holes && { holes: shape.holes.map(shift) };
    return { ...shape, offset: [0, 0], points: shift(shape.points), ...holes };
  });
  const centeredBody = reframedArt(
    { ...body, shapes, position: tidyPoint(toWorld(body, center), length(center)) },
    body,
  );
  const holds = ([key]: [string, string]): boolean =>
    !key.startsWith('shapes.') || areSame(valueAt(centeredBody, parsePath(key)), valueAt(body, parsePath(key)));
  return withFormulas(centeredBody, Object.entries(body.formulas ?? {}).filter(holds));
}

type HeirAt = (point: Vec2, field: string) => Body;

/** The object with what it has on `from` moved to the heirs, each at the place where it was. */
function handedOn(original: SceneObject, scene: Scene, from: Body, heirAt: HeirAt): SceneObject {
  const object = cloneData(original);
  kindOf(object).reattach?.(object, from, heirAt);
  const fields = object as Container;
  for (const { key: end } of fieldsWith(original, 'anchor')) {
    const anchor = fields[end] as Anchor;
    if (anchor.object !== from.id) continue;
    const point = anchorPoint(scene, anchor);
    const heir = heirAt(point, `${end}.object`);
    const turn = heir.angle - from.angle;
    // A connector's axis is in the frame of its end a.
    for (const { key, frame } of fieldsWith(original, 'vector')) {
      if (frame && end === 'a' && turn !== 0) fields[key] = tidyPoint(rotate(fields[key] as Vec2, -turn), 10);
    }
    for (const { key } of fieldsWith(original, 'relativeAngle')) {
      if (typeof fields[key] === 'number' && turn !== 0)
        fields[key] = tidy(fields[key] + (end === 'a' ? -turn : turn), 10);
    }
    const isInPlace = turn === 0 && sameData(heir.position, from.position);
    const spot = isInPlace
      ? anchor.point
      : changeFrame(anchor.point ?? [0, 0], from, heir, length(anchor.point ?? [0, 0]));
    const isOrigin = !spot || (!isInPlace && length(spot) === 0 && !original.formulas);
    fields[end] = { ...userDataOf(anchor), object: heir.id, ...(!isOrigin && { point: spot }) };
  }
  return object;
}

/** `claimed` gives, by an object's id and field, the heir that it must take. Any other takes the nearest. */
function handOnAll(
  draft: Scene,
  scene: Scene,
  heirsById: ReadonlyMap<string, Body[]>,
  claimed?: ReadonlyMap<string, string>,
): string[] {
  const gap = (heir: Body, point: Vec2): number =>
    Math.min(...heir.shapes.map((shape) => shapeDistance(shape, toLocal(heir, point))));
  const referrers = inOrder(scene.order, referrersTo(scene, new Set(heirsById.keys())));
  for (const id of referrers) {
    const original = scene.objects[id];
    const targets = new Set(referencesOf(original).flatMap(({ target }) => (heirsById.has(target) ? target : [])));
    // Each field chooses once, so that trying other numbers in it for its formula does not lead to another heir.
    const chosen = new Map<string, Body>();
    const remake = (object: SceneObject): SceneObject =>
      [...targets].reduce((last, target) => {
        const heirs = heirsById.get(target) as Body[];
        return handedOn(last, scene, scene.objects[target] as Body, (point, field) => {
          const known = chosen.get(field) ?? heirs.find((heir) => heir.id === claimed?.get(`${id}.${field}`));
          const heir = known && heirs.includes(known) ? known : cheapest(heirs, (each) => gap(each, point));
          chosen.set(field, heir);
          return heir;
        });
      }, object);
    const image = remake(original);
    if (sameData(image, original)) continue;
    setValueAt(image, ['formulas'], original.formulas && remadeFormulas(scene, { original, remake, reach: 1 }));
    draft.objects[id] = image;
  }
  return referrers;
}

/** The heaviest piece goes on under the body's id, and the others get new ones. */
function heirsOf(scene: Scene, body: Body, pieces: readonly Body[], makeId: (stem: string) => string): Body[] {
  const masses = new Map(pieces.map((piece) => [piece, bodyMass(piece).mass]));
  const total = [...masses.values()].reduce((sum, mass) => sum + mass, 0);
  return [...masses]
    .sort(([, a], [, b]) => b - a)
    .map(([piece, mass], index) => {
      const heir = copyCalled(index === 0 ? body.id : makeId(body.id), piece);
      heir.force = scale(body.force, mass / total);
      heir.torque = (body.torque * mass) / total;
      if (index > 0) delete heir.control;
      if (index > 0) delete heir.label;
      return withFreshFormulas(scene, heir, body);
    });
}

/** Gives the ids of all the pieces. */
export function replaceWithPieces(draft: Scene, scene: Scene, piecesOf: ReadonlyMap<Body, readonly Body[]>): string[] {
  const makeId = idMaker((id) => hasObject(scene, id));
  const heirs = new Map([...piecesOf].map(([body, pieces]) => [body.id, heirsOf(scene, body, pieces, makeId)]));
  return installHeirs(draft, scene, heirs);
}

/**
 * Each heir is a member wherever its body was. It keeps the coefficients that its body had against another, unless those
 * are `claimed` for one of them.
 */
export function installHeirs(
  draft: Scene,
  scene: Scene,
  heirs: ReadonlyMap<string, Body[]>,
  claimed?: ReadonlyMap<string, string>,
): string[] {
  const heirIds = new Set([...heirs.values()].flat().map(({ id }) => id));
  const makeId = idMaker((id) => hasObject(scene, id) || heirIds.has(id));
  const replacements = new Map<string, SceneObject[]>(heirs);
  const idsFor = (id: string): string[] => heirs.get(id)?.map((heir) => heir.id) ?? [id];
  const referrers = handOnAll(draft, scene, heirs, claimed);
  for (const id of referrers) {
    const object = draft.objects[id];
    if ('members' in object) object.members = object.members.flatMap(idsFor);
  }
  for (const pair of referrers.flatMap((id) => findObject(scene, id, 'pair') ?? [])) {
    if (claimed?.has(`${pair.id}.a`) || claimed?.has(`${pair.id}.b`)) continue;
    const [, ...added] = idsFor(pair.a).flatMap((a) => idsFor(pair.b).map((b) => ({ a, b })));
    replacements.set(pair.id, [pair, ...added.map((ends) => ({ ...cloneData(pair), ...ends, id: makeId(pair.id) }))]);
  }
  for (const object of [...replacements.values()].flat()) draft.objects[object.id] = object;
  const order = scene.order.flatMap((id) => replacements.get(id)?.map((object) => object.id) ?? id);
  if (order.length > scene.order.length) draft.order = order;
  return [...heirs.keys()].flatMap(idsFor);
}

/** `whole` has the id of one of the bodies. Whatever named the others names it, and what joined two of them goes. */
export function replaceWithWhole(draft: Scene, scene: Scene, bodies: readonly Body[], whole: Body): void {
  const referrers = handOnAll(draft, scene, new Map(bodies.map(({ id }) => [id, [whole]])));
  draft.objects[whole.id] = cloneData(withFreshFormulas(scene, whole, scene.objects[whole.id] as Body));
  const absorbed = bodies.map(({ id }) => id).filter((id) => id !== whole.id);
  const renaming = { scene, newIds: new Map(absorbed.map((id) => [id, whole.id])) };
  for (const id of scene.order) remapNames(draft.objects[id], renaming);
  remapNames(draft.world, renaming);
  for (const id of referrers) {
    const object = draft.objects[id];
    if ('members' in object) object.members = [...new Set(object.members)];
  }
  const partners = new Set([whole.id]);
  const needless = referrers.filter((id) => {
    const object = draft.objects[id];
    if (isConnector(object))
      return object.kind !== 'rope' && object.a.object === whole.id && object.b.object === whole.id;
    if (object.kind !== 'pair') return false;
    const partner = object.a === whole.id ? object.b : object.a;
    return partners.has(partner) || !partners.add(partner);
  });
  deleteObjects(draft, [...absorbed, ...needless]);
}
