import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { chooseControl } from './fields/controls';
import { ControlChooser } from './fields/Fields';
import { Workspace } from './panels/layout/Workspace';
import { Dialogs } from './ui/Dialog';
import { useLanguage } from './ui/i18n';
import { Menus } from './ui/Menu';
import { Toasts } from './ui/toast';

export function App(): ReactNode {
  // Mounting afresh on a change of language lets every component call `t` without subscribing to it.
  const language = useLanguage();
  return (
    <Tooltip.Provider key={language} delayDuration={450} disableHoverableContent>
      <ControlChooser value={chooseControl}>
        <Workspace />
        <Dialogs />
      </ControlChooser>
      <Menus />
      <Toasts />
    </Tooltip.Provider>
  );
}
