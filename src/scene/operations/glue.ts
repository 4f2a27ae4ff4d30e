import { tidy, tidyPoint } from '../../math/tidy';
import { add, cross, dot, length, rotate, scale, subtract, toWorld, type Vec2 } from '../../math/vec2';
import { plainScene } from '../edit/draft';
import { colorOf } from '../edit/ids';
import { formatPath, isBlock, valueAt } from '../field-path';
import { savedOwner } from '../file/serialize';
import { combine, textOf } from '../formula/sums';
import type { SceneObject } from '../kinds';
import type { Body } from '../kinds/body';
import { reframedTexture, spriteKept, textureInEffect } from '../kinds/body/art';
import type { Claim, Gluing } from '../kinds/body/gluing';
import { CLEAR } from '../kinds/body/look';
import { LIMITS } from '../limits';
import { bodyMass, massOfShapes } from '../mass';
import { formulasOf, namedIds, type Owner, referencesOf, referrersTo, renamedValues } from '../references';
import { hasObject, type Scene } from '../scene';
import type { Shape } from '../shape';
import { readSum } from './carry-formulas';
import { replaceWithWhole, shapeFormulas } from './rework';
import { changeFrame, type Material, MATERIAL_KEYS, materialOf, shapedBodies, withoutMaterial } from './solids';

/** What turns its densities into its typed mass. */
const weightOf = (body: Body): number => (massOfShapes(body) > 0 ? bodyMass(body).mass / massOfShapes(body) : 1);

/** What a shape is really made of: its own values, else its body's, with a typed mass turned into density. */
function materialInEffect(shape: Shape, body: Body, whole: Body): Material {
  const material = { ...materialOf(body), ...materialOf(shape) };
  return {
    ...material,
    density: (material.density ?? 0) * weightOf(body),
    staticFriction: shape.staticFriction ?? shape.friction ?? body.staticFriction ?? body.friction,
    color: shape.color ?? (body === whole ? undefined : colorOf(body)),
  };
}

/** What keeps a shape of `body` looking the same within `whole`. The sprite of that stays a sprite. */
export function gluedLook(shape: Shape, body: Body, whole: Body): Pick<Shape, 'texture' | 'color'> {
  const isCovered = body.sprite?.showShapes === false;
  const texture = body !== whole || !isCovered ? textureInEffect(shape, body) : undefined;
  return { ...(texture && { texture: reframedTexture(texture, body, whole) }), ...(isCovered && { color: CLEAR }) };
}

/** The shape within the whole, and the formulas that its body gave it, by field. */
function gluedShape(scene: Scene, shape: Shape, body: Body, whole: Body): [Shape, Record<string, string>] {
  const own = materialInEffect(shape, body, whole);
  const formulas: Record<string, string> = {};
  for (const key of MATERIAL_KEYS) {
    const text = body.formulas?.[key];
    const isWeighted = key === 'density' && body.mass !== undefined;
    if (text !== undefined && shape[key] === undefined && body !== whole && !isWeighted) formulas[key] = text;
  }
  const mass = body.formulas?.mass && readSum(scene, body.formulas.mass);
  if (mass && own.density) formulas.density = textOf(combine([own.density / bodyMass(body).mass, mass]));
  const isOwn = (key: keyof Material, inherited: unknown = whole[key]): boolean =>
    own[key] !== inherited || key in formulas || (body !== whole && whole.formulas?.[key] !== undefined);
  const inheritedStatic = isOwn('friction') ? own.friction : (whole.staticFriction ?? whole.friction);
  const keys = MATERIAL_KEYS.filter((key) => (key === 'staticFriction' ? isOwn(key, inheritedStatic) : isOwn(key)));
  const placement = body !== whole && {
    offset: changeFrame(shape.offset, body, whole),
    angle: shape.angle + body.angle - whole.angle,
  };
  const material = materialOf(Object.fromEntries(keys.map((key) => [key, own[key]])));
  return [{ ...withoutMaterial(shape), ...material, ...placement, ...gluedLook(shape, body, whole) }, formulas];
}

/** The fields of a whole that come from all of its pieces together. */
export const SUMMED = [
  'mass',
  'inertia',
  'inertiaOf',
  'centerOfMass',
  'velocity',
  'angularVelocity',
  'force',
  'forceFrame',
  'torque',
] as const;

/** Mass, momentum and angular momentum are kept, and applied forces add up. `whole` has the shapes of all. */
export function summedFields(bodies: readonly Body[], whole: Body): Pick<Body, (typeof SUMMED)[number]> {
  const parts = bodies.map((body) => ({ body, ...bodyMass(body), at: toWorld(body, bodyMass(body).center) }));
  type Part = (typeof parts)[number];
  const sum = (term: (part: Part) => number): number => parts.reduce((total, part) => total + term(part), 0);
  const sumPairs = (term: (part: Part) => Vec2): Vec2 => parts.map(term).reduce(add);
  const mass = sum((part) => part.mass);
  const center = sumPairs((part) => scale(part.at, part.mass / mass));
  const arm = ({ at }: Part): Vec2 => subtract(at, center);
  const inertia = sum((part) => part.inertia + part.mass * dot(arm(part), arm(part)));
  const spin = sum(
    (part) => part.inertia * part.body.angularVelocity + part.mass * cross(arm(part), part.body.velocity),
  );
  const forceOf = ({ body }: Part): Vec2 => (body.forceFrame === 'body' ? rotate(body.force, body.angle) : body.force);
  const { forceFrame } = bodies.find(({ force }) => length(force) > 0) ?? bodies[0];
  // Chains have no area for a density to act on, and a typed inertia or centre is not that of the shapes.
  const isWeighed = Math.abs(massOfShapes(whole) - mass) < 1e-9 * mass;
  const isSpread = bodies.every((body) => (body.inertia ?? body.inertiaOf ?? body.centerOfMass) === undefined);
  const speed = Math.max(...bodies.map(({ velocity }) => length(velocity)));
  return {
    ...(!isWeighed && { mass }),
    ...(!isSpread && { inertia, centerOfMass: changeFrame(center, { position: [0, 0], angle: 0 }, whole) }),
    velocity: tidyPoint(
      sumPairs((part) => scale(part.body.velocity, part.mass / mass)),
      speed,
    ),
    angularVelocity: inertia > 0 ? tidy(spin / inertia, 1) : 0,
    force: tidyPoint(rotate(sumPairs(forceOf), forceFrame === 'body' ? -whole.angle : 0)),
    forceFrame,
    torque: tidy(sum((part) => part.body.torque + (forceFrame === 'body' ? cross(arm(part), forceOf(part)) : 0))),
  };
}

function wholeOf(scene: Scene, bodies: readonly Body[]): Body {
  const [kept] = bodies;
  const {
    mass: _mass,
    inertia: _inertia,
    inertiaOf: _round,
    centerOfMass: _center,
    texture: _texture,
    outlineTolerance: _tolerance,
    formulas: typed = {},
    ...whole
  } = kept;
  const formulas = Object.fromEntries(Object.entries(typed).filter(([key]) => !/^(shapes|texture)\./.test(key)));
  const shapes: Shape[] = [];
  bodies.forEach((body, piece) =>
    body.shapes.forEach((shape, index) => {
      const [glued, inherited] = gluedShape(scene, shape, body, kept);
      const own = shapeFormulas(body, index).filter(([key]) => {
        const path = key.split('.');
        return valueAt(glued, path) === valueAt(shape, path);
      });
      for (const [key, text] of [...Object.entries(inherited), ...own])
        formulas[`shapes.${shapes.length}.${key}`] = text;
      shapes.push({ ...glued, piece: [piece, ...(shape.piece ?? [])] });
    }),
  );
  if (kept.sprite) whole.sprite = { ...spriteKept(kept, kept.sprite, shapes), showShapes: true };
  return { ...whole, shapes, ...summedFields(bodies, { ...whole, shapes }), formulas };
}

const depthOf = (value: unknown): number =>
  Array.isArray(value) || isBlock(value)
    ? 1 + Object.values(value).reduce((most: number, item) => Math.max(most, depthOf(item)), 0)
    : 0;

/** A file would not open if its nesting passed the limit, so the oldest of many gluings within gluings are forgotten. */
function remembered(object: SceneObject, isFirst: boolean): Gluing['pieces'][number]['object'] {
  if (object.kind !== 'body') return savedOwner(object) as never;
  const isKept = !isFirst && depthOf(object.glued) < LIMITS.depth / 2;
  return savedOwner({ ...object, shapes: [], glued: isKept ? object.glued : undefined }) as never;
}

function claimsOf(scene: Scene, now: Owner, old: Owner, bodies: readonly Body[]): Claim[] {
  const object = 'id' in old && { object: old.id };
  const renaming = { scene, newIds: new Map(bodies.slice(1).map(({ id }) => [id, bodies[0].id])) };
  const renamed = new Set(renamedValues(old, renaming).map(([path]) => formatPath(path)));
  const references = referencesOf(old).filter(
    ({ path, target }) => target === bodies[0].id || renamed.has(formatPath(path)),
  );
  const formulas = formulasOf(old).filter(({ path }) => renamed.has(formatPath(path)));
  return [
    ...references.map(({ path, target }) => {
      const point = valueAt(now, [...path.slice(0, -1), 'point']) as Vec2 | undefined;
      return { ...object, field: formatPath(path), was: target, ...(point && { point }) };
    }),
    ...formulas.map(({ path, source }) => ({ ...object, field: formatPath(path), was: source })),
  ];
}

/** What `after` has lost of `before` by the gluing. */
function gluingOf(before: Scene, after: Scene, bodies: readonly Body[]): Gluing {
  const ids = new Set(bodies.map(({ id }) => id));
  const gone = before.order.filter((id) => !hasObject(after, id) && !ids.has(id));
  // A rule loses the actions that named a joint between the bodies.
  const rules = [...referrersTo(before, new Set(gone))].filter((id) => after.objects[id]?.kind === 'rule').sort();
  const objects = [...bodies, ...[...gone, ...rules].map((id) => before.objects[id])];
  const named = objects.flatMap((object, index) =>
    namedIds(before, index === 0 ? { ...bodies[0], glued: undefined } : object),
  );
  const places = new Map(before.order.map((id, place) => [id, place]));
  const others = after.order.filter((id) => !ids.has(id));
  return {
    pieces: objects.map((object, index) => ({
      object: remembered(object, index === 0),
      place: places.get(object.id)! - places.get(bodies[0].id)!,
      weight: object.kind === 'body' ? weightOf(object) : 1,
    })),
    names: [...new Set([...named, ...rules])]
      .filter((id) => !ids.has(id) && hasObject(after, id))
      .map((id) => ({ was: id, object: id })),
    claims: [
      ...others.flatMap((id) => claimsOf(before, after.objects[id], before.objects[id], bodies)),
      ...claimsOf(before, after.world, before.world, bodies),
    ],
    stretch: [1, 1],
  };
}

/** Makes the backmost body hold the shapes of all, each with its own material, and remember what they came from. */
export function glueBodies(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const bodies = shapedBodies(scene, ids);
  if (bodies.length < 2) return bodies.map(({ id }) => id);
  const whole = wholeOf(scene, bodies);
  replaceWithWhole(draft, scene, bodies, whole);
  const glued = draft.objects[whole.id] as Body;
  glued.glued = [...(glued.glued ?? []), gluingOf(scene, plainScene(draft), bodies)];
  return [whole.id];
}
