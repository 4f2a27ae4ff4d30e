// A race in lanes: bodies that start at one place pass through each other, and still meet the track.
import { Rows3 } from 'lucide-react';
import { PALETTE, paletteColor } from '../../../src/draw/theme';
import { reorderObjects } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import { optionTitle } from '../../../src/scene/option-titles';
import { findObject, objectsOfKind } from '../../../src/scene/scene';
import { currentScene, currentSelection, edit } from '../../editor/document';
import { perSelection } from '../../editor/per-selection';
import { t } from '../../ui/i18n';
import type { KindCommand } from '../kind';

/** A marquee round the racers may catch their ramp too, which must stay in every lane. */
const racers = perSelection((scene) =>
  currentSelection()
    .flatMap((id) => findObject(scene, id, 'body') ?? [])
    .filter(({ motion, shapes }) => motion === 'dynamic' && shapes.length > 0),
);

const areRacing = (): boolean => racers().length > 1 && racers().every(({ lane }) => lane !== undefined);

/** Each gets a lane that no other body has, and a colour and a name to be told apart by. */
function giveLanes(bodies: Body[], taken: ReadonlySet<number | undefined>): void {
  const colors = new Set<string>();
  let lane = 0;
  for (const body of bodies) {
    do lane++;
    while (taken.has(lane));
    Object.assign(body, { lane, showName: true });
    const color = body.color ?? paletteColor(body.id);
    if (colors.has(color)) body.color = PALETTE.find((other) => !colors.has(other)) ?? color;
    colors.add(body.color ?? color);
    const isOnlyOfItsForm = bodies.filter(({ inertiaOf }) => inertiaOf === body.inertiaOf).length === 1;
    if (body.inertiaOf && isOnlyOfItsForm) body.name ??= t(optionTitle(body.inertiaOf));
  }
}

export const raceCommand: KindCommand = {
  id: 'object.race',
  title: 'Race in lanes',
  menu: 'object',
  group: 'place',
  context: 'selection',
  icon: Rows3,
  enabled: () => racers().length > 1,
  checked: areRacing,
  run() {
    const [ids, ends] = [new Set(racers().map(({ id }) => id)), areRacing()];
    const others = objectsOfKind(currentScene(), 'body').filter(({ id }) => !ids.has(id));
    edit('Race in lanes', (draft) => {
      const bodies = [...ids].map((id) => draft.objects[id] as Body);
      if (ends) return bodies.forEach((body) => delete body.lane);
      giveLanes(bodies, new Set(others.map(({ lane }) => lane)));
      // What is hollow goes in front, where it hides least.
      for (const form of ['shell', 'hoop']) {
        const hollow = bodies.flatMap(({ id, inertiaOf }) => (inertiaOf === form ? id : []));
        reorderObjects(draft, hollow, 'front');
      }
    });
  },
};
