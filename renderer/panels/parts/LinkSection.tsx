import './parts.css';
import { ChevronsUp, Link, Undo2, Unlink } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { describeAt } from '../../../src/scene/describe';
import { applyOverrides, overridesOf, type PartOverride, resetOverrides, unlink } from '../../../src/scene/links/edits';
import { type LinkedGroup, linkedGroupsAround, othersOf } from '../../../src/scene/links/instances';
import { ownerType } from '../../../src/scene/references';
import type { Scene } from '../../../src/scene/scene';
import { objectName } from '../../editor/naming';
import { useEditedAlone, withoutFollowing } from '../../editor/side-effects/links';
import { showRefusal, tryEdit } from '../../fields/write';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { Select } from '../../ui/Select';

const RESET = { label: 'Reset to the part', act: resetOverrides };
const APPLY = { label: 'Apply to all instances', act: applyOverrides };
const UNLINK = { label: 'Unlink' };
const MOST_LISTED = 12;

function overrideWords(scene: Scene, override: PartOverride): string {
  const object = scene.objects[override.object];
  const name = objectName(object);
  if (override.type === 'added') return t('{{name}}: only here', { name });
  if (override.type === 'missing') return t('{{name}}: deleted here', { name });
  const label = describeAt(ownerType(object), object, [override.field])?.field.label;
  return `${name} › ${label ? t(label) : override.field}`;
}

function Instance({ scene, group }: { scene: Scene; group: LinkedGroup }): ReactNode {
  const { id } = group;
  const isAlone = useEditedAlone() === id;
  const overrides = overridesOf(scene, group);
  const settle =
    ({ label, act }: typeof RESET, chosen: PartOverride[]) =>
    (): void =>
      withoutFollowing(() => showRefusal(tryEdit(label, (draft) => act(draft, id, chosen))));
  const options = [
    { value: 'all', label: t('All instances') },
    { value: 'one', label: t('Only this one') },
  ];
  return (
    <div className="inspector-block linked-part" role="group" aria-label={t('Linked part')}>
      <div className="link-row">
        <Link size={14} />
        <b className="ellipsis">{t('Linked part, 1 of {{count}}', { count: othersOf(scene, group).length + 1 })}</b>
        <IconButton
          small
          icon={Unlink}
          label={t(UNLINK.label)}
          onClick={() => showRefusal(tryEdit(UNLINK.label, (draft) => unlink(draft, id)))}
        />
      </div>
      <Row label={t('Changes go to')}>
        <Select
          label={t('Changes go to')}
          value={isAlone ? 'one' : 'all'}
          options={options}
          onChange={(value) => useEditedAlone.setState(value === 'one' ? id : undefined, true)}
        />
      </Row>
      {overrides.slice(0, MOST_LISTED).map((override, place) => (
        <div key={place} className="link-row override">
          <span className="ellipsis">{overrideWords(scene, override)}</span>
          <IconButton small icon={Undo2} label={t(RESET.label)} onClick={settle(RESET, [override])} />
          <IconButton small icon={ChevronsUp} label={t(APPLY.label)} onClick={settle(APPLY, [override])} />
        </div>
      ))}
      {overrides.length > 1 && (
        <div className="link-row">
          <Button onClick={settle(RESET, overrides)}>{t('Reset all {{count}}', { count: overrides.length })}</Button>
          <Button onClick={settle(APPLY, overrides)}>{t('Apply all')}</Button>
        </div>
      )}
    </div>
  );
}

/** Of the innermost instance that holds all that is selected. */
export function LinkSection({ scene, ids }: { scene: Scene; ids: readonly string[] }): ReactNode {
  const holdsAll = (group: LinkedGroup): boolean =>
    ids.every((id) => linkedGroupsAround(scene, scene.objects[id]).includes(group));
  const group = ids.length > 0 ? linkedGroupsAround(scene, scene.objects[ids[0]]).find(holdsAll) : undefined;
  const id = group?.id;
  // The choice holds only while it is in view.
  useEffect(() => {
    if (useEditedAlone.getState() !== id) useEditedAlone.setState(undefined, true);
  }, [id]);
  return group && <Instance scene={scene} group={group} />;
}
