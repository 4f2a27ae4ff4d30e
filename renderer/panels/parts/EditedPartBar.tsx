import './parts.css';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { showError } from '../../ui/toast';
import { finishEditing, useEditedPart } from './editing';

export function EditedPartBar(): ReactNode {
  const edited = useEditedPart();
  if (!edited) return null;
  return (
    <div className="edited-part" role="status">
      <span>{t('Editing the part {{name}}. What you add joins it.', { name: edited.part.name })}</span>
      <Button onClick={() => finishEditing(false).catch(showError)}>{t('Cancel')}</Button>
      <Button variant="primary" onClick={() => finishEditing(true).catch(showError)}>
        {t('Save the part')}
      </Button>
    </div>
  );
}
