import { FileMusic } from 'lucide-react';
import type { ReactNode } from 'react';
import { findObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { objectName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import { type Choice, Picker } from '../../ui/Picker';
import { showError } from '../../ui/toast';
import { pickSound, storeSound } from './files';

/** No id can be this. */
const FROM_FILE = '+';

interface SoundPickerProps {
  scene: Scene;
  id: string | undefined;
  /** `idIn` stores the sound in the edit's draft if it is new. */
  onChoose(idIn: (draft: Scene) => string): void;
}

export function SoundPicker({ scene, id, onChoose }: SoundPickerProps): ReactNode {
  const choices = (): Choice[] => [
    { id: FROM_FILE, label: t('From a file…'), icon: FileMusic },
    ...objectsOfKind(scene, 'sound').map((sound) => ({ id: sound.id, label: objectName(sound) })),
  ];
  const choose = async (choice: string): Promise<void> => {
    if (choice !== FROM_FILE) return onChoose(() => choice);
    const file = await pickSound();
    if (file) onChoose((draft) => storeSound(draft, file));
  };
  const sound = findObject(scene, id, 'sound');
  return (
    <Picker
      label={t('Sound')}
      shown={sound ? objectName(sound) : t('(choose a sound)')}
      choices={choices}
      onChoose={(choice) => void choose(choice).catch(showError)}
    />
  );
}
