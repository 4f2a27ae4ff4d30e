import type { ReactNode } from 'react';
import { objectName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import { type Choice, Picker } from '../../ui/Picker';
import { Row } from '../../ui/Row';
import { helpOf, MIXED, valueOf } from '../binding';
import { type ControlProps, iconIn, type Subject } from '../subject';
import { setValue, showRefusal } from '../write';

interface ObjectPickerProps {
  subject: Subject;
  label: string;
  kinds: readonly string[];
  value: string | undefined | typeof MIXED;
  /** What choosing nothing is called, if that is allowed. */
  none?: string;
  /** Objects not to offer. */
  except?: readonly unknown[];
  onChange: (id: string | undefined) => void;
}

export function ObjectPicker({
  subject,
  label,
  kinds,
  value,
  none,
  except = [],
  onChange,
}: ObjectPickerProps): ReactNode {
  const { scene } = subject;
  const choices = (): Choice[] => {
    const excepted = new Set(except);
    const objects = scene.order
      .map((id) => scene.objects[id])
      .filter((object) => kinds.includes(object.kind) && !excepted.has(object));
    return [
      ...(none ? [{ id: '', label: none }] : []),
      ...objects.map((object) => ({
        id: object.id,
        label: objectName(object),
        detail: object.name && object.id,
        keywords: object.id,
        icon: iconIn(subject, object),
      })),
    ];
  };
  const nameOf = (id: string): string =>
    Object.hasOwn(scene.objects, id) ? objectName(scene.objects[id]) : t('{{id}} (deleted)', { id });
  return (
    <Picker
      label={label}
      shown={value === MIXED ? t('Mixed') : value === undefined ? (none ?? '') : nameOf(value)}
      isPlaceholder={value === MIXED}
      choices={choices}
      onChoose={(id) => onChange(id || undefined)}
    />
  );
}

export function ReferenceControl({ binding }: ControlProps): ReactNode {
  const { subject, field, label } = binding;
  return (
    <Row label={label} help={helpOf(binding)}>
      <ObjectPicker
        subject={subject}
        label={label}
        kinds={field.reference?.kinds ?? []}
        value={valueOf<string>(binding)}
        none={field.optional ? t('None') : undefined}
        except={subject.owners}
        onChange={(id) => showRefusal(setValue(binding, id))}
      />
    </Row>
  );
}
