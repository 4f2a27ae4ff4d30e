import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../../src/scene/field-path';
import type { Owner } from '../../../src/scene/references';
import { findObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { objectName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import { type Choice, Picker } from '../../ui/Picker';
import { Row } from '../../ui/Row';
import { showError } from '../../ui/toast';
import { fieldBindings, helpOf, MIXED, valueOf } from '../binding';
import { FieldRows } from '../Fields';
import { type Binding, type ControlProps, subjectIn } from '../subject';
import { changeOwners, showRefusal, writeValue } from '../write';
import { pickPicture, type Picture, storePicture } from './pictureFile';

/** No id can be these. */
const FROM_FILE = '+';
const NO_IMAGE = '-';

export type AssignImage = (owner: Owner, id: string | undefined, picture?: Picture) => void;

export function ImagePicker({
  binding,
  id,
  assign,
}: ControlProps & { id: string | undefined | typeof MIXED; assign: AssignImage }): ReactNode {
  const { subject, field, label } = binding;
  const choices = (): Choice[] => [
    { id: FROM_FILE, label: t('From a file…'), icon: ImagePlus },
    ...(field.optional && id !== undefined ? [{ id: NO_IMAGE, label: t('None') }] : []),
    ...objectsOfKind(subject.scene, 'image').map((image) => ({ id: image.id, label: objectName(image) })),
  ];
  const choose = async (choice: string): Promise<void> => {
    const picture = choice === FROM_FILE ? await pickPicture() : undefined;
    if (picture === null) return;
    const chosen = choice === NO_IMAGE ? undefined : choice;
    const apply = (owner: Owner, draft: Scene): void =>
      assign(owner, picture ? storePicture(draft, picture) : chosen, picture);
    showRefusal(changeOwners(subject, field.label, apply));
  };
  const image = id === MIXED ? undefined : findObject(subject.scene, id, 'image');
  const absent = id === MIXED ? t('Mixed') : id === undefined ? t('None') : t('{{id}} (deleted)', { id });
  return (
    <Row label={label} help={helpOf(binding)}>
      <Picker
        label={label}
        shown={image ? objectName(image) : absent}
        choices={choices}
        onChoose={(choice) => void choose(choice).catch(showError)}
      />
    </Row>
  );
}

function SheetFields({ binding }: { binding: Binding }): ReactNode {
  const id = valueOf<string>(binding);
  const { scene } = binding.subject;
  if (typeof id !== 'string' || !findObject(scene, id, 'image')) return null;
  const bindings = fieldBindings(subjectIn(binding.subject, [id]));
  return <FieldRows bindings={bindings.filter(({ field }) => ['columns', 'rows', 'pixelated'].includes(field.key))} />;
}

/** The image of a sprite, with the layout of its sheet, or of a texture or a background, which takes a new picture's shape. */
export function ImageControl({ binding }: ControlProps): ReactNode {
  const { subject, path } = binding;
  const assign: AssignImage = (owner, id, picture) => {
    writeValue(owner, path, id, subject);
    if (!picture || path[0] === 'sprite') return;
    const block = valueAt(owner, path.slice(0, -1)) as { width: number; height: number } | { size: number[] };
    if ('size' in block) block.size[1] = (block.size[0] * picture.height) / picture.width;
    else block.height = (block.width * picture.height) / picture.width;
  };
  return (
    <>
      <ImagePicker binding={binding} id={valueOf<string>(binding)} assign={assign} />
      {path[0] === 'sprite' && <SheetFields binding={binding} />}
    </>
  );
}
