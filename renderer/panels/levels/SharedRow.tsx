import type { ReactNode } from 'react';
import { setShared } from '../../../src/scene/edit/levels';
import { withWholeGroups } from '../../../src/scene/groups';
import type { Scene } from '../../../src/scene/scene';
import { showRefusal, tryEdit } from '../../fields/write';
import { Checkbox } from '../../ui/Checkbox';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';

const SHARING = { label: 'In every level' };

export function SharedRow({ scene, ids }: { scene: Scene; ids: readonly string[] }): ReactNode {
  if (!scene.levels || ids.length === 0) return null;
  const count = ids.filter((id) => scene.objects[id].shared).length;
  const share = (shared: boolean): void =>
    showRefusal(tryEdit(SHARING.label, (draft) => setShared(draft, [...withWholeGroups(scene, ids)], shared)));
  return (
    <div className="inspector-block">
      <Row label={t(SHARING.label)} help={t('It is kept once, and every level has it. So must all be that it names.')}>
        <Checkbox
          label={t(SHARING.label)}
          checked={count === ids.length || (count > 0 && 'indeterminate')}
          onChange={share}
        />
      </Row>
    </div>
  );
}
