import type { ReactNode } from 'react';
import type { Binding } from '../../fields/subject';
import { setValue, showRefusal } from '../../fields/write';
import { t } from '../../ui/i18n';
import { type Choice, Picker } from '../../ui/Picker';
import { levelWords } from './sentences';

/** No level has this id. */
const NEXT = '>';

export function LevelSlot({ binding, level }: { binding: Binding; level: unknown }): ReactNode {
  const { scene } = binding.subject;
  const choices = (): Choice[] =>
    [undefined, ...(scene.levels ?? []).map(({ id }) => id)].map((id) => ({
      id: id ?? NEXT,
      label: levelWords(scene, id),
    }));
  const choose = (id: string): void => showRefusal(setValue(binding, id === NEXT ? undefined : id));
  return <Picker label={t('Game level')} shown={levelWords(scene, level)} choices={choices} onChoose={choose} />;
}
