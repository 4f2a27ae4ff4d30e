import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { addObject } from '../../../src/scene/edit';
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
import { pickPicture, type Picture } from './pictureFile';

/** No id can be these. */
const FROM_FILE = '+';
const NO_IMAGE = '-';
/** Pictures this small are pixel art, which smoothing would blur. */
const PIXEL_ART_UP_TO = 128;

function storePicture(draft: Scene, { name, data, width, height }: Picture): string {
  const stored = objectsOfKind(draft, 'image').find((image) => image.data === data);
  const pixelated = Math.max(width, height) <= PIXEL_ART_UP_TO && !data.startsWith('data:image/svg');
  return stored?.id ?? addObject(draft, { kind: 'image', name, data, pixelated });
}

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

/** The image of a sprite, with the layout of its sheet, or of the background, which takes a new picture's shape. */
export function ImageControl({ binding }: ControlProps): ReactNode {
  const { subject, path } = binding;
  const assign: AssignImage = (owner, id, picture) => {
    writeValue(owner, path, id, subject);
    if (picture && 'background' in owner && owner.background) {
      owner.background.height = (owner.background.width * picture.height) / picture.width;
    }
  };
  return (
    <>
      <ImagePicker binding={binding} id={valueOf<string>(binding)} assign={assign} />
      {path[0] === 'sprite' && <SheetFields binding={binding} />}
    </>
  );
}
