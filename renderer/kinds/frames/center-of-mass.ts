import { createLucideIcon, ListPlus } from 'lucide-react';
import type { ObjectOf } from '../../../src/scene/kinds';
import type { CenterOfMass } from '../../../src/scene/kinds/center-of-mass';
import { edit } from '../../editor/document';
import { perSelection } from '../../editor/per-selection';
import { type EditorKind, type KindCommand, offCanvas } from '../kind';
import { frameCommands } from './commands';
import { centerOf, memberMarks, selectedMatter } from './members';

const CenterIcon = createLucideIcon('center-of-mass', [
  ['circle', { cx: '12', cy: '12', r: '9', key: 'ring' }],
  ['path', { d: 'M12 12V3a9 9 0 0 0-9 9zM12 12v9a9 9 0 0 0 9-9z', fill: 'currentColor', key: 'quarters' }],
]);

type Gatherer = ObjectOf<'centerOfMass' | 'pivot'>;

/** With one centre or pivot selected: it, and what else is selected that it could have as members and has not. */
const newcomers = perSelection((scene, selection): [Gatherer, string[]] | undefined => {
  const [gatherer, ...more] = selection
    .map((id) => scene.objects[id])
    .filter((object) => object.kind === 'centerOfMass' || object.kind === 'pivot');
  if (!gatherer || more.length > 0) return undefined;
  const members = new Set(gatherer.members);
  const ids = selectedMatter().flatMap(({ id, kind }) =>
    !members.has(id) && (kind === 'body' || gatherer.kind !== 'pivot') ? id : [],
  );
  return ids.length > 0 ? [gatherer, ids] : undefined;
});

const inMenu = { menu: 'object', group: 'measure', context: 'selection' } as const;

const commands: KindCommand[] = [
  {
    id: 'measure.centerOfMass',
    title: 'Centre of mass',
    icon: CenterIcon,
    ...inMenu,
    enabled: () => selectedMatter().length > 0,
    run: () => edit('Add a centre of mass', (draft) => [centerOf(draft, selectedMatter())]),
  },
  {
    id: 'measure.addMembers',
    title: 'Add to its members',
    icon: ListPlus,
    ...inMenu,
    enabled: () => newcomers() !== undefined,
    run() {
      const [{ id, members }, added] = newcomers()!;
      edit('Add to its members', (draft) => {
        (draft.objects[id] as Gatherer).members = [...members, ...added];
        return [id];
      });
    },
  },
];

export const centerOfMassEditing: EditorKind<CenterOfMass> = {
  ...offCanvas,
  icon: () => CenterIcon,
  commands: [...commands, ...frameCommands],
  marks: memberMarks,
};
