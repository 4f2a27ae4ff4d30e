import './levels.css';
import { Copy, Ellipsis, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { levelOf, sharedObjects } from '../../../src/scene/levels';
import type { Level, Scene } from '../../../src/scene/scene';
import { select } from '../../editor/document';
import { levelName, objectName } from '../../editor/naming';
import { isFieldEdit } from '../../fields/write';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { Section } from '../../ui/Section';
import { TextInput } from '../../ui/TextInput';
import { useCalmDocument } from '../useCalmDocument';
import { addEmptyLevel, copyLevel, goToLevel, nameLevel, placeLevel, removeLevel } from './edits';

function LevelRow({ level, place, scene }: { level: Level; place: number; scene: Scene }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const { id } = level;
  const name = levelName(level, place);
  const entries = (): MenuEntry[] => [
    // The menu gives the focus back as it closes, which would end the renaming.
    { label: t('Rename'), run: () => void setTimeout(() => setRenaming(true)) },
    { label: t('Duplicate'), run: () => copyLevel(id) },
    { label: t('Move up'), disabled: place === 0, run: () => placeLevel(id, place - 1) },
    { label: t('Move down'), disabled: level === scene.levels?.at(-1), run: () => placeLevel(id, place + 1) },
    'separator',
    { label: t('Delete'), run: () => removeLevel(id) },
  ];
  return (
    <li className="level" aria-current={id === levelOf(scene)}>
      <span className="muted">{place + 1}</span>
      {isRenaming ? (
        <TextInput
          label={t('Name')}
          value={level.name ?? ''}
          placeholder={name}
          autoFocus
          onCommit={(text) => nameLevel(id, text.trim())}
          onDone={() => setRenaming(false)}
        />
      ) : (
        <button
          type="button"
          className="ellipsis"
          onClick={() => goToLevel(id)}
          onDoubleClick={() => setRenaming(true)}
        >
          {name}
        </button>
      )}
      <Menu entries={entries} align="end">
        <IconButton small icon={Ellipsis} label={t('More for {{name}}', { name })} />
      </Menu>
    </li>
  );
}

const MOST_LISTED = 100;

export function Levels(): ReactNode {
  const { scene } = useCalmDocument(isFieldEdit);
  const { levels } = scene;
  return (
    <div className="levels">
      <ol>
        {levels?.map((level, place) => (
          <LevelRow key={level.id} level={level} place={place} scene={scene} />
        ))}
      </ol>
      <div className="empty">
        {!levels && <p>{t('A game can have several levels in one file. A rule leads from one to the next.')}</p>}
        <Button icon={Plus} onClick={addEmptyLevel}>
          {t('Add a level')}
        </Button>
        <Button icon={Copy} onClick={() => copyLevel()}>
          {t('Duplicate the level')}
        </Button>
      </div>
      {levels && (
        <Section id="Shared objects" title={t('In every level')} startsOpen>
          <p className="muted">{t('To share an object or a rule, select it and tick “In every level”.')}</p>
          <div className="shared-objects">
            {sharedObjects(scene)
              .slice(0, MOST_LISTED)
              .map((object) => (
                <Button key={object.id} variant="quiet" onClick={() => select([object.id])}>
                  {objectName(object)}
                </Button>
              ))}
          </div>
        </Section>
      )}
    </div>
  );
}
