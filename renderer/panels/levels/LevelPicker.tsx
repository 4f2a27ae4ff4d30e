import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { levelOf } from '../../../src/scene/levels';
import { documentStore } from '../../editor/document';
import { levelName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import { Select } from '../../ui/Select';
import { goToLevel } from './edits';

/** Says which level is on the canvas, whatever the side panel shows. */
export function LevelPicker(): ReactNode {
  const levels = useStore(documentStore, ({ design }) => design.levels);
  const open = useStore(documentStore, ({ design }) => levelOf(design));
  if (!levels) return null;
  const options = levels.map((level, place) => ({ value: level.id, label: levelName(level, place) }));
  return (
    <div className="level-picker">
      <Select label={t('Game level')} value={open} options={options} onChange={goToLevel} />
    </div>
  );
}
