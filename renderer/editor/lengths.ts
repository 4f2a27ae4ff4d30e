// A rod, string or rope whose length disagrees with where its ends are would start the run with a jerk.
import { tidy, tidyPoint } from '../../src/math/tidy';
import { add, distance, normalize, scale, subtract } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import type { Joint } from '../../src/scene/kinds/joint';
import type { Rope } from '../../src/scene/kinds/rope';
import { anchorPoint, endsOf } from '../../src/scene/layout';
import { findObject, hasObject, type Scene } from '../../src/scene/scene';
import type { Edit } from './edit';
import { sceneIndex } from './scene-index';

type Link = (Extract<Joint, { type: 'rod' | 'string' }> | Rope) & { length: number };

/** The object, if it cannot stretch and has a length of its own. */
function asLink(object: SceneObject | undefined): Link | undefined {
  const isStiff =
    object?.kind === 'rope'
      ? object.stiffness === undefined && !object.via
      : object?.kind === 'joint' && (object.type === 'rod' || object.type === 'string');
  return isStiff && (object as Partial<Link>).length !== undefined ? (object as Link) : undefined;
}

const spanOf = (scene: Scene, { a, b }: Link): number => distance(anchorPoint(scene, a), anchorPoint(scene, b));

const isRod = (link: Link): boolean => link.kind === 'joint' && link.type === 'rod';

const fits = (link: Link, span: number): boolean =>
  (isRod(link) ? Math.abs(span - link.length) : span - link.length) <= 1e-9 * link.length;

/** Slides the body that hangs on this link and nothing else, as a pendulum's bob does, along it. */
function moveBob(draft: Scene, scene: Scene, link: Link): void {
  for (const [own, other] of [
    [link.b, link.a],
    [link.a, link.b],
  ]) {
    const bob = findObject(scene, own.object, 'body');
    const isHeldElsewhere = (id: string): boolean =>
      id !== link.id && hasObject(scene, id) && endsOf(scene.objects[id]) !== undefined;
    if (bob?.motion !== 'dynamic' || sceneIndex.referrersOf(bob.id).some(isHeldElsewhere)) continue;
    if (Object.keys(bob.formulas ?? {}).some((path) => path.startsWith('position'))) continue;
    const arm = subtract(anchorPoint(scene, own), anchorPoint(scene, other));
    const body = findObject(draft, bob.id, 'body');
    if (body)
      body.position = tidyPoint(add(bob.position, subtract(scale(normalize(arm), link.length), arm)), link.length);
    return;
  }
}

/** A new length moves the bob, and a moved end changes the length. A link that did not fit before is left alone. */
export function keepLengths(draft: Scene, { before, after, patches, inRun }: Edit): void {
  if (inRun) return;
  const touched = new Set(patches.filter(({ path }) => path[0] === 'objects').map(({ path }) => String(path[1])));
  for (const id of new Set([...touched].flatMap((own) => [own, ...sceneIndex.referrersOf(own)]))) {
    const link = hasObject(before, id) ? asLink(after.objects[id]) : undefined;
    if (!link) continue;
    const [old, span] = [asLink(before.objects[id]), spanOf(after, link)];
    if (fits(link, span)) continue;
    if (link.length !== old?.length || link.formulas?.length !== undefined) moveBob(draft, after, link);
    else if (fits(old, spanOf(before, old)) && span > 0) {
      // A rope that is pulled longer keeps its share of slack, up to a tenth.
      const slack = link.kind === 'rope' ? Math.min(1.1, old.length / spanOf(before, old)) : 1;
      (draft.objects[id] as Link).length = tidy(span * slack);
    }
  }
}
