import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { showSideTab } from '../../ui/tabs';
import { Tooltip } from '../../ui/Tooltip';
import { sideTabs } from '../slots';
import { Slot } from './Slot';

export function SidePanel(): ReactNode {
  const chosen = usePreferences((state) => state.sideTab);
  const active = sideTabs.find((tab) => tab.id === chosen) ?? sideTabs[0];
  if (!active) return null;
  return (
    <Tabs.Root asChild value={active.id} onValueChange={showSideTab}>
      <aside className="side-panel" aria-label={t('Side panel')} data-region data-topic={active.title}>
        <Tabs.List className="tabs" aria-label={t('Side panel')}>
          {sideTabs.map(({ id, title, icon: Icon }) => (
            <Tooltip key={id} text={t(title)} quiet={id === active.id}>
              <Tabs.Trigger value={id} className="tab" aria-label={t(title)}>
                {id === active.id ? <span>{t(title)}</span> : <Icon size={15} />}
              </Tabs.Trigger>
            </Tooltip>
          ))}
        </Tabs.List>
        <Tabs.Content key={active.id} value={active.id} className="tab-content" tabIndex={-1}>
          <Slot items={[active.component]} />
        </Tabs.Content>
      </aside>
    </Tabs.Root>
  );
}
