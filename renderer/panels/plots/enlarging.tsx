// Enlarged, the plots take the canvas's place.
import { Maximize2, Minimize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { interceptKeys } from '../../commands/dispatch';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { showDockTab } from '../../ui/tabs';

/** Escape first ends a drag or pauses a game, and only then leaves a presentation. */
const BEFORE_PRESENTING = -50;

export const useEnlarged = create<boolean>(() => false);

/** The tabs that hold plots. */
const TABS = ['plots', 'table'];

const showsPlots = ({ dockOpen, dockTab }: { dockOpen: boolean; dockTab: string }): boolean =>
  dockOpen && TABS.includes(dockTab);

let stops: (() => void)[] = [];

export function setEnlarged(isOn: boolean): void {
  for (const stop of stops.splice(0)) stop();
  useEnlarged.setState(isOn, true);
  if (!isOn) return;
  if (!showsPlots(usePreferences.getState())) showDockTab('plots');
  const leaveOnEscape = ({ key }: KeyboardEvent): boolean => {
    if (key === 'Escape') setEnlarged(false);
    return key === 'Escape';
  };
  stops = [
    interceptKeys(leaveOnEscape, BEFORE_PRESENTING),
    usePreferences.subscribe((preferences) => showsPlots(preferences) || setEnlarged(false)),
  ];
}

export function EnlargeButton(): ReactNode {
  const isEnlarged = useEnlarged();
  if (!usePreferences(showsPlots)) return null;
  return (
    <IconButton
      icon={isEnlarged ? Minimize2 : Maximize2}
      label={t('Enlarge the plots')}
      pressed={isEnlarged}
      side="top"
      onClick={() => setEnlarged(!isEnlarged)}
    />
  );
}
