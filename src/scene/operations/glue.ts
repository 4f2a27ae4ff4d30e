import { add, scale, toWorld, type Vec2 } from '../../math/vec2';
import { plainScene } from '../edit/draft';
import type { Body } from '../kinds/body';
import { bodyMass } from '../mass';
import { findObject, type Scene } from '../scene';
import type { Shape } from '../shape';
import { centered, replaceWithPieces, replaceWithWhole, withShapes } from './rework';
import { changeFrame, massByDensity, type Material, MATERIAL_KEYS, materialOf, shapedBodies } from './solids';

/** What a shape is really made of: its own values, else its body's, with a typed mass turned into density. */
function materialInEffect(shape: Material, body: Body): Material {
  const material = { ...materialOf(body), ...materialOf(shape) };
  const density = ((material.density ?? 0) * bodyMass(body).mass) / massByDensity(body, body.shapes);
  return { ...material, density, staticFriction: material.staticFriction ?? material.friction };
}

function withoutMaterial(shape: Shape): Shape {
  const bare = { ...shape };
  for (const key of MATERIAL_KEYS) delete bare[key];
  return bare;
}

function gluedShape(shape: Shape, body: Body, whole: Body): Shape {
  const own = materialInEffect(shape, body);
  const inherited = { ...materialOf(whole), staticFriction: whole.staticFriction ?? own.friction };
  const differing = MATERIAL_KEYS.filter((key) => own[key] !== undefined && own[key] !== inherited[key]);
  return {
    ...withoutMaterial(shape),
    ...Object.fromEntries(differing.map((key) => [key, own[key]])),
    offset: changeFrame(shape.offset, body, whole),
    angle: shape.angle + body.angle - whole.angle,
  };
}

/** Makes the backmost body hold the shapes of all, each with its own material. Mass and momentum are kept. */
export function glueBodies(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const bodies = shapedBodies(scene, ids);
  const [kept] = bodies;
  const { mass: _typed, ...whole } = withShapes(
    kept,
    bodies.flatMap((body) => body.shapes.map((shape) => gluedShape(shape, body, kept))),
  );
  const masses = bodies.map((body) => bodyMass(body).mass);
  const mass = masses.reduce((sum, piece) => sum + piece, 0);
  whole.velocity = bodies.reduce(
    (sum: Vec2, body, index) => add(sum, scale(body.velocity, masses[index] / mass)),
    [0, 0],
  );
  // Chains have no area for a density to act on.
  const isWeighed = Math.abs(bodyMass(whole).mass - mass) < 1e-9 * mass;
  replaceWithWhole(draft, scene, bodies, isWeighed ? whole : { ...whole, mass });
  return [kept.id];
}

function bodyOfShape(body: Body, shape: Shape): Body {
  const piece = { ...withShapes(body, [shape]), ...materialOf(shape) };
  const bare = withoutMaterial(shape);
  if (body.follow || body.drive || body.sprite) return { ...piece, shapes: [bare] };
  const pose = { position: toWorld(body, shape.offset), angle: body.angle + shape.angle };
  return centered({ ...piece, ...pose, shapes: [{ ...bare, offset: [0, 0], angle: 0 }] });
}

/** Makes a body of each shape. */
export function takeApart(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const compounds = ids.flatMap((id) => findObject(scene, id, 'body') ?? []).filter(({ shapes }) => shapes.length > 1);
  return replaceWithPieces(
    draft,
    scene,
    new Map(compounds.map((body) => [body, body.shapes.map((shape) => bodyOfShape(body, shape))])),
  );
}
