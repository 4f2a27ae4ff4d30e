import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { Icon } from './icon';
import { usePreferences } from './preferences';

export interface Tab {
  id: string;
  /** In English. */
  title: string;
  icon: Icon;
  /** Leaves it out of presentation mode. */
  editingOnly?: boolean;
  /** Mounted only while its tab is shown. It fills a column flexbox. */
  component: ComponentType;
}

export function showSideTab(id: string): void {
  usePreferences.setState({ sideOpen: true, sideTab: id });
}

export function showDockTab(id: string): void {
  usePreferences.setState({ dockOpen: true, dockTab: id });
}

/** While presenting, only the canvas, the panel under it and the transport are shown, in large type. */
export const usePresenting = create<boolean>(() => false);
