import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { showDockTab, type Tab, usePresenting } from '../../ui/tabs';
import { dockBarItems, dockTabs } from '../slots';
import { Slot } from './Slot';

function useActiveTab(): Tab | undefined {
  return usePreferences(({ dockOpen, dockTab }) =>
    dockOpen ? (dockTabs.find((tab) => tab.id === dockTab) ?? dockTabs[0]) : undefined,
  );
}

export function DockBar(): ReactNode {
  const active = useActiveTab();
  const presenting = usePresenting();
  const tabs = dockTabs.filter((tab) => !(presenting && tab.editingOnly));
  const toggle = (): void => usePreferences.setState({ dockOpen: !active });
  return (
    <div className="dock-bar" role="group" aria-label={t('Bottom panel')} data-region data-topic={active?.title}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          className="tab"
          aria-pressed={tab === active}
          aria-label={t(tab.title)}
          onClick={tab === active ? toggle : () => showDockTab(tab.id)}
        >
          <tab.icon size={14} />
          <span>{t(tab.title)}</span>
        </button>
      ))}
      <div className="dock-items" data-topic="Timeline">
        <Slot items={dockBarItems} />
      </div>
      <IconButton
        icon={active ? ChevronDown : ChevronUp}
        label={active ? t('Fold the panel') : t('Open the panel')}
        side="top"
        onClick={toggle}
      />
    </div>
  );
}

export function DockContent(): ReactNode {
  const active = useActiveTab();
  if (!active) return null;
  return (
    <section
      key={active.id}
      className="tab-content dock-content"
      aria-label={t(active.title)}
      data-topic={active.title}
    >
      <Slot items={[active.component]} />
    </section>
  );
}
