// Turns bodies into soft bodies, and back. Each keeps its id and its frame, so that whatever is attached stays so.
import { tidy } from '../../math/tidy';
import { plainScene } from '../edit/draft';
import { cloneData, parsePath, valueAt } from '../field-path';
import { nameOf } from '../kind';
import type { Body } from '../kinds/body';
import type { SoftBody } from '../kinds/soft';
import { formOf, softMass } from '../kinds/soft/form';
import { OWN_MATERIAL } from '../kinds/soft/schema';
import { bodyMass } from '../mass';
import { message, PlumbError } from '../message';
import { referencesOf, referrersTo } from '../references';
import { createObject, findObject, type Scene } from '../scene';

/** The fields that mean the same in both kinds. */
// prettier-ignore
const SHARED = [
  'id', 'name', 'position', 'angle', 'velocity', 'angularVelocity', 'shapes', 'mass', 'density', 'friction', 'staticFriction',
  'gravityScale', 'layers', 'collidesWith', 'tag', 'showName', 'color', 'hidden', 'locked', 'group', 'custom',
] as const;

type Shared = Pick<SoftBody, (typeof SHARED)[number]>;

const sharedOf = (object: Body | SoftBody): Shared =>
  Object.fromEntries(SHARED.flatMap((key) => (object[key] === undefined ? [] : [[key, object[key]]]))) as Shared;

/** `made` gets those of the formulas that set a number which it has too. */
function withFormulas<Made extends Body | SoftBody>(made: Made, from: Body | SoftBody): Made {
  const kept = Object.entries(from.formulas ?? {}).filter(([key]) => {
    const path = parsePath(key);
    return SHARED.some((shared) => shared === path[0]) && valueAt(made, path) === valueAt(from, path);
  });
  return kept.length > 0 ? { ...made, formulas: Object.fromEntries(kept) } : made;
}

/** The body that it would be if it were rigid. */
export const rigidTwin = (soft: SoftBody): Body => createObject({ ...sharedOf(soft), kind: 'body' });

function softTwin(body: Body, filling: SoftBody['filling']): SoftBody {
  const shapes = body.shapes.map((shape) =>
    Object.fromEntries(Object.entries(shape).filter(([key]) => !(key in OWN_MATERIAL))),
  ) as SoftBody['shapes'];
  if (formOf({ shapes, filling }).area === 0)
    throw new PlumbError(message('{{name}} has no area to make soft. Give it a shape first.', { name: nameOf(body) }));
  const soft = createObject({ ...sharedOf(body), kind: 'softBody', shapes, filling, density: body.density || 1 });
  const { mass } = bodyMass(body);
  return Math.abs(softMass(soft) / mass - 1) < 1e-9 ? soft : { ...soft, mass: tidy(mass) };
}

function refuseIfNeeded(scene: Scene, body: Body): void {
  const needsRigid = (id: string): boolean =>
    referencesOf(scene.objects[id]).some(
      ({ target, kinds }) => target === body.id && kinds.length > 0 && !kinds.includes('softBody'),
    );
  const [user] = [...referrersTo(scene, new Set([body.id]))].filter(needsRigid).sort();
  if (user === undefined) return;
  const name = nameOf(body);
  throw new PlumbError(
    message('{{other}} needs {{name}} to be rigid. Detach or delete it first.', {
      other: nameOf(scene.objects[user]),
      name,
    }),
  );
}

/** A soft body among them is given this filling. */
export function makeSoft(draft: Scene, ids: readonly string[], filling: SoftBody['filling']): void {
  const scene = plainScene(draft);
  for (const id of ids) {
    const [body, soft] = [findObject(scene, id, 'body'), findObject(draft, id, 'softBody')];
    if (soft) soft.filling = filling;
    if (!body) continue;
    refuseIfNeeded(scene, body);
    draft.objects[id] = withFormulas(softTwin(cloneData(body), filling), body);
  }
}

export function makeRigid(draft: Scene, ids: readonly string[]): void {
  const scene = plainScene(draft);
  for (const soft of ids.flatMap((id) => findObject(scene, id, 'softBody') ?? []))
    draft.objects[soft.id] = withFormulas(rigidTwin(cloneData(soft)), soft);
}
