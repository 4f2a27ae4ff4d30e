import { type ReactNode, useState } from 'react';
import type { StoredPart } from '../../../src/bridge/channels';
import { collapseGroups } from '../../../src/scene/groups';
import { currentScene, currentSelection } from '../../editor/document';
import { selectionAsText } from '../../editor/insert';
import { objectName } from '../../editor/naming';
import { savePart } from '../../host/parts';
import { Button } from '../../ui/Button';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { showSideTab } from '../../ui/tabs';
import { showError } from '../../ui/toast';
import { replacePart } from './editing';
import { refreshParts } from './store';

const LONGEST_NAME = 60;

function suggestedName(): string {
  const scene = currentScene();
  return objectName(scene.objects[collapseGroups(scene, currentSelection())[0]]).slice(0, LONGEST_NAME);
}

/** Saves the selection, or gives a saved part another name. */
export function SavePartDialog({ renamed, onClose }: DialogProps & { renamed?: StoredPart }): ReactNode {
  const [name, setName] = useState(() => renamed?.name ?? suggestedName());
  const save = async (): Promise<void> => {
    if (renamed) await replacePart(renamed, { ...renamed, name: name.trim() });
    else await savePart(name.trim(), selectionAsText());
    await refreshParts();
    showSideTab('parts');
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button variant="primary" disabled={name.trim() === ''} onClick={() => save().catch(showError)}>
        {t('Save')}
      </Button>
    </>
  );
  return (
    <Dialog title={renamed ? t('Rename') : t('Save as a part')} width={360} footer={footer} onClose={onClose}>
      <Row label={t('Name')}>
        <label className="input">
          <input
            aria-label={t('Name')}
            value={name}
            maxLength={LONGEST_NAME}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
      </Row>
    </Dialog>
  );
}
