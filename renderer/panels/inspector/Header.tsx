import { Eye, EyeOff, Globe, Layers, Lock, LockOpen } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { renameObject } from '../../../src/scene/edit';
import type { SceneObject } from '../../../src/scene/kinds';
import { currentSelection } from '../../editor/document';
import { setFlag } from '../../editor/flags';
import { kindTitle } from '../../editor/naming';
import { fieldBinding, helpOf } from '../../fields/binding';
import { FieldView } from '../../fields/Fields';
import type { Subject } from '../../fields/subject';
import { tryEdit } from '../../fields/write';
import { objectIcon } from '../../kinds';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { TextInput } from '../../ui/TextInput';

export function Header({ subject, group }: { subject: Subject; group?: SceneObject }): ReactNode {
  if (!('kind' in subject.owners[0])) {
    return (
      <div className="inspector-header">
        <Globe size={16} />
        <h2>{t('World')}</h2>
      </div>
    );
  }
  const objects = subject.owners as SceneObject[];
  const one = objects.length === 1 ? objects[0] : group;
  const [hidden, locked] = [objects.every((object) => object.hidden), objects.every((object) => object.locked)];
  const ids = objects.map(({ id }) => id);
  return (
    <div className="inspector-header">
      {createElement(one ? objectIcon(one) : Layers, { size: 16 })}
      <h2 className="ellipsis">{one ? kindTitle(one) : t('{{count}} objects', { count: objects.length })}</h2>
      <IconButton
        small
        icon={hidden ? EyeOff : Eye}
        label={t('Hidden')}
        pressed={hidden}
        onClick={() => setFlag(ids, 'hidden', !hidden)}
      />
      <IconButton
        small
        icon={locked ? Lock : LockOpen}
        label={t('Locked')}
        pressed={locked}
        onClick={() => setFlag(ids, 'locked', !locked)}
      />
    </div>
  );
}

/** The id and the name of one object. */
export function Identity({ subject }: { subject: Subject }): ReactNode {
  const [idField, nameField] = [fieldBinding(subject, ['id']), fieldBinding(subject, ['name'])];
  if (!idField || !nameField || subject.owners.length > 1) return null;
  const { id } = subject.owners[0] as SceneObject;
  const rename = (next: string): string | undefined =>
    tryEdit('Rename', (draft) => {
      renameObject(draft, id, next);
      return currentSelection().map((selected) => (selected === id ? next : selected));
    });
  return (
    <div className="inspector-block">
      <Row label={idField.label} help={helpOf(idField)}>
        <TextInput label={idField.label} value={id} onCommit={(text) => rename(text.trim())} />
      </Row>
      <FieldView binding={nameField} />
    </div>
  );
}
