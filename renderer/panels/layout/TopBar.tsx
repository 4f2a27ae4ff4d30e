import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '../../commands/CommandButton';
import { menuEntries } from '../../commands/entries';
import { allCommands } from '../../commands/registry';
import { useSceneName } from '../../desktop/fileSession';
import { documentStore } from '../../editor/document';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Menu } from '../../ui/Menu';
import { usePresenting } from '../../ui/tabs';
import { topBarCentre, topBarItems } from '../slots';
import { Slot } from './Slot';

function SceneName(): ReactNode {
  const name = useSceneName();
  const dirty = useStore(documentStore, (state) => state.dirty);
  return (
    <>
      <h1 className="scene-name ellipsis">{name ?? t('Untitled')}</h1>
      <span className="unsaved-dot" role="img" aria-label={t('Unsaved changes')} aria-hidden={!dirty} />
    </>
  );
}

function ViewMenu(): ReactNode {
  return (
    <Menu
      align="end"
      entries={() => menuEntries(allCommands().filter(({ menu, id }) => menu === 'view' || id === 'help.shortcuts'))}
    >
      <IconButton icon={Settings2} label={t('View, theme and language')} />
    </Menu>
  );
}

export function TopBar(): ReactNode {
  const presenting = usePresenting();
  return (
    <header className="top-bar" data-region>
      <div className="top-bar-start">
        {!presenting && <CommandButton id="view.side" plain />}
        <SceneName />
        {!presenting && <CommandButton id="edit.undo" />}
        {!presenting && <CommandButton id="edit.redo" />}
      </div>
      <div className="top-bar-centre">
        <Slot items={topBarCentre} />
      </div>
      <div className="top-bar-end">
        <Slot items={topBarItems} />
        {!presenting && (
          <>
            <CommandButton id="help.palette" />
            <CommandButton id="help.manual" />
            <ViewMenu />
          </>
        )}
      </div>
    </header>
  );
}
