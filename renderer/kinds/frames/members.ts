import { addObject } from '../../../src/scene/edit';
import type { ObjectOf } from '../../../src/scene/kinds';
import { isMatter, type Matter } from '../../../src/scene/reference-frame';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { currentScene } from '../../editor/document';
import { perSelection } from '../../editor/per-selection';
import type { Mark } from '../../tools/tool';
import { t } from '../../ui/i18n';

const isFixed = (object: Matter): boolean => object.kind === 'body' && object.motion === 'static';

/** The selected objects that have mass. A marquee takes in walls and floors, so those count only if nothing else does. */
export const selectedMatter = perSelection((scene, selection): Matter[] => {
  const matter = selection.map((id) => scene.objects[id]).filter(isMatter);
  return matter.every(isFixed) ? matter : matter.filter((object) => !isFixed(object));
});

/** The id of the centre of mass of just these, which is added if there is none. */
export function centerOf(draft: Scene, matter: readonly Matter[]): string {
  const members = new Set(matter.map(({ id }) => id));
  const known = objectsOfKind(currentScene(), 'centerOfMass').find(
    (center) => new Set(center.members).size === members.size && center.members.every((id) => members.has(id)),
  );
  if (known) return known.id;
  const others = objectsOfKind(currentScene(), 'centerOfMass').length;
  const name = others > 0 ? `${t('Centre of mass')} ${others + 1}` : t('Centre of mass');
  return addObject(draft, { kind: 'centerOfMass', name, members: [...members] }, 'centre');
}

/** While it is selected, they show what it measures. */
export const memberMarks = ({ members }: ObjectOf<'centerOfMass' | 'pivot'>): Mark[] =>
  members.map((id) => ({ type: 'outline', id }));
